import Placard

extension WholeTable {
    static func timeline(_ settings: Settings) throws -> WholeTable {
        let style = try PageStyle(settings, default: .a4)
        let time = settings.arguments[.time]
        let columns = settings.arguments.list(.columns)
        let title = settings.title
        let reader = try settings.feed(expecting: (columns ?? []) + [time].compactMap { $0 }).reader
        var faults: [Diagnostic] = []
        let table = try EventTable(reader, time: time, columns: columns) { faults.append($0) }
        guard !table.events.isEmpty else { return WholeTable(name: settings.dataName, faults: faults, document: nil) }
        return WholeTable(name: settings.dataName, faults: faults) { style.sheet(TimelineSheet(table, title: title)) }
    }
}
