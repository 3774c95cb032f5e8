/// The records of a data file, as a batch takes them.
package protocol ItemSource: AnyObject {
    var estimatedCount: Int? { get }
    /// What is wrong with the data as a whole.
    var faults: [Diagnostic] { get }

    func next() throws -> BatchItem?
}

extension Batch {
    /// Renders a source's items. A fault of the data as a whole stops it before the first, unless it keeps going.
    package func run(_ source: any ItemSource, onResult: (BatchResult) -> Void) -> BatchSummary {
        run(despite: source.faults, next: source.next, onResult: onResult)
    }
}
