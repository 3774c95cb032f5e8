import Foundation
import PlacardLayout

/// A finished file.
public struct Rendering: Sendable {
    /// The file's bytes.
    public let data: Data
    /// The warnings. An error is thrown instead.
    public let diagnostics: [Diagnostic]

    package init(data: Data, diagnostics: [Diagnostic]) {
        self.data = data
        self.diagnostics = diagnostics
    }
}

/// A finished file for each page of a document.
public struct PageRenderings: Sendable {
    /// The files' bytes, in order.
    public let pages: [Data]
    /// The warnings. An error is thrown instead.
    public let diagnostics: [Diagnostic]
}
