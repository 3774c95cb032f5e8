import CGraphics
import Foundation
import PlacardLayout

/// A raster picture in the form in which a PDF or an SVG stores it.
final class EmbeddedPicture: Picture, @unchecked Sendable {
    private enum Content {
        case jpeg(NSData)
        case pixels(Bitmap)
    }

    let file: PictureFile
    let warnings: [Diagnostic]
    private let size: PixelSize
    private let content: Content
    private let cutOut: Locked<CutOut?> = Locked(nil)

    var name: String { file.name }
    var pixelSize: CGSize { file.pixelSize }
    var scale: CGFloat { file.scale }
    var isVector: Bool { false }

    var byteCount: Int {
        switch content {
        case .jpeg(let data): data.length
        case .pixels(let bitmap): bitmap.byteCount * (bitmap.raw.has_alpha ? 9 : 4) / 4
        }
    }

    init(_ file: PictureFile, size: PixelSize) throws(Diagnostic) {
        self.file = file
        self.size = size
        let isWhole = size == PixelSize(file.storedSize.width, file.storedSize.height)
        if isWhole, file.isPortable {
            content = .jpeg(try file.strippedJPEG())
            warnings = []
            return
        }
        let bitmap = try file.bitmap(size: size)
        warnings = file.warnings(about: bitmap)
        guard !bitmap.raw.has_alpha, file.isPhoto, !isWhole || file.isLossy || file.format == .webp, size.area > 4096
        else {
            content = .pixels(bitmap)
            return
        }
        do { content = .jpeg(NSData(data: try bitmap.jpeg())) } catch {
            throw .error(.picture, "picture \(file.name.quoted) cannot be reduced: \(error.text)")
        }
    }

    /// Leaves the context changed.
    func draw(in frame: CGRect, context: Context, isPDF: Bool) throws(Diagnostic) {
        guard let shown = context.visiblePart(of: frame, margin: 1) else { return }
        let (surface, extent) = makeSurface()
        context.add(Path(shown))
        context.transform = file.orientation.map(from: extent, to: frame).then(context.transform)
        guard isPDF, case .pixels(let bitmap) = content, bitmap.raw.has_alpha else {
            cairo_set_source_surface(context.cairo, surface.pointer, 0, 0)
            return cairo_fill(context.cairo)
        }
        var parts = cutOut.withLock { $0 }
        if parts == nil { parts = try file.naming { () throws(CodecFailure) in try CutOut(bitmap) } }
        cutOut.withLock { $0 = parts }
        cairo_new_path(context.cairo)
        parts?.paint(in: context, identity: "\(file.identity) \(size)")
    }

    /// A surface for Cairo to embed, and its size in its own pixels.
    private func makeSurface() -> (surface: Surface, size: CGSize) {
        let result: (surface: Surface, size: CGSize)
        switch content {
        case .pixels(let bitmap):
            result = (bitmap.makeSurface(), CGSize(width: size.width, height: size.height))
        case .jpeg(let data):
            result = standIn()
            result.surface.attach(data, as: CAIRO_MIME_TYPE_JPEG)
        }
        result.surface.identify(as: "\(file.identity) \(size)")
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
