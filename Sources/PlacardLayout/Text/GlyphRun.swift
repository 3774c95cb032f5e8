import Foundation

/// Clusters of one run, placed on a page.
package struct GlyphRun: Sendable {
    package let paragraph: ShapedParagraph
    package private(set) var clusters: Range<Int>
    package let typeface: any Typeface
    package let isRightToLeft: Bool
    package let size: CGFloat
    /// Extra space after each cluster.
    package let tracking: CGFloat
    /// Extra space after each space.
    package let wordSpacing: CGFloat
    /// The left end of the baseline.
    package var origin: CGPoint
    package let width: CGFloat
    package internal(set) var style: ResolvedStyle
    /// The text's frame, across which a gradient runs.
    package internal(set) var box: CGRect
    /// Whether its line was broken at a space of the same typeface, which follows its clusters.
    var precedesSpace: Bool = false

    /// With the space at which its line was broken, without which a reader would join two words.
    package var spaced: GlyphRun {
        guard precedesSpace else { return self }
        var run = self
        run.clusters = clusters.lowerBound..<clusters.upperBound + 1
        if isRightToLeft {
            run.origin.x -= CGFloat(paragraph.clusters[clusters.upperBound].advance) * size + tracking + wordSpacing
        }
        return run
    }

    package var text: String { paragraph.text(of: clusters) }

    /// From the baseline up to the capitals.
    var inkFrame: CGRect {
        let height = typeface.metrics.capHeight * size
        return CGRect(x: origin.x, y: origin.y - height, width: width, height: height)
    }
}
