import CGraphics
import CPictures
import Foundation
import PlacardLayout

/// The effects that no vector format has: they are drawn apart as pixels, and placed as a picture.
extension Painter {
    /// Pixels to the point in a PDF or an SVG, and the most of them in one effect.
    private static let vectorScale: CGFloat = 4
    private static let mostPixels: CGFloat = 16e6

    func paintShadow(of members: [DisplayItem], color: RGBA, radius: CGFloat, offset: CGSize) throws(Diagnostic) {
        let moved = DisplayItem.group(.transform(Transform(x0: offset.width, y0: offset.height)), members)
        let terms = [0, 0, 0, color.red, 0, 0, 0, color.green, 0, 0, 0, color.blue]
        try place([moved], blur: radius, terms: terms, opacity: color.alpha)
    }

    func paintPixels(of members: [DisplayItem], blur: CGFloat, matrix: ColorMatrix?) throws(Diagnostic) {
        try place(members, blur: blur, terms: matrix?.terms, opacity: 1)
        try paint(members.marks)
    }

    private func place(_ members: [DisplayItem], blur: CGFloat, terms: [Double]?, opacity: Double) throws(Diagnostic) {
        let ink = members.inkBounds
        guard !ink.isNull, let area = context.visiblePart(of: ink.grown(by: 3 * blur), margin: 3 * blur) else { return }
        let device = context.transform
        let sharpest = hypot(device.xx, device.yx) * (raster == nil ? Self.vectorScale : 1)
        // A blur of four pixels hides them.
        let scale = min(
            sharpest, 4 / max(blur, 0.01), (Self.mostPixels / (area.width * area.height)).squareRoot(),
            30_000 / max(area.width, area.height))
        let corner = CGPoint(x: (area.minX * scale).rounded(.down), y: (area.minY * scale).rounded(.down))
        let size = PixelSize((area.maxX * scale).rounded(.up) - corner.x, (area.maxY * scale).rounded(.up) - corner.y)
        let bitmap: Bitmap
        do { bitmap = try Bitmap(size: size, hasAlpha: true) } catch {
            throw Diagnostic(.limit, "an effect cannot be drawn: \(error.text)")
        }
        bitmap.fill(with: 0)
        let apart = Context(bitmap.makeSurface())
        apart.transform = Transform(xx: scale, yy: scale, x0: -corner.x, y0: -corner.y)
        let own = raster?.fresh ?? RasterPainter(cache: PictureCache(), masks: GlyphMasks())
        try Painter(context: apart, raster: own).paint(members)
        // What is blurred need not be legible.
        if blur == 0 { raster?.takeFaults(of: own) }
        try cairo_status(apart.cairo).check()
        var pixels = bitmap.raw
        guard pl_blur(&pixels, (blur * scale).native) else {
            throw Diagnostic(.limit, "there is not enough memory for a blur")
        }
        if let terms { pl_recolor(&pixels, terms, opacity) }
        structure?.willDraw(text: false)
        let surface = bitmap.makeSurface()
        context.saving {
            context.transform = Transform(xx: 1 / scale, yy: 1 / scale, x0: corner.x / scale, y0: corner.y / scale)
                .then(device)
            cairo_set_source_surface(context.cairo, surface.pointer, 0, 0)
            context.clip(to: CGRect(x: 0, y: 0, width: size.width, height: size.height))
            cairo_paint(context.cairo)
        }
    }
}
