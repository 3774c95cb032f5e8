import Foundation

/// Lines of text. It breaks between them, with two on each side where it can.
final class TextBox: Box {
    /// What drawing needs of a ``TextNode``, which holds far more.
    struct Source {
        let paragraphs: [StyledParagraph]
        let alignment: TextAlignment
        let direction: LayoutDirection?
        let role: Role
        /// What ends the last line, if that is cut.
        let ellipsis: StyledParagraph?
        /// What that cut counts as; `nil` if it was asked for.
        let cutKind: Diagnostic.Kind?
    }

    private let text: Source
    private let lines: ArraySlice<TextLine>
    private let scale: CGFloat

    init(_ text: Source, lines: ArraySlice<TextLine>, scale: CGFloat, size: CGSize) {
        self.text = text
        self.lines = lines
        self.scale = scale
        super.init(size: size)
    }

    override var name: String? {
        let words = lines.map { text.paragraphs[$0.paragraph].shaped.text(of: $0.clusters).trimmed }
        return "text \(words.joined(separator: " / ").quoted)"
    }

    override func split(in room: Room) -> Split? {
        let fitting = min(lines.count(within: room.height / scale), lines.count - 1)
        let isTidy: (Int) -> Bool = { [self] in $0 > 0 && isTidyBreak(before: lines.startIndex + $0) }
        // One line is given up so that a page does not end inside a word.
        let tidy = (0...fitting).last(where: isTidy).map { count in
            lines[lines.startIndex + count - 1].hasHyphen && isTidy(count - 1)
                && !lines[lines.startIndex + count - 2].hasHyphen ? count - 1 : count
        }
        guard lines.count > 1, let count = tidy ?? (room.isAtTop ? max(1, fitting) : nil) else { return nil }
        let head = lines.prefix(count)
        let tail = lines.dropFirst(count).drop { $0.clusters.isEmpty }
        let tailHeight = size.height - (lines[..<tail.startIndex].height + (tail.first?.gap ?? 0)) * scale
        return Split(
            head: piece(head, height: head.height * scale), tail: tail.isEmpty ? nil : piece(tail, height: tailHeight))
    }

    /// Whether a break leaves no line of a paragraph alone.
    private func isTidyBreak(before index: Int) -> Bool {
        let paragraph = lines[index].paragraph
        let continues: (Int) -> Bool = { self.lines.indices.contains($0) && self.lines[$0].paragraph == paragraph }
        guard continues(index - 1) else { return index - lines.startIndex >= 2 && lines.endIndex - index >= 2 }
        return continues(index - 2) && continues(index + 1)
    }

    private func piece(_ lines: ArraySlice<TextLine>, height: CGFloat) -> TextBox {
        TextBox(text, lines: lines, scale: scale, size: CGSize(width: size.width, height: height))
    }

    override func draw(at origin: CGPoint, on canvas: Canvas) {
        let frame = CGRect(origin: origin, size: size)
        var top = origin.y - (lines.first?.gap ?? 0) * scale
        var rest = lines
        while let first = rest.first {
            let members = rest.prefix { $0.paragraph == first.paragraph }
            rest = rest.dropFirst(members.count)
            reportFaults(of: members, on: canvas)
            canvas.group(.role(text.role)) {
                for line in members {
                    LineDrawer(line: line, text: text, scale: scale, frame: frame, canvas: canvas)
                        .draw(baseline: top + (line.gap + line.ascent) * scale)
                    top += (line.gap + line.ascent + line.descent) * scale
                }
            }
        }
    }

    private func reportFaults(of lines: ArraySlice<TextLine>, on canvas: Canvas) {
        guard let last = lines.last else { return }
        let paragraph = text.paragraphs[last.paragraph]
        let session = canvas.session
        for style in paragraph.styles { session.shaper.fault(inFamily: style.font.family).map(session.report) }
        for scalar in paragraph.shaped.missingCharacters { canvas.report(Self.fault(ofMissing: scalar)) }
        for line in lines where line.splitsWord || line.hasEllipsis {
            let places = [line.clusters.upperBound, paragraph.shaped.count - line.endCount]
            guard let figure = places.lazy.compactMap(paragraph.figure(around:)).first else { continue }
            let fate = line.hasEllipsis ? "cut short" : "broken over lines"
            canvas.report(
                Diagnostic(
                    .figure,
                    "\(figure.quoted) would be \(fate), and misread; give it more room, or a minimumScaleFactor"))
        }
        guard last.hasEllipsis, let kind = text.cutKind else { return }
        let opening = text.paragraphs[0].shaped
        let advice =
            kind == .textCut
            ? "shorten it, give it more room or lines, or ask for the cut with truncationMode"
            : "shorten it or give it more room"
        canvas.report(Diagnostic(kind, "text \(opening.text(of: 0..<opening.count).quoted) is cut short; \(advice)"))
    }

    private static func fault(ofMissing scalar: Unicode.Scalar) -> Diagnostic {
        guard scalar != "\u{FFFD}" else {
            return Diagnostic(
                .missingCharacter,
                "a text has lost a character, as when an emoji is cut in half or a file is saved in the wrong encoding; mend the data"
            )
        }
        let name = String(format: "U+%04X", scalar.value) + (scalar.properties.name.map { " (\($0))" } ?? "")
        return Diagnostic(
            .missingCharacter,
            "no font has \(name); install one that does, such as fonts-noto-core or fonts-noto-cjk, or add it to the fonts folder"
        )
    }
}
