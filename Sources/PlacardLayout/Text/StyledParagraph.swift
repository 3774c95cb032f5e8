import Foundation

/// Text between two line ends, shaped.
struct StyledParagraph {
    let shaped: ShapedParagraph
    /// The style of each span; never empty.
    let styles: [SpanStyle]
    /// Whether a blank line stood before it.
    var followsBlankLine: Bool = false
    /// The hyphen that a line ends with, by the clusters before which it may end inside a word.
    var hyphens: [Int: StyledParagraph] = [:]

    var width: CGFloat { shaped.runs.reduce(0) { $0 + width(of: $1.clusters, in: $1) } }

    func tracking(in run: ShapedParagraph.Run) -> CGFloat { run.isJoined ? 0 : styles[run.span].tracking }

    func width(of range: Range<Int>, in run: ShapedParagraph.Run) -> CGFloat {
        var ems: Double = 0
        for index in range { ems += Double(shaped.clusters[index].advance) }
        return CGFloat(ems) * styles[run.span].size + CGFloat(range.count) * tracking(in: run)
    }
}
