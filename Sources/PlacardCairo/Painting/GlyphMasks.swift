import CGraphics
import Foundation

/// Coverage masks of glyphs at quarter-pixel positions. One thread uses it at a time.
///
/// Cairo 1.16 snaps each glyph to a whole pixel, which spaces small text unevenly, and its glyph cache is behind a
/// lock that all threads share.
final class GlyphMasks {
    private static let phases: Int = 4
    private static let largestSize: Double = 256
    private static let capacity: Int = 8 << 20

    private struct Strike: Hashable {
        let typeface: ObjectIdentifier
        let size: Double
    }

    /// A glyph's box from its origin, and where its phases lie one after another in `coverage`.
    private struct Mask {
        var left: Int = 0, top: Int = 0, width: Int = 0, height: Int = 0, start: Int = 0
    }

    private final class Masks {
        var byGlyph: [UInt: Mask] = [:]
    }

    private var strikes: [Strike: Masks] = [:]
    private var coverage: [UInt8] = []
    private var line: [UInt8] = []
    private let measuring: Context = Context(Surface(cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1)))

    /// Joins glyphs, placed in pixels, into one mask, and hands it over with its corner. `false` if they are too large.
    func withMask(of glyphs: [cairo_glyph_t], typeface: CairoTypeface, size: Double, use: (Surface, Int, Int) -> Void)
        -> Bool
    {
        guard size <= Self.largestSize, glyphs.allSatisfy({ abs($0.x) < 32_000 && abs($0.y) < 32_000 }) else {
            return false
        }
        if coverage.count > Self.capacity {
            strikes = [:]
            coverage = []
        }
        let strike = Strike(typeface: ObjectIdentifier(typeface), size: size)
        let masks = strikes[strike] ?? Masks()
        strikes[strike] = masks

        var left = Int.max
        var top = Int.max
        var right = Int.min
        var bottom = Int.min
        let placed = glyphs.compactMap { glyph -> Mask? in
            var mask = masks.byGlyph[glyph.index] ?? render(glyph.index, typeface: typeface, size: size, into: masks)
            guard mask.width > 0 else { return nil }
            let quarters = Int((glyph.x * Double(Self.phases) + 0.5).rounded(.down))
            mask.left += quarters >> 2
            mask.top += Int((glyph.y + 0.5).rounded(.down))
            mask.start += (quarters & 3) * mask.width * mask.height
            left = min(left, mask.left)
            top = min(top, mask.top)
            right = max(right, mask.left + mask.width)
            bottom = max(bottom, mask.top + mask.height)
            return mask
        }
        guard !placed.isEmpty else { return true }
        guard right - left < 32_000 else { return false }
        let stride = Int(cairo_format_stride_for_width(CAIRO_FORMAT_A8, Int32(right - left)))
        line.removeAll(keepingCapacity: true)
        line.append(contentsOf: repeatElement(0, count: stride * (bottom - top)))
        line.withUnsafeMutableBufferPointer { line in
            coverage.withUnsafeBufferPointer { coverage in
                for mask in placed {
                    Self.add(
                        mask, from: coverage, to: line, at: (mask.top - top) * stride + mask.left - left, stride: stride
                    )
                }
            }
            let surface = cairo_image_surface_create_for_data(
                line.baseAddress, CAIRO_FORMAT_A8, Int32(right - left), Int32(bottom - top), Int32(stride))
            use(Surface(surface), left, top)
        }
        return true
    }

    private static func add(
        _ mask: Mask, from coverage: UnsafeBufferPointer<UInt8>, to line: UnsafeMutableBufferPointer<UInt8>,
        at corner: Int, stride: Int
    ) {
        for row in 0..<mask.height {
            let source = mask.start &+ row &* mask.width
            let target = corner &+ row &* stride
            for column in 0..<mask.width {
                line[target &+ column] = UInt8(
                    truncatingIfNeeded: min(255, UInt16(line[target &+ column]) &+ UInt16(coverage[source &+ column])))
            }
        }
    }

    /// Draws the glyph once, four times as wide, and averages that into each phase.
    private func render(_ index: UInt, typeface: CairoTypeface, size: Double, into masks: Masks) -> Mask {
        var glyph = cairo_glyph_t(index: index, x: 0, y: 0)
        var ink = cairo_text_extents_t()
        let select: (Context) -> Void = { context in
            cairo_identity_matrix(context.cairo)
            cairo_scale(context.cairo, Double(Self.phases), 1)
            typeface.select(in: context.cairo, size: size)
        }
        select(measuring)
        cairo_glyph_extents(measuring.cairo, &glyph, 1, &ink)
        var mask = Mask(start: coverage.count)
        defer { masks.byGlyph[index] = mask }
        guard ink.width > 0, ink.height > 0, ink.width < 4096, ink.height < 4096 else { return mask }
        mask.left = Int(ink.x_bearing.rounded(.down))
        mask.top = Int(ink.y_bearing.rounded(.down))
        mask.width = Int((ink.x_bearing + ink.width).rounded(.up)) + 1 - mask.left
        mask.height = Int((ink.y_bearing + ink.height).rounded(.up)) - mask.top

        // One blank pixel on the left gives the later phases something to reach back into.
        let stride = (mask.width + 1) * Self.phases
        var wide = [UInt8](repeating: 0, count: stride * mask.height)
        wide.withUnsafeMutableBufferPointer { wide in
            let context = Context(
                Surface(
                    cairo_image_surface_create_for_data(
                        wide.baseAddress, CAIRO_FORMAT_A8, Int32(stride), Int32(mask.height), Int32(stride))))
            select(context)
            glyph.x = Double(1 - mask.left)
            glyph.y = Double(-mask.top)
            cairo_show_glyphs(context.cairo, &glyph, 1)
        }
        for phase in 0..<Self.phases {
            for row in 0..<mask.height {
                for column in 0..<mask.width {
                    let first = row * stride + (column + 1) * Self.phases - phase
                    var sum = Self.phases / 2
                    for sample in first..<first + Self.phases { sum += Int(wide[sample]) }
                    coverage.append(UInt8(sum / Self.phases))
                }
            }
        }
        return mask
    }
}
