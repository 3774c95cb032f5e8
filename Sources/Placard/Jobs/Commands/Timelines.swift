extension TableItems {
    static func timeline(_ run: JobRun) throws -> TableItems {
        let job = run.job
        let style = try PageStyle(run.job, default: .a4)
        let time = job.arguments[.time]
        let columns = job.arguments.list(.columns)
        let feed = try run.feed(expecting: (columns ?? []) + [time].compactMap { $0 })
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
        let title = job.title(keepingDates: !events.values.contains(where: \.hasDates))
        let groups = table.groups?.filter { events[$0.key] != nil }
        let items = items(of: table.rows, groups: groups, name: job.dataName) { [events] _, key in
            style.sheet(
                events[key].map {
                    TimelineSheet($0, title: [title, key ?? ""].filter { !$0.isEmpty }.joined(separator: ": "))
                })
        }
        return TableItems(items, faults: faults)
    }
}
