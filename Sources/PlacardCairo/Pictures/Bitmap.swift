import CGraphics
import CPictures
import Foundation
import PlacardLayout

struct PixelSize: Hashable {
    let width: Int
    let height: Int

    /// The nearest whole pixels, and at least one each way.
    init(_ width: CGFloat, _ height: CGFloat) {
        let whole: (CGFloat) -> Int = { $0 >= 1 ? Int(min($0, 1e9).rounded()) : 1 }
        (self.width, self.height) = (whole(width), whole(height))
    }

    var area: Int { width * height }
    var fitsCairo: Bool { max(width, height) <= Limits.outputSide }
}

/// What a C codec said when it failed.
struct CodecFailure: Error {
    let text: String

    init(_ text: String) { self.text = text }

    /// Reads a C struct that holds nothing but a string.
    init(bytesOf message: some BitwiseCopyable) {
        text = withUnsafeBytes(of: message) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }.trimmed
    }

    static func check(_ call: (inout pl_fault) -> Bool) throws(CodecFailure) {
        var fault = pl_fault()
        guard call(&fault) else { throw CodecFailure(bytesOf: fault) }
    }
}

/// Pixels in Cairo's format. Once they are drawn they never change, so threads may share them.
final class Bitmap: @unchecked Sendable {
    private(set) var raw: pl_bitmap = pl_bitmap()

    init(decoding decode: (inout pl_bitmap, inout pl_fault) -> Bool) throws(CodecFailure) {
        try CodecFailure.check { decode(&raw, &$0) }
    }

    /// The pixels start undefined.
    convenience init(size: PixelSize, hasAlpha: Bool) throws(CodecFailure) {
        try self.init { pl_bitmap_allocate(&$0, Int32(size.width), Int32(size.height), hasAlpha, &$1) }
    }

    deinit { free(raw.pixels) }

    var size: PixelSize { PixelSize(CGFloat(raw.width), CGFloat(raw.height)) }
    var byteCount: Int { size.area * 4 }

    func fill(with byte: UInt8) { raw.pixels?.update(repeating: byte, count: byteCount) }

    /// `extent` is the part that holds the picture; a reduced JPEG's last row and column may be partial.
    func resampled(to target: PixelSize, extent: CGSize) throws(CodecFailure) -> Bitmap {
        guard target != size else { return self }
        let result = try Bitmap(size: target, hasAlpha: raw.has_alpha)
        var source = raw
        try CodecFailure.check { pl_resample(&source, extent.width.native, extent.height.native, &result.raw, &$0) }
        return result
    }

    /// A surface of its own for each use, since Cairo changes a surface's state even to read it.
    func makeSurface() -> Surface {
        let format = raw.has_alpha ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24
        let surface = Surface(
            cairo_image_surface_create_for_data(raw.pixels, format, raw.width, raw.height, raw.width * 4))
        surface.keepAlive(self)
        return surface
    }

    func jpeg() throws(CodecFailure) -> Data {
        var source = raw
        return try Data { pl_jpeg_encode(&source, &$0, &$1) }
    }

    func png(dpi: Double) throws(CodecFailure) -> Data {
        var source = raw
        let density = UInt32(max(1, min(1e9, dpi / 0.0254)).rounded())
        return try Data { pl_png_encode(&source, density, OwnOutput.name, &$0, &$1) }
    }
}

extension Data {
    /// Takes over the bytes that a C codec makes.
    init(encoding encode: (inout pl_bytes, inout pl_fault) -> Bool) throws(CodecFailure) {
        var (output, fault) = (pl_bytes(), pl_fault())
        guard encode(&output, &fault), let bytes = output.bytes else {
            free(output.bytes)
            throw CodecFailure(bytesOf: fault)
        }
        self.init(bytesNoCopy: bytes, count: output.count, deallocator: .free)
    }

    func withBytes<Result>(_ body: (UnsafePointer<UInt8>?, Int) -> Result) -> Result {
        withUnsafeBytes { body($0.bindMemory(to: UInt8.self).baseAddress, $0.count) }
    }
}
