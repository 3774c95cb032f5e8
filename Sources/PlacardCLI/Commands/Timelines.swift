import Placard

extension WholeTable {
    static func timeline(_ settings: Settings) throws -> WholeTable {
        let style = try PageStyle(settings, default: .a4)
        let time = settings.arguments[.time]
        let columns = settings.arguments.list(.columns)
        let title = settings.title
        let reader = try RecordReader(
            path: settings.dataPath, options: settings.reading,
            expectedFields: (columns ?? []) + [time].compactMap { $0 })
        var faults: [Diagnostic] = []
        let table = try EventTable(reader, time: time, columns: columns) { faults.append($0) }
        guard !table.events.isEmpty else { return WholeTable(settings, faults: faults, document: nil) }
        return WholeTable(settings, faults: faults) { style.sheet(TimelineSheet(table, title: title)) }
    }
}
