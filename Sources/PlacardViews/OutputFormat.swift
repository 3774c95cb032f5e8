/// The kind of file to write.
@nonexhaustive public enum OutputFormat: String, Sendable {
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
    package static let choices: String = "pdf, png, svg, jpeg or webp"

    /// Reads a format's name or a file's extension, in any case.
    package init?(named name: some StringProtocol) {
        let name = name.lowercased()
        self.init(rawValue: name == "jpg" ? "jpeg" : name)
    }

    package var pathExtension: String { self == .jpeg ? "jpg" : rawValue }
}
