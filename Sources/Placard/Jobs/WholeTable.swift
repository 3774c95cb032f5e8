/// All the records of a data file as one item.
package final class WholeTable: ItemSource {
    package let estimatedCount: Int? = 1
    package let faults: [Diagnostic]
    private var item: BatchItem?

    /// `document` is `nil` if no record could be read.
    package init(name: String, faults: [Diagnostic], document: (@Sendable () throws -> Document)?) {
        self.faults = faults
        item = document.map { BatchItem(name: name, document: $0) }
        item?.label = "document \(name)"
    }

    package func next() -> BatchItem? { item.take() }
}
