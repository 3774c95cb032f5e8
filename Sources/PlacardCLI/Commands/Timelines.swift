import Placard

extension TableItems {
    static func timeline(_ settings: Settings) throws -> TableItems {
        let style = try PageStyle(settings, default: .a4)
        let time = settings.arguments[.time]
        let columns = settings.arguments.list(.columns)
        let feed = try settings.feed(expecting: (columns ?? []) + [time].compactMap { $0 })
        let table = try feed.table()
        var faults = table.faults
        guard table.rows.count > 0 || faults.isEmpty else { return TableItems([], faults: faults) }
        var events: [String?: EventTable] = [:]
        let parts: [(key: String?, rows: RowList)] = table.groups?.map { ($0.key, $0.rows) } ?? [(nil, table.rows)]
        for (key, rows) in parts {
            let own = try EventTable(rows.records, of: feed.reader, time: time, columns: columns) { faults.append($0) }
            if !own.events.isEmpty { events[key] = own }
        }
        guard !events.isEmpty else { return TableItems([], faults: faults) }
        let title = settings.title(keepingDates: !events.values.contains(where: \.hasDates))
        let groups = table.groups?.filter { events[$0.key] != nil }
        let items = items(of: table.rows, groups: groups, name: settings.dataName) { [events] _, key in
            style.sheet(
                events[key].map {
                    TimelineSheet($0, title: [title, key ?? ""].filter { !$0.isEmpty }.joined(separator: ": "))
                })
        }
        return TableItems(items, faults: faults)
    }
}
