import Foundation

/// Breaks a paragraph that has hyphens or is justified.
///
/// Breaks are chosen together by the demerits of Knuth and Plass. Only the fullest few lines that end at each break are
/// tried, so the time is proportional to the length.
struct ParagraphComposer {
    enum Goal { case fullLines, evenEdge, evenSpaces }

    private struct Break {
        /// Where the line's ink ends, and where the next line starts.
        let end: Int
        let next: Int
        var hyphen: CGFloat?
        var splitsWord: Bool = false
    }

    private struct Route {
        var demerits: CGFloat = 0
        var previous: Int = 0
        /// The lines in a row that end with a hyphen.
        var ladder: Int = 0
    }

    private static let startsTried: Int = 24
    /// The parts of a space's width that it may lose, and that it may gain before it counts as loose.
    private static let shrink: CGFloat = 0.3
    private static let stretch: CGFloat = 0.5
    /// What a letter may gain or lose, in ems, which the eye does not notice.
    private static let letterGive: CGFloat = 0.012
    /// About those of a line that is just loose.
    private static let hyphenDemerits: CGFloat = 12_000

    private let number: Int
    private let limit: CGFloat
    private let goal: Goal
    private let em: CGFloat
    /// Chinese and Japanese have no spaces, and are justified between their characters.
    private let spreadsLetters: Bool
    /// In points; nothing where letters join.
    private let letterGive: CGFloat
    /// What lies before each cluster.
    private var sums: [(width: CGFloat, spaces: Int, spaceWidth: CGFloat)] = [(0, 0, 0)]
    private var breaks: [Break] = [Break(end: 0, next: 0)]

    init(_ paragraph: StyledParagraph, number: Int, width: CGFloat, goal: Goal) {
        self.number = number
        self.goal = goal
        limit = width
        em = paragraph.styles[0].size
        // In UTF-8, kana and ideographs start with E3 to E9.
        spreadsLetters = goal == .evenSpaces && paragraph.shaped.utf8.contains { (0xE3...0xE9).contains($0) }
        letterGive = goal != .evenSpaces || paragraph.shaped.runs.contains(where: \.isJoined) ? 0 : Self.letterGive * em
        var inkEnd = 0
        for run in paragraph.shaped.runs {
            for index in run.clusters {
                let cluster = paragraph.shaped.clusters[index]
                if cluster.allowsBreakBefore {
                    add(Break(end: inkEnd, next: index))
                } else if let hyphen = paragraph.hyphens[index] {
                    add(Break(end: index, next: index, hyphen: hyphen.width))
                }
                let advance = paragraph.width(of: index..<index + 1, in: run)
                let sum = sums[index]
                let spaces = cluster.isSpace ? 1 : 0
                sums.append((sum.width + advance, sum.spaces + spaces, sum.spaceWidth + advance * CGFloat(spaces)))
                if !cluster.isSpace { inkEnd = index + 1 }
            }
        }
        add(Break(end: inkEnd, next: paragraph.shaped.count))
    }

    var lines: [TextLine] {
        let chosen = goal == .fullLines ? fullestBreaks() : bestBreaks()
        return zip(chosen, chosen.dropFirst()).map(line)
    }

    /// What no line could hold is cut wherever it must be.
    private mutating func add(_ place: Break) {
        var start = breaks[breaks.count - 1].next
        guard place.end > start else { return }
        while place.end - start > 1, sums[place.end].width - sums[start].width + (place.hyphen ?? 0) > limit + tolerance
        {
            let room = sums[start].width + limit + tolerance
            start = (start + 2..<place.end).prefix { sums[$0].width <= room }.last ?? start + 1
            breaks.append(Break(end: start, next: start, splitsWord: true))
        }
        breaks.append(place)
    }

    private func extent(_ from: Int, _ to: Int) -> (width: CGFloat, spaces: Int, spaceWidth: CGFloat) {
        let first = sums[breaks[from].next]
        let last = sums[breaks[to].end]
        return (
            last.width - first.width + (breaks[to].hyphen ?? 0), last.spaces - first.spaces,
            last.spaceWidth - first.spaceWidth
        )
    }

