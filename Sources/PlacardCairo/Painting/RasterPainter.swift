import CGraphics
import Foundation
import PlacardLayout

/// The two things that are done differently on pixels: pictures are scaled beforehand, and glyphs come from masks.
final class RasterPainter {
    /// A picture is enlarged by Lanczos up to this many pixels, and beyond that by Cairo as it draws.
    private static let largestEnlargement: Int = 16_000_000

    private let cache: PictureCache
    private let masks: GlyphMasks
    private(set) var warnings: [Diagnostic] = []

    init(cache: PictureCache, masks: GlyphMasks) {
        self.cache = cache
        self.masks = masks
    }

    func draw(_ file: PictureFile, in frame: CGRect, context: Context) throws(Diagnostic) {
        let transform = context.transform
        var frame = frame
        var extent = CGSize(
            width: frame.width * hypot(transform.xx, transform.yx),
            height: frame.height * hypot(transform.xy, transform.yy))
        if transform.isUpright {
            // On whole pixels, painting is a copy.
            let exact = transform.bounds(of: frame)
            let corner = CGPoint(x: exact.minX.rounded(), y: exact.minY.rounded())
            extent = CGSize(
                width: max(1, exact.maxX.rounded() - corner.x), height: max(1, exact.maxY.rounded() - corner.y))
            frame = CGRect(origin: corner, size: extent)
            context.transform = .identity
        }
        let size = pixels(for: file, wanted: file.orientation.upright(extent))
        let bitmap = try cache.value(for: "pixels \(file.identity) \(size)") {
            () throws(Diagnostic) in
            let bitmap = try file.bitmap(size: size)
            return (bitmap, bitmap.byteCount)
        }
        warnings += file.warnings(about: bitmap)
        let surface = bitmap.makeSurface()
        context.add(Path(frame))
        context.transform = file.orientation.map(from: CGSize(width: size.width, height: size.height), to: frame).then(
            context.transform)
        cairo_set_source_surface(context.cairo, surface.pointer, 0, 0)
        cairo_pattern_set_extend(cairo_get_source(context.cairo), CAIRO_EXTEND_PAD)
        cairo_fill(context.cairo)
    }

    private func pixels(for file: PictureFile, wanted: CGSize) -> PixelSize {
        let stored = file.isVector ? 0 : file.storedSize.width * file.storedSize.height
        let byArea = (max(stored, CGFloat(Self.largestEnlargement)) / (wanted.width * wanted.height)).squareRoot()
        let factor = min(1, byArea, CGFloat(Limits.outputSide) / max(wanted.width, wanted.height))
        return PixelSize(wanted.width * factor, wanted.height * factor)
    }

    /// Returns `false` for text that Cairo should draw itself: turned, coloured, very large, or thickened, which a
    /// mask's stretched drawing would get wrong.
    func draw(_ run: GlyphRun, in context: Context) -> Bool {
        let transform = context.transform
        guard transform.isUpright, let typeface = run.typeface as? CairoTypeface, !typeface.hasColor,
            !typeface.isThickened
        else {
            return false
        }
        var glyphs = run.placedGlyphs
        for index in glyphs.indices {
            glyphs[index].x = glyphs[index].x * transform.xx.native + transform.x0.native
            glyphs[index].y = glyphs[index].y * transform.yy.native + transform.y0.native
        }
        return masks.withMask(of: glyphs, typeface: typeface, size: run.size * transform.yy) { mask, x, y in
            context.transform = .identity
            cairo_mask_surface(context.cairo, mask.pointer, Double(x), Double(y))
            context.transform = transform
        }
    }
}

extension Transform {
    fileprivate var isUpright: Bool { xy == 0 && yx == 0 && xx > 0 && yy > 0 }
}
