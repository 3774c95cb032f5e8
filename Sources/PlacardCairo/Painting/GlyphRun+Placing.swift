import CGraphics
import Foundation
import PlacardLayout

extension GlyphRun {
    /// From left to right, at their places on the page.
    var placedGlyphs: [cairo_glyph_t] {
        var placed: [cairo_glyph_t] = []
        placed.reserveCapacity(clusters.count)
        placeGlyphs(into: &placed)
        return placed
    }

    func placeGlyphs(into placed: inout [cairo_glyph_t]) {
        var pen = origin.x.native
        let scale = size.native
        let baseline = origin.y.native
        for step in 0..<clusters.count {
            let index = isRightToLeft ? clusters.upperBound - 1 - step : clusters.lowerBound + step
            let cluster = paragraph.clusters[index]
            for position in Int(cluster.glyphStart)..<Int(paragraph.clusters[index + 1].glyphStart) {
                let glyph = paragraph.glyphs[position]
                placed.append(
                    cairo_glyph_t(
                        index: UInt(glyph.index), x: pen + Double(glyph.x) * scale,
                        y: baseline + Double(glyph.y) * scale))
            }
            pen += Double(cluster.advance) * scale + tracking.native + (cluster.isSpace ? wordSpacing.native : 0)
        }
    }
}
