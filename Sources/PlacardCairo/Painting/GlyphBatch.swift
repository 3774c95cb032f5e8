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

    /// The frame of the last run's text, and the end of that run.
    private(set) var lastBox: CGRect = .zero
    private var lastEnd: CGPoint = .zero

    init(_ run: GlyphRun, typeface: CairoTypeface, capacity: Int) {
        first = run
        self.typeface = typeface
        text.reserveCapacity(capacity)
        glyphs.reserveCapacity(capacity)
        clusters.reserveCapacity(capacity)
        add(run)
    }

    /// This spares a cast, which would cost as much as adding the run.
    func typeface(of run: GlyphRun) -> CairoTypeface? { run.typeface === typeface ? typeface : nil }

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
        lastBox = run.box
        lastEnd = CGPoint(x: run.isRightToLeft ? run.origin.x : run.origin.x + run.width, y: run.origin.y)
        text += run.paragraph.utf8[run.paragraph.bytes(of: run.clusters)]
    }

    /// Puts a space after the last run.
    mutating func endText() {
        guard let space = typeface.space else { return }
        let x = first.isRightToLeft ? lastEnd.x - space.advance * first.size : lastEnd.x
        glyphs.insert(cairo_glyph_t(index: space.glyph, x: x, y: lastEnd.y), at: first.isRightToLeft ? 0 : glyphs.count)
        clusters.append(cairo_text_cluster_t(num_bytes: 1, num_glyphs: 1))
        text.append(0x20)
    }

    consuming func show(in context: Context, faces: PrivateFaces?) {
        let copy = faces?.face(of: typeface, for: &glyphs)
        typeface.select(in: context.cairo, size: first.size, as: copy)
        let (glyphs, clusters, isRightToLeft) = (glyphs, clusters, first.isRightToLeft)
        text.withUnsafeBytes { text in
            cairo_show_text_glyphs(
                context.cairo, text.bindMemory(to: CChar.self).baseAddress, Int32(text.count), glyphs,
                Int32(glyphs.count),
                clusters, Int32(clusters.count), cairo_text_cluster_flags_t(isRightToLeft ? 1 : 0))
        }
    }
}
