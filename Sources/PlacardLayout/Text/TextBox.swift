import Foundation

/// Lines of text. It breaks between them, with two on each side where it can.
final class TextBox: Box {
    /// What drawing needs of a ``TextNode``, which holds far more.
    struct Source {
        let paragraphs: [StyledParagraph]
        let alignment: TextAlignment
        let role: Role
        /// What ends the last line, if that is cut.
        let ellipsis: StyledParagraph?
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

    override func split(in room: Room) -> Split? {
        let fitting = min(lines.count(within: room.height / scale), lines.count - 1)
        let tidy = (0...fitting).last { $0 > 0 && isTidyBreak(before: lines.startIndex + $0) }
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
            reportFaults(of: members, to: canvas.session)
            canvas.group(.role(text.role)) {
                for line in members {
                    draw(line, baseline: top + (line.gap + line.ascent) * scale, in: frame, on: canvas)
                    top += (line.gap + line.ascent + line.descent) * scale
                }
            }
        }
    }

    private func reportFaults(of lines: ArraySlice<TextLine>, to session: LayoutSession) {
        guard let last = lines.last else { return }
        let paragraph = text.paragraphs[last.paragraph]
        for style in paragraph.styles { session.shaper.fault(inFamily: style.font.family).map(session.report) }
        for scalar in paragraph.shaped.missingCharacters {
            let name = String(format: "U+%04X", scalar.value) + (scalar.properties.name.map { " (\($0))" } ?? "")
            session.report(
                .warning(.missingCharacter, "no font has \(name); install one that does, or add it to the fonts folder")
            )
        }
        if last.hasEllipsis {
            let opening = text.paragraphs[0].shaped
            session.report(
                .warning(
                    .textCut,
                    "text \(opening.text(of: 0..<opening.count).quoted) is cut short; shorten it or give it more room"))
        }
    }

    private func draw(_ line: TextLine, baseline: CGFloat, in frame: CGRect, on canvas: Canvas) {
        let paragraph = text.paragraphs[line.paragraph]
        let isRightToLeft = paragraph.shaped.isRightToLeft
        var pieces = paragraph.shaped.runs(in: line.clusters).visualOrder().map {
            (paragraph, $0, $0.clusters.clamped(to: line.clusters))
        }
        if line.hasEllipsis, let mark = text.ellipsis {
            pieces.insert(
                contentsOf: mark.shaped.runs.map { (mark, $0, $0.clusters) }, at: isRightToLeft ? 0 : pieces.count)
        }
        let fraction: CGFloat = text.alignment == .center ? 0.5 : (text.alignment == .leading) == isRightToLeft ? 1 : 0
        var x = frame.minX + (frame.width - line.width * scale) * fraction
        let starts = pieces.map { source, run, clusters in
            defer { x += source.width(of: clusters, in: run) * scale }
            return x
        }
        // They are placed from left to right, and drawn in the order in which they are read.
        let place: (Int) -> Int = { pieces[$0].0.shaped === paragraph.shaped ? pieces[$0].2.lowerBound : .max }
        for index in pieces.count == 1 ? [0] : pieces.indices.sorted(by: { place($0) < place($1) }) {
            let (source, run, clusters) = pieces[index]
            guard !clusters.isEmpty else { continue }
            let x = starts[index]
            let style = source.styles[run.span]
            var glyphs = GlyphRun(
                paragraph: source.shaped, clusters: clusters, typeface: run.typeface, isRightToLeft: run.level % 2 == 1,
                size: style.size * scale, tracking: style.tracking * scale, origin: CGPoint(x: x, y: baseline),
                width: source.width(of: clusters, in: run) * scale, style: style.paint, box: frame)
            glyphs.precedesSpace =
                !line.hasEllipsis && clusters.upperBound == line.clusters.upperBound
                && run.clusters.contains(clusters.upperBound) && source.shaped.clusters[clusters.upperBound].isSpace
            canvas.add(.glyphs(glyphs))
            for (isWanted, drop) in [(style.isUnderlined, 0.12), (style.isStruck, -0.31)] where isWanted {
                let rule = CGRect(
                    x: x, y: baseline + drop * glyphs.size, width: glyphs.width, height: glyphs.size * 0.06)
                // Not `Path(rule)`, which bleed would stretch like a band.
                canvas.add(.fill(Path { $0.addRect(rule) }, style.paint, box: rule, isEvenOdd: false))
            }
        }
    }
}

extension ArraySlice where Element == ShapedParagraph.Run {
    /// The runs of one line from left to right, by rule L2 of the Unicode bidirectional algorithm.
    fileprivate func visualOrder() -> [Element] {
        var runs = Array(self)
        for level in stride(from: runs.reduce(0) { Swift.max($0, $1.level) }, to: 0, by: -1) {
            for stretch in runs.split(whereSeparator: { $0.level < level }) { runs[stretch.indices].reverse() }
        }
        return runs
    }
}
