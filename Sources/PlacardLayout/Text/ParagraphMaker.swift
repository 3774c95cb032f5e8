import Foundation

/// Divides styled strings at their line ends, and shapes the parts.
struct ParagraphMaker {
    struct Piece {
        var utf8: [UInt8]
        var style: SpanStyle
    }

    let session: LayoutSession
    let direction: LayoutDirection?
    /// Set where words are divided by its patterns.
    private let language: Locale.Language?
    /// Readers join a word at a plain hyphen more often than at a soft one, which PDF/UA demands.
    private let hasSoftHyphens: Bool

    init(in context: _ResolveContext) {
        let environment = context.environment
        session = context.session
        direction = environment.statedDirection
        language = environment.hyphens == .auto ? environment.language : nil
        hasSoftHyphens = environment.isFullyTagged
    }

    func paragraphs(of spans: [(text: String, style: SpanStyle)], keepsBlankLines: Bool) -> [StyledParagraph] {
        var paragraphs: [StyledParagraph] = []
        var pieces: [Piece] = []
        var followsBlankLine = false
        func endParagraph(isLast: Bool) {
            let isBlank = pieces.allSatisfy { $0.utf8.allSatisfy { $0 == 0x20 } }
            if keepsBlankLines || !isBlank || isLast && paragraphs.isEmpty {
                paragraphs.append(paragraph(of: pieces))
                paragraphs[paragraphs.count - 1].followsBlankLine = followsBlankLine
            }
            followsBlankLine = isBlank
            pieces = []
        }
        for span in spans {
            for (index, line) in Self.lines(of: span.text).enumerated() {
                if index > 0 { endParagraph(isLast: false) }
                if span.style.font.hasSmallCapitals {
                    pieces += SmallCapitals.pieces(of: Piece(utf8: line, style: span.style))
                } else {
                    pieces.append(Piece(utf8: line, style: span.style))
                }
            }
        }
        endParagraph(isLast: true)
        return paragraphs
    }

    /// A text in capitals or in small letters. Words in capitals are not divided, so the syllables of the words as they were
    /// typed are marked first.
    func text(_ typed: String, in textCase: Text.Case?, locale: @autoclosure () -> Locale) -> String {
        guard let textCase else { return typed }
        guard textCase == .uppercase else { return typed.lowercased(with: locale()) }
        return (patterns.map { HyphenPlaces.marking(typed, by: $0) } ?? typed).uppercased(with: locale())
    }

    /// An ellipsis or a hyphen, in the look of some text.
    func mark(_ text: String, like style: SpanStyle) -> StyledParagraph {
        var plain = style
        plain.picture = nil
        return shape([Piece(utf8: Array(text.utf8), style: plain)])
    }

    private func paragraph(of given: [Piece]) -> StyledParagraph {
        guard language != nil || given.contains(where: { $0.utf8.contains(0xAD) }) else { return shape(given) }
        let places = HyphenPlaces(in: given)
        var paragraph = shape(places.pieces)
        // A soft hyphen wins over a ligature, and a ligature over the patterns.
        let inLigatures = places.soft.subtracting(paragraph.shaped.clusters.map { Int($0.textStart) })
        if !inLigatures.isEmpty { paragraph = shape(places.pieces(partedAt: inLigatures)) }
        let offsets = places.soft.union(patterns.map(places.automatic) ?? [])
        let clusters = paragraph.shaped.clusters
        for run in paragraph.shaped.runs {
            var hyphen: StyledParagraph?
            for last in run.clusters where offsets.contains(Int(clusters[last + 1].textStart)) {
                guard !clusters[last].isSpace, !clusters[last + 1].isSpace, !clusters[last + 1].allowsBreakBefore
                else { continue }
                hyphen = hyphen ?? self.hyphen(like: paragraph.styles[run.span])
                paragraph.hyphens[last + 1] = hyphen
            }
        }
        return paragraph
    }

    private var patterns: (any HyphenPatterns)? {
        guard let language else { return nil }
        do { return try session.shaper.hyphenPatterns(for: language) } catch {
            session.report(error)
            return nil
        }
    }

    private func hyphen(like style: SpanStyle) -> StyledParagraph {
        let plain = mark("-", like: style)
        return StyledParagraph(
            shaped: plain.shaped.standing(for: Array((hasSoftHyphens ? "\u{AD}" : "-").utf8)), styles: plain.styles)
    }

    private func shape(_ pieces: [Piece]) -> StyledParagraph {
        // A telephone number or an English credit keeps its order on a right-to-left page.
        let keepsOrder =
            direction == .rightToLeft
            && !pieces.contains {
                String(decoding: $0.utf8, as: UTF8.self).unicodeScalars.contains(where: \.isRightToLeft)
            }
        let spans = pieces.map {
            TextSpan(utf8: $0.style.showsCapitals ? SmallCapitals.raised($0.utf8) : $0.utf8, font: $0.style.font)
        }
        let shaped = session.shaper.shape(spans, direction: keepsOrder ? .leftToRight : direction)
        let styles = pieces.map(\.style)
        guard styles.contains(where: { $0.showsCapitals || $0.picture != nil }) else {
            return StyledParagraph(shaped: shaped, styles: styles)
        }
        // The shaper may have mended the text, and that is kept.
        let text = shaped.utf8.elementsEqual(spans.flatMap(\.utf8)) ? pieces.flatMap(\.utf8) : shaped.utf8
        let settled = shaped.standing(for: text) { clusters in
            for run in shaped.runs {
                if let picture = styles[run.span].picture {
                    clusters[run.clusters.lowerBound].advance = picture.advance
                }
            }
        }
        return StyledParagraph(shaped: settled, styles: styles)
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
}