    private func letterGaps(_ from: Int, _ to: Int) -> CGFloat { CGFloat(breaks[to].end - breaks[from].next - 1) }

    /// How much narrower a line may be made.
    private func squeeze(_ from: Int, _ to: Int) -> CGFloat {
        let line = extent(from, to)
        return goal == .evenSpaces && line.spaces > 0
            ? line.spaceWidth * Self.shrink + letterGaps(from, to) * letterGive : 0
    }

    private func fits(_ from: Int, _ to: Int, withHyphen: Bool = true) -> Bool {
        let spared = squeeze(from, to) + (withHyphen ? 0 : breaks[to].hyphen ?? 0)
        return to == from + 1 || extent(from, to).width - spared <= limit + tolerance
    }

    private func fullestBreaks() -> [Int] {
        Array(
            sequence(first: 0) { from in
                (from + 1..<breaks.count).prefix { fits(from, $0, withHyphen: false) }.last { fits(from, $0) }
            })
    }

    private func bestBreaks() -> [Int] {
        var routes: [Route] = [Route()]
        var first = 0
        for to in breaks.indices.dropFirst() {
            while !fits(first, to, withHyphen: false) { first += 1 }
            var best = Route(demerits: .infinity, previous: to - 1)
            for from in (first..<to).prefix(to == breaks.count - 1 ? to : Self.startsTried) where fits(from, to) {
                let ladder = breaks[to].hyphen == nil ? 0 : routes[from].ladder + 1
                let sum = routes[from].demerits + demerits(from, to, ladder: ladder)
                if sum < best.demerits { best = Route(demerits: sum, previous: from, ladder: ladder) }
            }
            routes.append(best)
        }
        return sequence(first: breaks.count - 1) { $0 == 0 ? nil : routes[$0].previous }.reversed()
    }

    private func demerits(_ from: Int, _ to: Int, ladder: Int) -> CGFloat {
        let line = extent(from, to)
        let slack = limit - line.width
        let isLast = to == breaks.count - 1
        let spread = letterGaps(from, to) * (spreadsLetters && line.spaces == 0 ? 0.05 * em : letterGive)
        let give = goal == .evenEdge ? 2 * em : slack < 0 ? squeeze(from, to) : line.spaceWidth * Self.stretch + spread
        let ratio = isLast && slack >= 0 ? 0 : abs(slack) / max(give, 0.01 * em)
        let badness = 10 + 100 * ratio * ratio * ratio
        // A last line should hold more than a scrap, and above all more than the end of a divided word.
        let scrap =
            isLast && line.spaces == 0 ? (breaks[from].hyphen == nil ? 0 : 18) + (line.width < 3.5 * em ? 2 : 0) : 0
        return badness * badness + Self.hyphenDemerits * CGFloat(ladder * ladder * ladder + scrap)
    }

    private func line(_ from: Int, _ to: Int) -> TextLine {
        let natural = extent(from, to)
        var line = TextLine(paragraph: number, clusters: breaks[from].next..<breaks[to].end, width: natural.width)
        line.splitsWord = breaks[to].splitsWord
        line.hasHyphen = breaks[to].hyphen != nil
        let slack = limit - natural.width
        guard goal == .evenSpaces, to < breaks.count - 1 || slack < 0 else { return line }
        let gaps = letterGaps(from, to)
        if natural.spaces > 0 {
            // Letters and spaces give way together, until the letters have given all that they may.
            let give = natural.spaceWidth * (slack < 0 ? Self.shrink : Self.stretch) + gaps * letterGive
            line.letterSpacing = give > 0 ? letterGive * max(-1, min(1, slack / give)) : 0
            line.wordSpacing = (slack - gaps * line.letterSpacing) / CGFloat(natural.spaces)
            line.width = limit
        } else if spreadsLetters, slack > 0, slack < gaps * 0.3 * em {
            line.letterSpacing = slack / gaps
            line.width = limit
        }
        return line
    }
}
