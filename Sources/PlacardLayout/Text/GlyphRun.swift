import Foundation

/// Clusters of one run, placed on a page.
package struct GlyphRun: Sendable {
    package let paragraph: ShapedParagraph
    package let clusters: Range<Int>
    package let typeface: any Typeface
    package let isRightToLeft: Bool
    package let size: CGFloat
    /// Extra space after each cluster.
    package let tracking: CGFloat
    /// The left end of the baseline.
    package var origin: CGPoint
    package let width: CGFloat
    package let style: ResolvedStyle
    /// The text's frame, across which a gradient runs.
    package let box: CGRect

    package var text: String { paragraph.text(of: clusters) }

    /// From the baseline up to the capitals.
    var inkFrame: CGRect {
        let height = typeface.metrics.capHeight * size
        return CGRect(x: origin.x, y: origin.y - height, width: width, height: height)
    }
}
