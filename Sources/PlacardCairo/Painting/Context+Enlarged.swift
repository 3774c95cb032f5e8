import CGraphics
import Foundation
import PlacardLayout

extension Context {
    /// Records a drawing at `factor` times its size, and paints it into `frame` at its true size.
    ///
    /// Cairo and librsvg make the pixels of emoji and filters at one to the unit, which is 72 dpi in a PDF or an SVG.
    /// Vectors stay vectors. A PDF stores drawings of one `identity` and size once.
    func drawEnlarged(
        by factor: CGFloat, in frame: CGRect, identity: String? = nil, _ draw: (Context) throws(Diagnostic) -> Void
    ) throws(Diagnostic) {
        guard frame.width > 0.001, frame.height > 0.001 else { return }
        let size = PixelSize(min(frame.width * factor, 1e6), min(frame.height * factor, 1e6))
        var extent = cairo_rectangle_t(x: 0, y: 0, width: Double(size.width), height: Double(size.height))
        let recording = Surface(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extent))
        let scale = CGSize(width: extent.width / frame.width, height: extent.height / frame.height)
        let enlarged = Context(recording)
        let bounds = CGRect(x: 0, y: 0, width: size.width, height: size.height)
        enlarged.clip(to: bounds)
        enlarged.transform = Transform(x0: -frame.minX, y0: -frame.minY)
            .then(Transform(xx: scale.width, yy: scale.height))
        try draw(enlarged)
        try cairo_status(enlarged.cairo).check()
        if let identity { recording.identify(as: "\(identity) \(size)") }
        saving {
            transform = Transform(xx: 1 / scale.width, yy: 1 / scale.height, x0: frame.minX, y0: frame.minY)
                .then(transform)
            cairo_set_source_surface(cairo, recording.pointer, 0, 0)
            // A fill would become a pattern in an SVG, which browsers blur.
            clip(to: bounds)
            cairo_paint(cairo)
        }
    }
}
