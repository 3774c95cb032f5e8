import Foundation
import PlacardCairo
import PlacardLayout

/// The kind of file to write.
@nonexhaustive public enum OutputFormat: String, CaseIterable, Sendable {
    /// Vectors, with selectable text.
    case pdf
    /// Pixels.
    case png
    /// Vectors, with text as outlines.
    case svg
    /// Pixels, in a small file with some loss, for the web. Its files end in `.jpg`.
    case jpeg
    /// Pixels, in a smaller file still, which may be transparent.
    case webp

    /// Endings that people try for an output file. They are refused, where another would be taken for a folder's.
    package static let unsupportedExtensions: [String] = ["gif", "tif", "tiff", "html"]
    package static var choices: String { listing(allCases.map(\.rawValue)) }
    package static var extensionChoices: String { listing(allCases.map { "." + $0.pathExtension }) }

    /// Reads a format's name or a file's extension, in any case.
    package init?(named name: some StringProtocol) {
        let name = name.lowercased()
        self.init(rawValue: name == "jpg" ? "jpeg" : name)
    }

    package var pathExtension: String { self == .jpeg ? "jpg" : rawValue }

    /// Whether `quality` applies to it.
    package var isLossy: Bool { self == .jpeg || self == .webp }

    /// What writes it. It throws if the options do not suit it.
    package func writer(with options: RenderOptions) throws(Diagnostic) -> Writer {
        guard (1...100).contains(options.quality) else {
            throw Diagnostic(.output, "the quality must be from 1 to 100")
        }
        switch self {
        case .pdf: return .pdf
        case .svg: return .svg
        case .png: return .raster(.png)
        case .jpeg where options.isTransparent:
            throw Diagnostic(.output, "a JPEG cannot be transparent; write a PNG or a WebP")
        case .jpeg: return .raster(.jpeg(quality: options.quality))
        case .webp: return .raster(.webp(quality: options.quality))
        }
    }

    package enum Writer {
        case pdf, svg
        case raster(RasterFormat)
    }

    private static func listing(_ names: [String]) -> String {
        names.dropLast().joined(separator: ", ") + " or " + names.suffix(1).joined()
    }
}
