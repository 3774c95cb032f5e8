import CGraphics
import Foundation
import PlacardLayout

/// What is done differently on pixels: rectangles are snapped, pictures are scaled beforehand, and glyphs come from masks.
final class RasterPainter {
    /// A picture is enlarged by Lanczos up to this many pixels, and beyond that by Cairo as it draws.
    private static let largestEnlargement: Int = 16_000_000

    /// Pixman draws nothing from a picture that comes within a few pixels of Cairo's limit.
    private static let longestSide: CGFloat = 32_000

    private var grid: PixelGrid = PixelGrid()
    private let cache: PictureCache
    private let masks: GlyphMasks
    /// One for each code that has too few pixels.
    private(set) var faults: [Diagnostic] = []

    init(cache: PictureCache, masks: GlyphMasks) {
        self.cache = cache
        self.masks = masks
    }

    /// For another surface, which has a grid of its own.
    var fresh: RasterPainter { RasterPainter(cache: cache, masks: masks) }

    func takeFaults(of other: RasterPainter) { faults += other.faults }

    /// The path on whole pixels, if it is an upright rectangle. A line along it reaches `outset` further.
    func snapping(_ path: Path, outset: CGFloat = 0, in context: Context) -> Path {
        guard let rect = path.rect else { return path }
        let transform = context.transform
        guard transform.isUpright, min(rect.width, rect.height) > 2 * outset else { return path }
        let pixels = grid.snapping(transform.bounds(of: rect.insetBy(dx: -outset, dy: -outset)))
        let back = Transform(x0: -transform.x0, y0: -transform.y0).then(
            Transform(xx: 1 / transform.xx, yy: 1 / transform.yy))
        let snapped = back.bounds(of: pixels)
        return min(snapped.width, snapped.height) > 2 * outset ? Path(snapped.insetBy(dx: outset, dy: outset)) : path
    }

    /// Shrinks a barcode about its centre until each module is a whole number of pixels, unless it is at a slant.
    func align(_ grid: ModuleGrid, in frame: CGRect, context: Context) {
        let old = context.transform
        let scale = hypot(old.xx, old.yx)
        let isSlanted = min(abs(old.xx), abs(old.yx)) >= 1e-6 * scale
        // A page is stretched by a fraction of a pixel, which must not cost a module a whole one.
        let pixels = (grid.module * scale * 1.005).rounded(.down)
        if pixels < (isSlanted ? 3 : 2) || pixels * 1.005 < grid.leastModule * scale {
            faults.append(
                Diagnostic(.code, "\(grid.name) has too few pixels to scan; make it larger, or raise the resolution"))
        }
        guard pixels >= 1, !isSlanted else { return }
        // A square code is read at its modules' centres, so it keeps its size, and each edge goes to the nearest pixel.
        if !grid.isLinear, grid.module * scale >= 2.5 {
            return cairo_set_antialias(context.cairo, CAIRO_ANTIALIAS_NONE)
        }
        let whole: (CGFloat) -> CGFloat = { ($0 / scale).rounded() * pixels / grid.module }
        var new = Transform(xx: whole(old.xx), yx: whole(old.yx), xy: whole(old.xy), yy: whole(old.yy))
        let center = CGPoint(x: frame.midX, y: frame.midY)
        let (wanted, reached, corner) = (old.apply(to: center), new.apply(to: center), new.apply(to: frame.origin))
        new.x0 = (corner.x + wanted.x - reached.x).rounded() - corner.x
        new.y0 = (corner.y + wanted.y - reached.y).rounded() - corner.y
        context.transform = new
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
            let corner = CGPoint(x: PixelGrid.snapped(exact.minX), y: PixelGrid.snapped(exact.minY))
            extent = CGSize(
                width: max(1, PixelGrid.snapped(exact.maxX) - corner.x),
                height: max(1, PixelGrid.snapped(exact.maxY) - corner.y))
            frame = CGRect(origin: corner, size: extent)
            context.transform = .identity
        }
        let size = pixels(for: file, wanted: file.orientation.upright(extent))
        let bitmap = try cache.value(for: "pixels \(file.identity) \(size)") {
            () throws(Diagnostic) in
            let bitmap = try file.bitmap(size: size)
            return (bitmap, bitmap.byteCount)
        }

        let surface = bitmap.makeSurface()
        context.add(Path(context.visiblePart(of: frame, margin: 1) ?? .zero))
        context.transform = file.orientation.map(from: CGSize(width: size.width, height: size.height), to: frame).then(
            context.transform)
        cairo_set_source_surface(context.cairo, surface.pointer, 0, 0)
        cairo_pattern_set_extend(cairo_get_source(context.cairo), CAIRO_EXTEND_PAD)
        cairo_fill(context.cairo)
    }

    private func pixels(for file: PictureFile, wanted: CGSize) -> PixelSize {
        let stored = file.isVector ? 0 : file.storedSize.width * file.storedSize.height
        let capped = CGSize(width: min(wanted.width, Self.longestSide), height: min(wanted.height, Self.longestSide))
        let factor = min(
            1, (max(stored, CGFloat(Self.largestEnlargement)) / (capped.width * capped.height)).squareRoot())
        return PixelSize(capped.width * factor, capped.height * factor)
    }

    /// Returns `false` for text that Cairo should draw itself: turned, stretched, coloured, very large, or thickened, which a
    /// mask's stretched drawing would get wrong.
    func draw(_ run: GlyphRun, in context: Context) -> Bool {
        let transform = context.transform
        guard transform.isUpright, abs(transform.xx / transform.yy - 1) < 0.02,
            let typeface = run.typeface as? CairoTypeface, !typeface.hasColor,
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
