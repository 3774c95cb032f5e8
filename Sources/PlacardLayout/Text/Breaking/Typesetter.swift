import Foundation

/// One line of a paragraph, measured at its text's full size.
struct TextLine {
    let paragraph: Int
    var clusters: Range<Int>
    var width: CGFloat
    var ascent: CGFloat = 0
    var descent: CGFloat = 0
    /// The space between this line and the one above.
    var gap: CGFloat = 0
    var hasEllipsis: Bool = false
    /// How many clusters of its paragraph's end follow the ellipsis.
    var endCount: Int = 0
    /// Whether the line ends inside a word, at no proper place.
    var splitsWord: Bool = false
    var hasHyphen: Bool = false
    /// What justification adds to each space, and to each character.
    var wordSpacing: CGFloat = 0
    var letterSpacing: CGFloat = 0
}

/// Breaks shaped paragraphs into lines, in time proportional to their length.
struct Typesetter {
    let paragraphs: [StyledParagraph]
    let lineSpacing: CGFloat
    let paragraphSpacing: CGFloat
    let goal: ParagraphComposer.Goal
    let isBalanced: Bool

    /// Whether a text that wraps takes all the width on offer. Its breaks are the best for that width, and for no other.
    var fillsWidth: Bool { goal != .fullLines && !isBalanced }

    func lines(width: CGFloat) -> [TextLine] {
        var lines: [TextLine] = []
        for index in paragraphs.indices {
            let start = lines.count
            breakParagraph(index, width: width + tolerance, into: &lines)
            guard lines.count > start + 1, width > 0,
                goal != .fullLines || isBalanced || !paragraphs[index].hyphens.isEmpty
            else { continue }
            lines[start...] =
                (isBalanced ? balanced(index, width: width) : composed(index, width: width, for: goal))[...]
        }
        return lines
    }

    /// The width of the widest stretch that has no place to break.
    var longestWord: CGFloat {
        var longest: CGFloat = 0
        for paragraph in paragraphs {
            var pen: CGFloat = 0
            for run in paragraph.shaped.runs {
                let size = paragraph.styles[run.span].size
                let tracking = paragraph.tracking(in: run)
                for index in run.clusters {
                    let cluster = paragraph.shaped.clusters[index]
                    if !paragraph.hyphens.isEmpty, let hyphen = paragraph.hyphens[index] {
                        longest = max(longest, pen + hyphen.width)
                        pen = 0
                    }
                    pen = (cluster.allowsBreakBefore ? 0 : pen) + CGFloat(cluster.advance) * size + tracking
                    if !cluster.isSpace { longest = max(longest, pen) }
                }
            }
        }
        return longest
    }

    private func composed(_ number: Int, width: CGFloat, for goal: ParagraphComposer.Goal) -> [TextLine] {
        ParagraphComposer(paragraphs[number], number: number, width: width, goal: goal).lines.map(measured)
    }

    /// At the least width that takes no more lines. A word is divided only if it is too long for a line.
    private func balanced(_ number: Int, width: CGFloat) -> [TextLine] {
        func whole(_ width: CGFloat) -> [TextLine] {
            var lines: [TextLine] = []
            breakParagraph(number, width: width + tolerance, into: &lines)
            return lines
        }
        let set = whole(width).contains(where: \.splitsWord) ? { composed(number, width: $0, for: .fullLines) } : whole
        let faults: ([TextLine]) -> Int = { $0.count(where: \.splitsWord) + $0.count(where: \.hasHyphen) }
        var best = set(width)
        var bounds = (narrow: CGFloat(0), wide: width)
        for _ in 0..<12 {
            let middle = (bounds.narrow + bounds.wide) / 2
            let trial = set(middle)
            if trial.count <= best.count, faults(trial) <= faults(best), trial.allSatisfy({ $0.width <= width }) {
                best = trial
                bounds.wide = middle
            } else {
                bounds.narrow = middle
            }
        }
        return best
    }

