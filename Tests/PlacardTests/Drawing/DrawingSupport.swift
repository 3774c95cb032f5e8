import Foundation
import Placard
import Testing

/// Shared, because loading fonts is most of a small test's time.
let drawingRenderer = Renderer()

/// Pictures whose four quarters have known colours.
enum Quarters {
    /// Upper left, upper right, lower left, lower right.
    static let colors = [[200, 60, 50], [70, 170, 80], [60, 80, 190], [220, 200, 90]]

    /// The start of an ImageMagick command that draws one.
    static func command(width: Int = 96, height: Int = 64) -> String {
        let tiles = colors.map { "'xc:rgb(\($0[0]),\($0[1]),\($0[2]))'" }
        return "convert -size \(width / 2)x\(height / 2) \\( \(tiles[0]) \(tiles[1]) +append \\) "
            + "\\( \(tiles[2]) \(tiles[3]) +append \\) -append +repage -depth 8"
    }

    static func picture(_ options: String = "", as format: String) throws -> Data {
        let box = try Sandbox()
        let encoder = ["heic": "heif-enc -q 95 picture.png -o", "avif": "avifenc -s 10 --min 0 --max 8 picture.png"][
            format]
        // heif-enc misreads a palette.
        let source = encoder == nil ? "picture.\(format)" : "picture.png"
        let kind = encoder == nil ? "" : "-define png:format=png24"
        try box.output(of: "\(command()) -quality 95 \(kind) \(options) \(source)")
        if let encoder { try box.output(of: "\(encoder) picture.\(format)") }
        return try box.read("picture.\(format)")
    }
}

extension Pixels {
    var quarterColors: [[Int]] { [(1, 1), (3, 1), (1, 3), (3, 3)].map { self[width * $0 / 4, height * $1 / 4] } }

    func showsQuarters(_ colors: [[Int]] = Quarters.colors, tolerance: Int = 6) -> Bool {
        zip(quarterColors, colors).allSatisfy { zip($0, $1).allSatisfy { abs($0 - $1) <= tolerance } }
    }

    /// Whether the surface that stands in for an undecoded JPEG can be seen.
    var showsStandIn: Bool {
        stride(from: 0, to: bytes.count, by: 4).contains {
            bytes[$0] > 200 && bytes[$0 + 1] < 40 && bytes[$0 + 2] > 200
        }
    }
}

extension Sandbox {
    /// Writes `drawn.png`, `drawn.pdf` or the like, and returns its warnings.
    @discardableResult
    func draw(
        _ view: some View, as format: OutputFormat, width: CGFloat? = nil, renderer: Renderer = drawingRenderer,
        options: RenderOptions = RenderOptions()
    ) throws -> [Diagnostic] {
        let rendering =
            switch format {
            case .png: try renderer.png(view, width: width, options: options)
            case .pdf: try renderer.pdf(view, width: width, options: options)
            case .svg: try renderer.svg(view, width: width, options: options)
            case .jpeg: try renderer.jpeg(view, width: width, options: options)
            case .webp: try renderer.webp(view, width: width, options: options)
            }
        try write(rendering.data, to: "drawn.\(format)")
        return rendering.diagnostics
    }

    /// A view at two pixels to the point, as an independent reader of the format shows it.
    func drawnPixels(
        _ view: some View, as format: OutputFormat, renderer: Renderer = drawingRenderer,
        options: RenderOptions = RenderOptions()
    ) throws -> Pixels {
        try draw(view, as: format, renderer: renderer, options: options)
        if format == .pdf { return try pixels(ofPDF: "drawn.pdf") }
        if format == .svg { try output(of: "rsvg-convert -d 144 -p 144 drawn.svg -o drawn.svg.png") }
        return try pixels(of: format == .svg ? "drawn.svg.png" : "drawn.\(format)")
    }

    /// The rows of one of Poppler's tables, as words.
    func popplerRows(_ command: String) throws -> [[String]] {
        try output(of: command).split(separator: "\n").dropFirst(2).map { $0.split(separator: " ").map(String.init) }
    }

    /// The peak signal-to-noise ratio of two pictures, in decibels.
    func psnr(_ first: String, _ second: String) throws -> Double {
        let text = try run("compare -alpha off -metric PSNR \(first) \(second) null:").errors
        return try #require(Double(text), "\(text)")
    }
}

extension Data {
    /// A JPEG with an EXIF block that holds an orientation and a latitude, an XMP block, a comment and a trailer.
    /// All but the orientation contain the word SECRET.
    func withCameraMetadata(orientation: UInt8) -> Data {
        let first: [UInt8] = [0, 2, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0]
        let pointer: [UInt8] = [0x88, 0x25, 0, 4, 0, 0, 0, 1, 0, 0, 0, 38, 0, 0, 0, 0]
        let location: [UInt8] = [0, 1, 0, 2, 0, 5, 0, 0, 0, 1, 0, 0, 0, 56, 0, 0, 0, 0]
        let exif = Data("Exif\0\0MM\0*\0\0\0\u{8}".utf8) + Data(first + pointer + location) + Data("SECRET..".utf8)
        let xmp = Data("http://ns.adobe.com/xap/1.0/\0SECRET".utf8)
        var result = Data(prefix(2))
        for (code, body) in [(0xE1, exif), (0xE1, xmp), (0xFE, Data("SECRET".utf8))] as [(UInt8, Data)] {
            result += Data([0xFF, code, 0, UInt8(body.count + 2)]) + body
        }
        return result + dropFirst(2) + Data("SECRET".utf8)
    }
}

extension Image {
    /// At the size of ``Quarters``: one of its pixels to one of the output's.
    var asTile: some View { resizable().frame(width: 48, height: 32) }
}

/// The message of the error that `work` throws, or nothing.
func drawingFailure(_ work: () throws -> some Any) -> String {
    do { _ = try work() } catch { return (error as? Diagnostic)?.message ?? "" }
    return ""
}

/// The kind of the error that `work` throws.
func failureKind(_ work: () throws -> some Any) -> Diagnostic.Kind? {
    do { _ = try work() } catch { return (error as? Diagnostic)?.kind }
    return nil
}

extension RenderOptions {
    static func allowing(_ kinds: Diagnostic.Kind...) -> RenderOptions {
        var options = RenderOptions()
        options.allowed = Set(kinds)
        return options
    }
}
