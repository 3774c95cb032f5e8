import Placard

/// All the records of a data file as one item.
final class WholeTable: ItemSource {
    let inputs: [String]
    let estimatedCount: Int? = 1
    let faults: [Diagnostic]
    let faultsAreFinal: Bool = true
    private var item: BatchItem?

    /// `document` is `nil` if no record could be read.
    init(_ settings: Settings, faults: [Diagnostic], document: (@Sendable () throws -> Document)?) {
        inputs = [settings.dataPath]
        self.faults = faults
        item = document.map { BatchItem(name: settings.dataName, document: $0) }
        item?.label = "document \(settings.dataName)"
    }

    func next() -> BatchItem? { item.take() }
}
