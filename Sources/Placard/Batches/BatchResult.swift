/// What became of one record.
public struct BatchResult: Sendable {
    /// How a record ended.
    public enum Status: String, Sendable {
        /// It was rendered, perhaps with warnings.
        case ok
        /// Its files were there already.
        case skipped
        /// Nothing was written for it.
        case failed
    }

    /// The record's name.
    public let name: String
    /// How it ended.
    public internal(set) var status: Status = .ok
    /// Its own files. A record in a book has none.
    public internal(set) var files: [URL] = []
    /// The number of its pages.
    public internal(set) var pageCount: Int = 0
    /// Its warnings and errors.
    public internal(set) var diagnostics: [Diagnostic] = []
}

/// What became of a whole batch.
public struct BatchSummary: Sendable {
    /// The number of records that were rendered.
    public internal(set) var renderedCount: Int = 0
    /// The number of records whose files were there already.
    public internal(set) var skippedCount: Int = 0
    /// The number of records that failed.
    public internal(set) var failedCount: Int = 0
    /// The number of pages, or of a book's sheets.
    public internal(set) var pageCount: Int = 0
    /// The number of files written, a proof aside.
    public internal(set) var fileCount: Int = 0
    /// The warnings and errors that belong to no one record.
    public internal(set) var diagnostics: [Diagnostic] = []

    /// Whether nothing failed.
    public var succeeded: Bool { failedCount == 0 && !diagnostics.contains { $0.severity == .error } }
}

/// A result, with what a proof shows of it.
struct Outcome: Sendable {
    var result: BatchResult
    let isAppendix: Bool
    var title: String?
    var thumbnail: Data?
    var bookPage: Int?
}
