import Foundation

/// A picture file's format, known by its content.
enum PictureFormat {
    case png, jpeg, webp, svg

    private static let unsupported: [(offset: Int, signature: [UInt8], name: String)] = [
        (0, Array("GIF8".utf8), "GIF"), (0, Array("BM".utf8), "BMP"), (0, [0x49, 0x49, 0x2A, 0], "TIFF"),
        (0, [0x4D, 0x4D, 0, 0x2A], "TIFF"), (0, Array("%PDF".utf8), "PDF"), (0, Array("8BPS".utf8), "Photoshop"),
        (0, Array("%!PS".utf8), "PostScript"), (0, [0xFF, 0x0A], "JPEG XL"), (4, Array("JXL ".utf8), "JPEG XL"),
        (4, Array("jP  ".utf8), "JPEG 2000"), (4, Array("ftypavi".utf8), "AVIF"), (4, Array("ftyphe".utf8), "HEIC"),
        (4, Array("ftypmif1".utf8), "HEIC"), (4, Array("ftypmsf1".utf8), "HEIC"), (0, [0, 0, 1, 0], "ICO"),
    ]

    /// The file name extensions that are looked for. Those of unsupported formats are found in order to say so.
    static let extensions: Set<String> = [
        "png", "jpg", "jpeg", "jpe", "jfif", "webp", "svg", "heic", "heif", "avif", "gif", "bmp", "tif", "tiff", "jxl",
        "psd",
    ]

    init(of data: Data) throws(CodecFailure) {
        let head = Array(data.prefix(16))
        let has: ([UInt8], Int) -> Bool = { head.dropFirst($1).starts(with: $0) }
        if has([0x89, 0x50, 0x4E, 0x47], 0) {
            self = .png
        } else if has([0xFF, 0xD8, 0xFF], 0) {
            self = .jpeg
        } else if has(Array("WEBP".utf8), 8) {
            self = .webp
        } else if let known = Self.unsupported.first(where: { has($0.signature, $0.offset) }) {
            throw CodecFailure("it is in the \(known.name) format; save it as JPEG, PNG, WebP or SVG")
        } else if data.prefix(16 << 10).contains("<svg".utf8) {
            self = .svg
        } else {
            throw CodecFailure(data.isEmpty ? "the file is empty" : "it is not a PNG, JPEG, WebP or SVG file")
        }
    }
}
