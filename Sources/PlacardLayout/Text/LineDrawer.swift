import Foundation

/// Lists one line of a text: its runs are placed from left to right, and drawn in the order in which they are read.
struct LineDrawer {
    private struct Piece {
        let source: StyledParagraph
        let run: ShapedParagraph.Run
        let clusters: Range<Int>
        /// Whether it is a hyphen or an ellipsis.
        let isMark: Bool
        var x: CGFloat = 0
        var width: CGFloat = 0
    }

    let line: TextLine
    let text: TextBox.Source
    let scale: CGFloat
    let frame: CGRect
    let canvas: Canvas

    func draw(baseline: CGFloat) {
        let paragraph = text.paragraphs[line.paragraph]
        var pieces = pieces(of: paragraph)
        let startsRight = text.direction.map { $0 == .rightToLeft } ?? paragraph.shaped.isRightToLeft
        let fraction: CGFloat =
            switch text.alignment {
            case .leading, .justified: startsRight ? 1 : 0
            case .center: 0.5
            case .trailing: startsRight ? 0 : 1
            }
        var x = frame.minX + (frame.width - line.width * scale) * fraction
        for index in pieces.indices {
            pieces[index].x = x
            pieces[index].width = width(of: pieces[index]) * scale
            x += pieces[index].width
        }
        let place: (Piece) -> Int = { $0.isMark ? 2 * line.clusters.upperBound - 1 : 2 * $0.clusters.lowerBound }
        if pieces.count > 1 { pieces.sort { place($0) < place($1) } }
        for piece in pieces where !piece.clusters.isEmpty { drawTagged(piece, baseline: baseline) }
    }

    private func pieces(of paragraph: StyledParagraph) -> [Piece] {
        func ordered(_ clusters: Range<Int>) -> [Piece] {
            paragraph.shaped.runs(in: clusters).visualOrder().map {
                Piece(source: paragraph, run: $0, clusters: $0.clusters.clamped(to: clusters), isMark: false)
            }
        }
        var pieces = ordered(line.clusters)
        guard line.hasEllipsis || line.hasHyphen else { return pieces }
        func insert(_ mark: StyledParagraph, at index: Int) {
            pieces.insert(
                contentsOf: mark.shaped.runs.map { Piece(source: mark, run: $0, clusters: $0.clusters, isMark: true) },
                at: index)
        }
        if line.hasEllipsis, let mark = text.ellipsis {
            insert(mark, at: paragraph.shaped.isRightToLeft ? 0 : pieces.count)
            let end = ordered(paragraph.shaped.count - line.endCount..<paragraph.shaped.count)
            pieces.insert(contentsOf: end, at: paragraph.shaped.isRightToLeft ? 0 : pieces.count)
        } else if line.hasHyphen, let mark = paragraph.hyphens[line.clusters.upperBound],
            let last = pieces.firstIndex(where: { $0.clusters.upperBound == line.clusters.upperBound })
        {
            insert(mark, at: pieces[last].run.level % 2 == 1 ? last : last + 1)
        }
        return pieces
    }

    private func width(of piece: Piece) -> CGFloat {
        let natural = piece.source.width(of: piece.clusters, in: piece.run)
        guard !piece.isMark, line.wordSpacing != 0 || line.letterSpacing != 0 else { return natural }
        let spaces = piece.source.shaped.clusters[piece.clusters].count(where: \.isSpace)
        let gaps = piece.clusters.count - (piece.clusters.upperBound == line.clusters.upperBound ? 1 : 0)
        return natural + CGFloat(spaces) * line.wordSpacing + CGFloat(gaps) * line.letterSpacing
    }

    private func drawTagged(_ piece: Piece, baseline: CGFloat) {
        let style = piece.source.styles[piece.run.span]
        let baseline = baseline - style.rise * scale
        guard style.link != nil || style.isCode else { return draw(piece, style: style, baseline: baseline) }
        canvas.group(.role(style.link == nil ? .code : .link)) {
            draw(piece, style: style, baseline: baseline)
            let area = CGRect(
                x: piece.x, y: baseline - style.edge.ascent * scale, width: piece.width,
                height: (style.edge.ascent + style.edge.descent) * scale)
            if let url = style.link { canvas.add(.link(area, .web(url))) }
        }
    }

    private func draw(_ piece: Piece, style: SpanStyle, baseline: CGFloat) {
        let origin = CGPoint(x: piece.x, y: baseline)
        let size = style.size * scale
        if style.isRedacted {
            let bar = CGRect(x: piece.x, y: baseline - 0.75 * size, width: piece.width, height: 0.85 * size)
            return canvas.add(
                .fill(
                    Path(roundedRect: bar, cornerRadius: 0.15 * size), style.paint.faded(to: 0.18), box: bar,
                    isEvenOdd: false))
        }
        if let picture = style.picture { return picture.draw(at: origin, em: size, on: canvas) }
        let end = piece.clusters.upperBound
        var glyphs = GlyphRun(
            paragraph: piece.source.shaped, clusters: piece.clusters, typeface: piece.run.typeface,
            isRightToLeft: piece.run.level % 2 == 1, size: size,
            tracking: (piece.source.tracking(in: piece.run) + line.letterSpacing) * scale,
            wordSpacing: line.wordSpacing * scale, origin: origin, width: piece.width, style: style.paint, box: frame)
        glyphs.precedesSpace =
            !line.hasEllipsis && end == line.clusters.upperBound && piece.run.clusters.contains(end)
            && piece.source.shaped.clusters[end].isSpace
        canvas.add(.glyphs(glyphs))
        for (isWanted, drop) in [(style.isUnderlined, 0.12), (style.isStruck, -0.31)] where isWanted {
            let rule = CGRect(x: piece.x, y: baseline + drop * size, width: piece.width, height: size * 0.06)
            // Not `Path(rule)`, which bleed would stretch like a band.
            canvas.add(.fill(Path { $0.addRect(rule) }, style.linePaint ?? style.paint, box: rule, isEvenOdd: false))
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
