import Foundation
import Testing

/// A picture as ImageMagick reads it: straight RGBA.
struct Pixels {
    let width: Int
    let height: Int
    let bytes: [UInt8]

    subscript(x: Int, y: Int) -> [Int] { bytes[(y * width + x) * 4..<(y * width + x + 1) * 4].map(Int.init) }

    /// Whether a pixel is within `tolerance` of a colour, given as RGB or RGBA.
    func has(_ color: [Int], x: Int, y: Int, tolerance: Int = 6) -> Bool {
        zip(self[x, y], color).allSatisfy { abs($0 - $1) <= tolerance }
    }
}

extension Sandbox {
    func pixels(of path: String) throws -> Pixels {
        let result = try run("identify -format '%w %h' '\(path)' >&2 && convert '\(path)' -depth 8 rgba:-")
        let size = result.errors.split(separator: " ").compactMap { Int($0) }
        try #require(result.status == 0 && size.count == 2, "\(result.errors)")
        return Pixels(width: size[0], height: size[1], bytes: Array(result.data))
    }

    /// One page of a PDF as Poppler draws it.
    func pixels(ofPDF path: String, page: Int = 1, dpi: Int = 144) throws -> Pixels {
        try output(of: "pdftoppm -png -singlefile -r \(dpi) -f \(page) -l \(page) '\(path)' '\(path)'")
        return try pixels(of: path + ".png")
    }
}