    private func breakParagraph(_ number: Int, width limit: CGFloat, into lines: inout [TextLine]) {
        let paragraph = paragraphs[number]
        let clusters = paragraph.shaped.clusters
        var start = 0
        // The line so far: `pen` counts trailing spaces, and `ink` does not.
        var pen: CGFloat = 0
        var ink = (end: 0, width: CGFloat(0))
        var lastBreak: (next: Int, pen: CGFloat, ink: (end: Int, width: CGFloat))?
        for run in paragraph.shaped.runs {
            let size = paragraph.styles[run.span].size
            let tracking = paragraph.tracking(in: run)
            for index in run.clusters {
                let cluster = clusters[index]
                let advance = CGFloat(cluster.advance) * size + tracking
                if cluster.allowsBreakBefore, ink.end > start { lastBreak = (index, pen, ink) }
                while !cluster.isSpace, pen + advance > limit, ink.end > start {
                    let chosen = lastBreak ?? (index, pen, ink)
                    var line = TextLine(paragraph: number, clusters: start..<chosen.ink.end, width: chosen.ink.width)
                    line.splitsWord = lastBreak == nil
                    lines.append(measured(line))
                    start = chosen.next
                    pen -= chosen.pen
                    ink = ink.end > start ? (ink.end, ink.width - chosen.pen) : (start, 0)
                    lastBreak = nil
                }
                pen += advance
                if !cluster.isSpace { ink = (index + 1, pen) }
            }
        }
        // Spaces at the very end count where they fit, so that "Name: " keeps its distance in a row.
        let last = TextLine(
            paragraph: number, clusters: start..<max(start, ink.end), width: pen <= limit ? pen : ink.width)
        lines.append(measured(last))
    }

    private func measured(_ line: TextLine) -> TextLine {
        var line = line
        let paragraph = paragraphs[line.paragraph]
        var leading: CGFloat = 0
        func include(_ edge: SpacingEdges.TextEdge) {
            line.ascent = max(line.ascent, edge.ascent)
            line.descent = max(line.descent, edge.descent)
            leading = max(leading, edge.leading)
        }
        if line.clusters.isEmpty, let style = paragraph.styles.last { include(style.edge) }
        for run in paragraph.shaped.runs(in: line.clusters) {
            let style = paragraph.styles[run.span]
            let metrics = run.typeface.metrics
            include(style.edge)
            // A fallback font may be taller than the one asked for.
            line.ascent = max(line.ascent, metrics.ascent * style.size + style.rise)
            line.descent = max(line.descent, metrics.descent * style.size - style.rise)
        }
        let startsParagraph = line.clusters.lowerBound == 0 && paragraph.followsBlankLine
        line.gap = leading + lineSpacing + (startsParagraph ? paragraphSpacing : 0)
        return line
    }

    /// The line refilled with as much of its paragraph as leaves room for an ellipsis.
    func truncating(_ line: TextLine, to width: CGFloat, ellipsis: CGFloat, mode: Text.TruncationMode) -> TextLine {
        guard mode != .tail else { return keepingStart(of: line, within: width, ellipsis: ellipsis) }
        var cut = keepingStart(of: line, within: mode == .head ? 0 : (width + ellipsis) / 2, ellipsis: ellipsis)
        let paragraph = paragraphs[line.paragraph]
        let rest = cut.clusters.upperBound..<paragraph.shaped.count
        for run in paragraph.shaped.runs(in: rest).reversed() {
            for index in run.clusters.clamped(to: rest).reversed() {
                let advance = paragraph.width(of: index..<index + 1, in: run)
                if cut.width + advance > width + tolerance { return cut }
                cut.width += advance
                cut.endCount += 1
            }
        }
        return cut
    }

    private func keepingStart(of line: TextLine, within width: CGFloat, ellipsis: CGFloat) -> TextLine {
        let paragraph = paragraphs[line.paragraph]
        let rest = line.clusters.lowerBound..<paragraph.shaped.count
        var cut = line
        cut.clusters = rest.lowerBound..<rest.lowerBound
        cut.width = ellipsis
        cut.hasEllipsis = true
        cut.hasHyphen = false
        cut.wordSpacing = 0
        cut.letterSpacing = 0
        var pen = ellipsis
        for run in paragraph.shaped.runs(in: rest) {
            for index in run.clusters.clamped(to: rest) {
                pen += paragraph.width(of: index..<index + 1, in: run)
                if pen > width + tolerance { return cut }
                if !paragraph.shaped.clusters[index].isSpace {
                    cut.clusters = rest.lowerBound..<index + 1
                    cut.width = pen
                }
            }
        }
        return cut
    }
}

extension Collection where Element == TextLine {
    var height: CGFloat { Swift.max(0, reduce(0) { $0 + $1.gap + $1.ascent + $1.descent } - (first?.gap ?? 0)) }

    /// How many lines, from the first, fit in `height`.
    func count(within height: CGFloat) -> Int {
        var bottom = -(first?.gap ?? 0)
        return prefix { line in
            bottom += line.gap + line.ascent + line.descent
            return bottom <= height + tolerance
        }.count
    }
}
