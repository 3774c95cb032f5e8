import CGraphics
import Foundation
import PlacardLayout

/// Runs of one look, which Cairo draws in one call. Glyphs go with their text, so that it can be selected and searched.
struct GlyphBatch {
    let first: GlyphRun
    private let typeface: CairoTypeface
    private var text: [UInt8] = []
    private var glyphs: [cairo_glyph_t] = []
    private var clusters: [cairo_text_cluster_t] = []

    init(_ run: GlyphRun, typeface: CairoTypeface, capacity: Int) {
        first = run
        self.typeface = typeface
        text.reserveCapacity(capacity)
        glyphs.reserveCapacity(capacity)
        clusters.reserveCapacity(capacity)
        add(run)
    }

    func takes(_ run: GlyphRun) -> Bool {
        guard case .solid(let own) = first.style.paint, case .solid(let other) = run.style.paint else { return false }
        return own == other && run.typeface === typeface && run.size == first.size && !run.isRightToLeft
            && !first.isRightToLeft
    }

    mutating func add(_ run: GlyphRun) {
        let all = run.paragraph.clusters
        for index in run.clusters {
            clusters.append(
                cairo_text_cluster_t(
                    num_bytes: all[index + 1].textStart - all[index].textStart,
                    num_glyphs: all[index + 1].glyphStart - all[index].glyphStart))
        }
        run.placeGlyphs(into: &glyphs)
        text += run.paragraph.utf8[run.paragraph.bytes(of: run.clusters)]
    }

    /// `run` is the last that was added.
    mutating func addSpace(after run: GlyphRun) {
        guard let space = typeface.space else { return }
        let x = run.isRightToLeft ? run.origin.x - space.advance * run.size : run.origin.x + run.width
        glyphs.insert(
            cairo_glyph_t(index: space.glyph, x: x, y: run.origin.y), at: run.isRightToLeft ? 0 : glyphs.count)
        clusters.append(cairo_text_cluster_t(num_bytes: 1, num_glyphs: 1))
        text.append(0x20)
    }

    func show(in context: Context, faces: PrivateFaces?) {
        typeface.select(in: context.cairo, size: first.size, from: faces)
        text.withUnsafeBytes { text in
            cairo_show_text_glyphs(
                context.cairo, text.bindMemory(to: CChar.self).baseAddress, Int32(text.count), glyphs,
                Int32(glyphs.count),
                clusters, Int32(clusters.count), cairo_text_cluster_flags_t(first.isRightToLeft ? 1 : 0))
        }
    }
}
