/// A paragraph as glyphs, in the order of its text, not yet broken into lines.
package final class ShapedParagraph: Sendable {
    /// The smallest piece that a line may hold: one or more whole characters and their glyphs.
    package struct Cluster: Sendable {
        package var textStart: Int32
        package var glyphStart: Int32
        package var advance: Float
        package var allowsBreakBefore: Bool
        package var isSpace: Bool

        package init(textStart: Int32, glyphStart: Int32, advance: Float, allowsBreakBefore: Bool, isSpace: Bool) {
            self.textStart = textStart
            self.glyphStart = glyphStart
            self.advance = advance
            self.allowsBreakBefore = allowsBreakBefore
            self.isSpace = isSpace
        }
    }

    /// A glyph and its offset from its cluster's left end.
    package struct Glyph: Sendable {
        package let index: UInt32
        package let x: Float, y: Float

        package init(index: UInt32, x: Float, y: Float) {
            self.index = index
            self.x = x
            self.y = y
        }
    }

    /// Clusters of one span, typeface and direction.
    package struct Run: Sendable {
        package let clusters: Range<Int>
        package let span: Int
        package let typeface: any Typeface
        /// The bidirectional embedding level; odd is right to left.
        package let level: Int
        /// Whether its letters touch or hang on one another, so that no space may come between them.
        let isJoined: Bool

        package init(clusters: Range<Int>, span: Int, typeface: any Typeface, level: Int, isJoined: Bool = false) {
            self.isJoined = isJoined
            self.clusters = clusters
            self.span = span
            self.typeface = typeface
            self.level = level
        }
    }

    package let utf8: [UInt8]
    /// One more than there are: the last only marks where the text and the glyphs end.
    package let clusters: [Cluster]
    package let glyphs: [Glyph]
    package let runs: [Run]
    package let isRightToLeft: Bool
    package let missingCharacters: [Unicode.Scalar]

    package init(
        utf8: [UInt8], clusters: [Cluster], glyphs: [Glyph], runs: [Run], isRightToLeft: Bool,
        missingCharacters: [Unicode.Scalar]
    ) {
        let end = Cluster(
            textStart: Int32(utf8.count), glyphStart: Int32(glyphs.count), advance: 0, allowsBreakBefore: true,
            isSpace: false)
        self.utf8 = utf8
        self.clusters = clusters + [end]
        self.glyphs = glyphs
        self.runs = runs
        self.isRightToLeft = isRightToLeft
        self.missingCharacters = missingCharacters
    }

    /// Other glyphs in the same places, for a text of the same length.
    init(_ model: ShapedParagraph, utf8: [UInt8], glyphs: [Glyph]) {
        self.utf8 = utf8
        self.glyphs = glyphs
        clusters = model.clusters
        runs = model.runs
        isRightToLeft = model.isRightToLeft
        missingCharacters = model.missingCharacters
    }

    var count: Int { clusters.count - 1 }

    package func bytes(of range: Range<Int>) -> Range<Int> {
        Int(clusters[range.lowerBound].textStart)..<Int(clusters[range.upperBound].textStart)
    }

    func text(of range: Range<Int>) -> String { String(decoding: utf8[bytes(of: range)], as: UTF8.self) }

    /// The same glyphs, for another text. Each cluster keeps its start.
    func standing(for text: [UInt8], adjusting adjust: (inout [Cluster]) -> Void = { _ in }) -> ShapedParagraph {
        var changed = Array(clusters.dropLast())
        adjust(&changed)
        return ShapedParagraph(
            utf8: text, clusters: changed, glyphs: glyphs, runs: runs, isRightToLeft: isRightToLeft,
            missingCharacters: missingCharacters)
    }

    /// The runs that share clusters with `range`.
    func runs(in range: Range<Int>) -> ArraySlice<Run> {
        var low = 0
        var high = runs.count
        while low < high {
            let middle = (low + high) / 2
            if runs[middle].clusters.upperBound <= range.lowerBound { low = middle + 1 } else { high = middle }
        }
        return runs[low...].prefix { $0.clusters.lowerBound < range.upperBound }
    }
}
