import CGraphics
import CPictures
import Foundation

/// A picture with transparency, as a PDF stores it: its colours apart from its mask.
///
/// Readers smooth the two separately, so the colour of unseen pixels shows at the edge. Cairo would store them
/// black; here they take the colour of the nearest pixel that is seen.
final class CutOut: @unchecked Sendable {
    private let colors: Bitmap
    private let mask: UnsafeMutablePointer<UInt8>
    private let maskStride: Int32

    init(_ picture: Bitmap) throws(CodecFailure) {
        colors = try Bitmap(size: picture.size, hasAlpha: false)
        maskStride = cairo_format_stride_for_width(CAIRO_FORMAT_A8, picture.raw.width)
        mask = .allocate(capacity: Int(maskStride) * picture.size.height)
        var source = picture.raw
        pl_separate_alpha(&source, colors.raw.pixels, mask, Int(maskStride))
    }

    deinit { mask.deallocate() }

    /// One unit of the context is one pixel.
    func paint(in context: Context, identity: String) {
        let source = colors.makeSurface()
        let shape = Surface(
            cairo_image_surface_create_for_data(mask, CAIRO_FORMAT_A8, colors.raw.width, colors.raw.height, maskStride))
        shape.keepAlive(self)
        source.identify(as: "colors \(identity)")
        shape.identify(as: "mask \(identity)")
        cairo_set_source_surface(context.cairo, source.pointer, 0, 0)
        cairo_mask_surface(context.cairo, shape.pointer, 0, 0)
    }
}
