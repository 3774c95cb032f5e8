/// Where a table keeps its times: in one column, or in one of dates and one of times of day.
struct TimeColumns {
    let columns: [String]

    init(column: String?, reader: RecordReader, records: RecordList) throws(Diagnostic) {
        let sample = records.prefix(200)
        let candidates = reader.fieldNames.compactMap { name -> (name: String, hasDay: Bool, hasTime: Bool)? in
            let filled = sample.filter { $0[name] != nil }
            let kinds = filled.compactMap { try? $0.field(name).timeParts }
            guard 2 * kinds.count > filled.count else { return nil }
            let hasDay = kinds.contains(where: \.day)
            // Exports often write a bare date with a time of 00:00:00.
            let isBare = hasDay && sample.allSatisfy { (try? $0.field(name).statedTime())?.seconds ?? 0 == 0 }
            return (name, hasDay, !isBare)
        }
        let days = candidates.filter { !$0.hasTime }.map(\.name)
        let times = candidates.filter { !$0.hasDay }.map(\.name)
        let chosen = column ?? (reader.conventions.options.columns["time"] == nil ? nil : "time")
        if let chosen {
            columns =
                days.count == 1 && times.contains { $0.fieldKey == chosen.fieldKey } ? [days[0], chosen] : [chosen]
        } else if candidates.count == 1 || candidates.count == 2 && days.count == 1 && times.count == 1 {
            columns = candidates.count == 1 ? [candidates[0].name] : days + times
        } else {
            // Where no row can be read, that is the cause.
            if records.allSatisfy(\.fieldNames.isEmpty) { _ = try records[0].root }
            let found =
                candidates.isEmpty
                ? "no column holds dates such as 2025-12-31 or times such as 18:30"
                : "\(candidates.map(\.name.quoted).joined(separator: " and ")) all hold dates"
            throw Diagnostic(.missingColumn, found, file: reader.conventions.fileName).hinting(.chooseTimeColumn)
        }
    }

    func statedTime(of record: Record) throws(Diagnostic) -> StatedTime {
        let field = try record.field(columns[0])
        guard let first = try field.statedTime() else { throw field.fault("is empty, and every event needs a time") }
        guard columns.count == 2 else { return first }
        return try record.field(columns[1]).statedTime()?.on(first.day)
            ?? StatedTime(day: first.day, seconds: nil, offset: nil)
    }
}
