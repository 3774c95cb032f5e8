/// What became of a whole batch.
public struct BatchSummary: Sendable {
    /// The number of records that were rendered.
    public internal(set) var renderedCount: Int = 0
    /// The number of records whose files would be the same, or that have no copies.
    public internal(set) var skippedCount: Int = 0
    /// The number of records that failed.
    public internal(set) var failedCount: Int = 0
    /// The number of pages, or of a book's sheets.
    public internal(set) var pageCount: Int = 0
    /// The number of files written, a proof aside.
    public internal(set) var fileCount: Int = 0
    /// The files that were removed, because their records are gone.
    public internal(set) var prunedFiles: [URL] = []
    /// The warnings and errors that belong to no one record.
    public internal(set) var diagnostics: [Diagnostic] = []

    /// False if a fault stopped it before any record.
    package internal(set) var hasStarted: Bool = false

    /// Whether nothing failed.
    public var succeeded: Bool { failedCount == 0 && !diagnostics.contains { $0.severity == .error } }
}
