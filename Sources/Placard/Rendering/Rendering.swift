/// A finished file.
public struct Rendering: Sendable {
    /// The file's bytes.
    public let data: Data
    /// The warnings. An error is thrown instead.
    public let diagnostics: [Diagnostic]
}

/// A finished file for each page of a document.
public struct PageRenderings: Sendable {
    /// The files' bytes, in order.
    public let pages: [Data]
    /// The warnings. An error is thrown instead.
    public let diagnostics: [Diagnostic]
}

/// A view's size, and where the views inside it lie.
public struct MeasuredLayout {
    /// The size that the view answered.
    public let size: CGSize
    /// The warnings that drawing it would give.
    public let diagnostics: [Diagnostic]
    let frames: [AnyHashable: CGRect]

    /// The frame of the first view marked `.id(id)`, from the root's upper left corner.
    public func frame(id: some Hashable) -> CGRect? { frames[id] }
}

/// The kind of file to write.
public enum OutputFormat: String, Sendable {
    /// Vectors, with selectable text.
    case pdf
    /// Pixels.
    case png
    /// Vectors, with text as outlines.
    case svg
}
