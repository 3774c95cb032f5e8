/// Where a ``Batch`` writes.
@nonexhaustive public enum Destination: Sendable {
    /// A file for each record and format, named by the record's id. Later pages are `id.p2.png` and so on.
    case folder(URL)
    /// A `.pdf` file is a book of all the records. A file of any other format is the one record.
    case file(URL)
    /// A path for each record, with its fields in double braces: `out/{{country}}/{{id}}.png`.
    /// One that ends in a slash is a folder for each record.
    case pattern(String)
    /// A book, or the one record's picture.
    case standardOutput
}

extension Destination {
    package var impliedFormat: OutputFormat? { pathExtension.flatMap(OutputFormat.init(named:)) }

    /// As it is spelt.
    var pathExtension: String? {
        switch self {
        case .file(let url): url.pathExtension
        case .pattern(let pattern):
            pattern.split(separator: ".", omittingEmptySubsequences: false).dropFirst().last.map(String.init)
        case .folder, .standardOutput: nil
        }
    }
}
