/// The kind of file to write.
@nonexhaustive public enum OutputFormat: String, Sendable {
    /// Vectors, with selectable text.
    case pdf
    /// Pixels.
    case png
    /// Vectors, with text as outlines.
    case svg

    /// Endings that people try for an output file. They are refused, where another would be taken for a folder's.
    package static let unsupportedExtensions: [String] = ["jpg", "jpeg", "webp", "gif", "tif", "tiff", "html"]
}
