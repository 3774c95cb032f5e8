import Foundation

/// Clusters of one run, placed on a page.
package struct GlyphRun: Sendable {
    package internal(set) var paragraph: ShapedParagraph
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
    package private(set) var width: CGFloat
    package internal(set) var style: ResolvedStyle
    /// The text's frame, across which a gradient runs.
    package internal(set) var box: CGRect
    /// Whether its line was broken at a space of the same typeface, which follows its clusters.
    var precedesSpace: Bool = false
    /// Set where a layer was put over the whole of its view.
    var isMeantToBeHidden: Bool = false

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

    /// The left and right ends of each cluster, in the order of the text.
    var clusterSpans: [(start: CGFloat, end: CGFloat)] {
        var pen = origin.x
        let visual: [Int] = isRightToLeft ? clusters.reversed() : Array(clusters)
        let spans = visual.map { index in
            let cluster = paragraph.clusters[index]
            let start = pen
            pen += CGFloat(cluster.advance) * size + tracking + (cluster.isSpace ? wordSpacing : 0)
            return (start: start, end: pen)
        }
        return isRightToLeft ? spans.reversed() : spans
    }

    /// What the glyphs of a cluster cover, where its left end is at `x`. It is null for a blank.
    func ink(ofCluster index: Int, at x: CGFloat) -> CGRect {
        let positions = Int(paragraph.clusters[index].glyphStart)..<Int(paragraph.clusters[index + 1].glyphStart)
        return paragraph.glyphs[positions].reduce(.null) { ink, glyph in
            let box = typeface.inkBounds(of: glyph.index)
            guard !box.isEmpty else { return ink }
            let corner = CGPoint(
                x: x + (CGFloat(glyph.x) + box.minX) * size, y: origin.y + (CGFloat(glyph.y) + box.minY) * size)
            return ink.union(CGRect(origin: corner, size: CGSize(width: box.width * size, height: box.height * size)))
        }
    }

    /// Some of its clusters, which lie between two places on the baseline.
    func part(_ range: Range<Int>, from start: CGFloat, to end: CGFloat) -> GlyphRun {
        var part = self
        part.clusters = range
        part.origin.x = start
        part.width = end - start
        part.precedesSpace = precedesSpace && range.upperBound == clusters.upperBound
        return part
    }
}
