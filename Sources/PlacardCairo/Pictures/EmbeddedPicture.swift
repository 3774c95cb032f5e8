import CGraphics
import Foundation
import PlacardLayout

/// A raster picture in the form in which a PDF or an SVG stores it.
final class EmbeddedPicture: Picture, @unchecked Sendable {
    let file: PictureFile
    /// That of the whole picture.
    private let size: PixelSize
    private let crop: PictureCrop?
    /// The pixels that are stored, which may be a few more than the crop's.
    private let window: CGRect
    private let identity: String
    /// One of the two is set, or both.
    private let jpeg: NSData?
    private let pixels: Bitmap?
    private let cutOut: Locked<CutOut?> = Locked(nil)

    var name: String { file.name }
    var pixelSize: CGSize { file.pixelSize }
    var scale: CGFloat { file.scale }
    var isVector: Bool { false }

    var byteCount: Int { (jpeg?.length ?? 0) + (pixels.map { $0.byteCount * ($0.raw.has_alpha ? 9 : 4) / 4 } ?? 0) }

    /// If it `keepsPixels`, it looks right even where Cairo gives up vectors and draws the page itself.
    init(_ file: PictureFile, size: PixelSize, crop: PictureCrop?, identity: String, keepsPixels: Bool)
        throws(Diagnostic)
    {
        self.file = file
        self.size = size
        self.crop = crop
        self.identity = identity
        let isFullSize = size == PixelSize(file.storedSize.width, file.storedSize.height)
        if isFullSize, file.isPortable, !keepsPixels, let crop, crop.isRectangle,
            let part = try file.croppedJPEG(to: crop.window)
        {
            (jpeg, window, pixels) = (part.jpeg, part.window, nil)
            return
        }
        window = crop?.window ?? CGRect(x: 0, y: 0, width: size.width, height: size.height)
        if isFullSize, crop == nil, file.isPortable {
            jpeg = try file.strippedJPEG()
            pixels = keepsPixels ? try file.bitmap(size: size) : nil
            return
        }
        let whole = try file.bitmap(size: size)
        let bitmap = try file.naming { () throws(CodecFailure) in try crop?.apply(to: whole) ?? whole }
        let suitsJPEG =
            !bitmap.raw.has_alpha && file.isPhoto && bitmap.size.area > 4096
            && (!isFullSize || file.isLossy || file.format == .webp)
        jpeg = try file.naming { () throws(CodecFailure) in
            suitsJPEG ? NSData(data: try bitmap.jpeg(hasFullChroma: isFullSize && crop != nil)) : nil
        }
        pixels = suitsJPEG && !keepsPixels ? nil : bitmap
    }

    /// Leaves the context changed.
    func draw(in frame: CGRect, context: Context, isPDF: Bool) throws(Diagnostic) {
        let placed = Transform(unitSquareTo: window).then(map(to: frame))
        guard let shown = context.visiblePart(of: placed.bounds(of: .unitSquare), margin: 1) else { return }
        let (surface, extent) = makeSurface()
        context.add(Path(shown))
        context.transform = Transform(xx: 1 / extent.width, yy: 1 / extent.height).then(placed).then(context.transform)
        guard isPDF, let pixels, pixels.raw.has_alpha else {
            cairo_set_source_surface(context.cairo, surface.pointer, 0, 0)
            return cairo_fill(context.cairo)
        }
        var parts = cutOut.withLock { $0 }
        if parts == nil { parts = try file.naming { () throws(CodecFailure) in try CutOut(pixels) } }
        cutOut.withLock { $0 = parts }
        cairo_new_path(context.cairo)
        parts?.paint(in: context, identity: identity)
    }

    /// For an effect that draws the file itself into pixels.
    func clipToWhatIsKept(in frame: CGRect, context: Context) {
        guard let crop else { return }
        let outer = context.transform
        context.transform = map(to: frame).then(outer)
        context.add(crop.outline)
        context.transform = outer
        cairo_set_fill_rule(context.cairo, CAIRO_FILL_RULE_EVEN_ODD)
        cairo_clip(context.cairo)
    }

    private func map(to frame: CGRect) -> Transform {
        file.orientation.map(from: CGSize(width: size.width, height: size.height), to: frame)
    }

    /// A surface for Cairo to embed, and its size in its own pixels.
    private func makeSurface() -> (surface: Surface, size: CGSize) {
        let result =
            pixels.map { (surface: $0.makeSurface(), size: CGSize(width: $0.size.width, height: $0.size.height)) }
            ?? standIn()
        if let jpeg { result.surface.attach(jpeg, as: CAIRO_MIME_TYPE_JPEG) }
        result.surface.identify(as: identity)
        return result
    }

    /// Cairo embeds an attached JPEG in place of its surface's pixels, so a small surface saves decoding it.
    /// It is magenta, so that a test would see it if it ever showed.
    private func standIn() -> (surface: Surface, size: CGSize) {
        let surface = Surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, 16, 16))
        let context = Context(surface)
        cairo_set_source_rgb(context.cairo, 1, 0, 1)
        cairo_paint(context.cairo)
        return (surface, CGSize(width: 16, height: 16))
    }
}
