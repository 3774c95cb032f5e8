import Placard

/// A whole table as one item.
final class TimelineItems: ItemSource {
    let inputs: [String]
    let estimatedCount: Int? = 1
    let faultsAreFinal: Bool = true
    private(set) var faults: [Diagnostic] = []
    private var item: BatchItem?

    init(_ settings: Settings) throws {
        inputs = [settings.dataPath]
        let style = try PageStyle(settings, default: .a4)
        let (time, columns, title) = (settings.arguments[.time], settings.arguments.list(.columns), settings.title)
        let reader = try RecordReader(
            path: settings.dataPath, options: settings.reading,
            expectedFields: (columns ?? []) + [time].compactMap { $0 })
        let table = try EventTable(reader, time: time, columns: columns) { faults.append($0) }
        guard !table.events.isEmpty else { return }
        item = BatchItem(name: settings.dataName) { style.sheet(TimelineSheet(table, title: title)) }
    }

    func next() -> BatchItem? { item.take() }
}
