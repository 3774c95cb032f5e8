import CGraphics
import COnDemand
import CPictures
import Foundation
import PlacardLayout

/// A picture whose header has been read. Its pixels are decoded when a size for them is known.
final class PictureFile: Picture {
    enum Source {
        case path(String)
        case data(Data)
    }

    let name: String
    let scale: CGFloat
    /// Differs between pictures, and between versions of one file.
    let identity: String
    let format: PictureFormat
    /// Before orientation.
    let storedSize: CGSize
    let orientation: Orientation
    /// Whether a JPEG can go into a PDF undecoded.
    let isPortable: Bool
    /// Whether JPEG would suit it: it is lossy already, or compresses as badly as a photograph does.
    let isPhoto: Bool
    private let source: Source

    var pixelSize: CGSize { orientation.upright(storedSize) }
    var isVector: Bool { format == .svg }

    init(_ source: Source, name: String, identity: String, scale: CGFloat) throws(Diagnostic) {
        self.source = source
        self.name = name
        self.identity = identity
        var header = pl_header(width: 0, height: 0, orientation: 1, is_lossy: false, is_portable: false)
        do {
            let data = try Self.read(source)
            format = try PictureFormat(of: data)
            if format == .svg {
                storedSize = try Self.svgSize(of: data)
            } else {
                let read = format == .png ? pl_png_header : format == .jpeg ? pl_jpeg_header : pl_webp_header
                try CodecFailure.check { fault in data.withBytes { read($0, $1, &header, &fault) } }
                storedSize = CGSize(width: Int(header.width), height: Int(header.height))
            }
            isPhoto = header.is_lossy || CGFloat(data.count) > storedSize.width * storedSize.height * 0.6
        } catch {
            throw Self.diagnostic(for: error, name: name)
        }
        // A CSS pixel is three quarters of a point.
        self.scale = format == .svg ? 4 / 3 : scale
        orientation = Orientation(exif: Int(header.orientation))
        isPortable = header.is_portable
        guard format == .svg || storedSize.width * storedSize.height <= CGFloat(Limits.picturePixels) else {
            throw .error(
                .limit,
                "picture \(name.quoted) has \(header.width) x \(header.height) pixels, and the most is "
                    + "\(Limits.picturePixels / 1_000_000) megapixels; save a smaller copy")
        }
    }

    /// The pixels at exactly `size`, still in their stored orientation.
    func bitmap(size: PixelSize) throws(Diagnostic) -> Bitmap {
        try reading { data throws(CodecFailure) in
            if format == .svg {
                let bitmap = try Bitmap(size: size, hasAlpha: true)
                bitmap.fill(with: 0)
                let context = Context(bitmap.makeSurface())
                cairo_scale(
                    context.cairo, Double(size.width) / storedSize.width.native,
                    Double(size.height) / storedSize.height.native)
                try drawSVG(data, in: context)
                return bitmap
            }
            // Only these three reductions have vector code in libjpeg-turbo.
            let reduction = min(storedSize.width / CGFloat(size.width), storedSize.height / CGFloat(size.height))
            // At an eighth it skips the detail that would reveal a fine pattern, so that one waits for twice the need.
            var divisor: Int32 = format != .jpeg || reduction < 2 ? 1 : reduction < 4 ? 2 : reduction < 16 ? 4 : 8
            let decoded = try Bitmap { bitmap, fault in
                data.withBytes { bytes, count in
                    format == .jpeg
                        ? pl_jpeg_decode(bytes, count, &divisor, &bitmap, &fault)
                        : (format == .png ? pl_png_decode : pl_webp_decode)(bytes, count, &bitmap, &fault)
                }
            }
            return try decoded.resampled(
                to: size,
                extent: CGSize(width: storedSize.width / CGFloat(divisor), height: storedSize.height / CGFloat(divisor))
            )
        }
    }

    /// What decoding showed that is no reason to refuse it.
    func warnings(about bitmap: Bitmap) -> [Diagnostic] {
        guard bitmap.raw.has_spare_bytes else { return [] }
        return [
            .warning(
                .picture,
                "picture \(name.quoted) has bytes left over after its pixels, which often means damage; look at it, and save it again if it is sound"
            )
        ]
    }

    /// The JPEG without its EXIF, XMP and other metadata.
    func strippedJPEG() throws(Diagnostic) -> NSData {
        try reading { data throws(CodecFailure) in
            let stripped = try madeBytes { output, fault in data.withBytes { pl_jpeg_strip($0, $1, &output, &fault) } }
            return NSData(bytesNoCopy: stripped.start, length: stripped.count, freeWhenDone: true)
        }
    }

    /// Draws an SVG at its stored size.
    func drawVectors(in context: Context) throws(Diagnostic) {
        try reading { data throws(CodecFailure) in try drawSVG(data, in: context) }
    }

    /// Reads the file afresh, so that a document of many pictures holds none of their bytes.
    func reading<Result>(_ use: (Data) throws(CodecFailure) -> Result) throws(Diagnostic) -> Result {
        do { return try use(Self.read(source)) } catch { throw Self.diagnostic(for: error, name: name) }
    }

    private func drawSVG(_ data: Data, in context: Context) throws(CodecFailure) {
        var complaint = pl_complaint()
        let target = UnsafeMutableRawPointer(context.cairo)
        guard
            data.withoutSVGLinks.withBytes({
                pl_svg_draw($0, $1, target, storedSize.width.native, storedSize.height.native, &complaint)
            })
        else {
            throw CodecFailure(bytesOf: complaint)
        }
    }

    private static func svgSize(of data: Data) throws(CodecFailure) -> CGSize {
        var width = 0.0
        var height = 0.0
        var complaint = pl_complaint()
        guard data.withBytes({ pl_svg_size($0, $1, &width, &height, &complaint) }) else {
            throw CodecFailure(bytesOf: complaint)
        }
        guard width > 0, height > 0, (width * height).isFinite else { throw CodecFailure("its size is zero") }
        return CGSize(width: width, height: height)
    }

    private static func read(_ source: Source) throws(CodecFailure) -> Data {
        switch source {
        case .data(let data): return data
        case .path(let path):
            do { return try Data(contentsOf: URL(filePath: path, directoryHint: .notDirectory)) } catch {
                throw CodecFailure(error.localizedDescription)
            }
        }
    }

    private static func diagnostic(for failure: CodecFailure, name: String) -> Diagnostic {
        .error(.picture, "picture \(name.quoted) cannot be used: \(failure.text)")
    }
}
