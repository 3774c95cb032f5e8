import CPictures
import Foundation

/// A picture file's format, known by its content.
enum PictureFormat {
    case png, jpeg, webp, svg
    /// HEIC or AVIF.
    case heif
    case tiff, gif, bmp

    private typealias Signature = (offset: Int, bytes: [UInt8])

    private static let signatures: [(signature: Signature, format: PictureFormat)] =
        [
            ((0, [0x89, 0x50, 0x4E, 0x47]), .png), ((0, [0xFF, 0xD8, 0xFF]), .jpeg), ((8, Array("WEBP".utf8)), .webp),
            ((0, Array("GIF8".utf8)), .gif), ((0, Array("BM".utf8)), .bmp), ((0, Array("II*\0".utf8)), .tiff),
            ((0, Array("MM\0*".utf8)), .tiff), ((0, Array("II+\0".utf8)), .tiff), ((0, Array("MM\0+".utf8)), .tiff),
        ] + ["avi", "he", "mif", "msf1"].map { ((4, Array("ftyp\($0)".utf8)), .heif) }

    private static let unsupported: [(signature: Signature, name: String)] = [
        ((0, Array("%PDF".utf8)), "PDF"), ((0, Array("8BPS".utf8)), "Photoshop"),
        ((0, Array("%!PS".utf8)), "PostScript"),
        ((0, [0xFF, 0x0A]), "JPEG XL"), ((4, Array("JXL ".utf8)), "JPEG XL"), ((4, Array("jP  ".utf8)), "JPEG 2000"),
        ((0, [0, 0, 1, 0]), "ICO"),
    ]

    /// The file name extensions that are looked for. Those of unsupported formats are found in order to say so.
    static let extensions: Set<String> = [
        "png", "jpg", "jpeg", "jpe", "jfif", "webp", "svg", "heic", "heif", "hif", "avif", "gif", "bmp", "tif", "tiff",
        "jxl",
        "psd",
    ]

    init(of data: Data) throws(CodecFailure) {
        let head = Array(data.prefix(16))
        let has: (Signature) -> Bool = { head.dropFirst($0.offset).starts(with: $0.bytes) }
        if let known = Self.signatures.first(where: { has($0.signature) }) {
            self = known.format
        } else if let known = Self.unsupported.first(where: { has($0.signature) }) {
            throw CodecFailure("it is in the \(known.name) format; save it as JPEG, PNG, WebP or SVG")
        } else if data.prefix(16 << 10).contains("<svg".utf8) {
            self = .svg
        } else {
            throw CodecFailure(
                data.isEmpty
                    ? "the file is empty" : "it is not a PNG, JPEG, WebP, HEIC, AVIF, GIF, TIFF, BMP or SVG file")
        }
    }

    /// Whether it wins over a file of the same name in one of the other formats: it is what such a file was converted to.
    var isPreferred: Bool { [.png, .jpeg, .webp, .svg].contains(self) }

    func header(of data: Data) throws(CodecFailure) -> pl_header {
        let read =
            switch self {
            case .png: pl_png_header
            case .jpeg: pl_jpeg_header
            case .heif: pl_heif_header
            case .tiff: pl_tiff_header
            case .gif, .bmp: pl_pixbuf_header
            case .webp: pl_webp_header
            case .svg: throw CodecFailure("it has no pixels")
            }
        var header = pl_header()
        try CodecFailure.check { fault in data.withBytes { read($0, $1, &header, &fault) } }
        guard header.width > 0, header.height > 0 else { throw CodecFailure("it has no pixels") }
        return header
    }

    /// Only a JPEG is reduced by `divisor`, which it may lower.
    func pixels(of data: Data, divisor: inout Int32) throws(CodecFailure) -> Bitmap {
        let bitmap = try decoding(data, divisor: &divisor)
        guard !bitmap.raw.has_spare_bytes else {
            throw CodecFailure(
                "it has bytes left over after its pixels, a sign of damage; look at it, and save it again if it is sound"
            )
        }
        return bitmap
    }

    private func decoding(_ data: Data, divisor: inout Int32) throws(CodecFailure) -> Bitmap {
        try Bitmap { bitmap, fault in
            data.withBytes { bytes, count in
                switch self {
                case .jpeg: pl_jpeg_decode(bytes, count, pl_jpeg_has_fast_path(), &divisor, &bitmap, &fault)
                case .png: pl_png_decode(bytes, count, &bitmap, &fault)
                case .webp: pl_webp_decode(bytes, count, &bitmap, &fault)
                case .heif: pl_heif_decode(bytes, count, &bitmap, &fault)
                case .tiff: pl_tiff_decode(bytes, count, &bitmap, &fault)
                case .gif, .bmp: pl_pixbuf_decode(bytes, count, &bitmap, &fault)
                case .svg: pl_fail(&fault, "it has no pixels")
                }
            }
        }
    }
}
