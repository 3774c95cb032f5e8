import Foundation

/// Text between two line ends, shaped.
struct StyledParagraph {
    let shaped: ShapedParagraph
    /// The style of each span; never empty.
    let styles: [SpanStyle]
    /// Whether a blank line stood before it.
    let followsBlankLine: Bool

    init(_ pieces: [(utf8: [UInt8], style: SpanStyle)], followsBlankLine: Bool = false, shaper: any TextShaper) {
        shaped = shaper.shape(pieces.map { TextSpan(utf8: $0.utf8, font: $0.style.font) })
        styles = pieces.map(\.style)
        self.followsBlankLine = followsBlankLine
    }

    /// Divides styled strings at their line ends, and shapes the parts.
    static func paragraphs(
        of spans: [(text: String, style: SpanStyle)], keepsBlankLines: Bool, shaper: any TextShaper
    ) -> [StyledParagraph] {
        var paragraphs: [StyledParagraph] = []
        var pieces: [(utf8: [UInt8], style: SpanStyle)] = []
        var followsBlankLine = false
        func endParagraph(isLast: Bool) {
            let isBlank = pieces.allSatisfy { $0.utf8.allSatisfy { $0 == 0x20 } }
            if keepsBlankLines || !isBlank || isLast && paragraphs.isEmpty {
                paragraphs.append(StyledParagraph(pieces, followsBlankLine: followsBlankLine, shaper: shaper))
            }
            followsBlankLine = isBlank
            pieces = []
        }
        for span in spans {
            for (index, line) in lines(of: span.text).enumerated() {
                if index > 0 { endParagraph(isLast: false) }
                pieces.append((line, span.style))
            }
        }
        endParagraph(isLast: true)
        return paragraphs
    }

    /// Splits at every kind of line end; tabs become spaces, and other control characters go.
    private static func lines(of text: String) -> [[UInt8]] {
        let bytes = Array(text.utf8)
        // U+2028 and U+2029 end in A8 and A9, and U+0085 in 85.
        guard bytes.contains(where: { $0 < 0x20 && $0 != 0x0A || $0 == 0x7F || $0 == 0x85 || $0 == 0xA8 || $0 == 0xA9 })
        else {
            return bytes.split(separator: 0x0A, omittingEmptySubsequences: false).map(Array.init)
        }
        return text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map { line in
            line.utf8.compactMap { $0 == 0x09 ? 0x20 : $0 < 0x20 || $0 == 0x7F ? nil : $0 }
        }
    }

    func width(of range: Range<Int>, in run: ShapedParagraph.Run) -> CGFloat {
        var ems: Double = 0
        for index in range { ems += Double(shaped.clusters[index].advance) }
        return CGFloat(ems) * styles[run.span].size + CGFloat(range.count) * styles[run.span].tracking
    }
}
