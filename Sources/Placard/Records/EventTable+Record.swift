extension EventTable {
    /// Reads any table that has a column of dates or times.
    ///
    /// Times are shown at their own offsets, unless the reader's options have a time zone.
    ///
    /// - Parameters:
    ///   - reader: The table.
    ///   - time: The column of times. If `nil`, the table must have just one.
    ///   - columns: The columns to show. If `nil`, all the others.
    ///   - onFault: Hears of each row that cannot be read. If it returns, the row is left out.
    public init(
        _ reader: RecordReader, time: String? = nil, columns: [String]? = nil,
        onFault: (Diagnostic) throws -> Void = { throw $0 }
    ) throws {
        let records = try reader.records()
        let file = reader.conventions.fileName
        guard !records.isEmpty else { throw Diagnostic.error(.data, "there are no records", file: file) }
        try reader.checkMappedColumns()
        for name in (columns ?? []) + [time].compactMap({ $0 }) where !reader.hasField(name) {
            throw Diagnostic.error(
                .missingColumn, "there is no column \(name.quoted)\(name.suggestionOrChoices(from: reader.fieldNames))",
                file: file)
        }
        let clock = try Clock(column: time, reader: reader, records: records)
        for name in clock.columns where Moment.parts(of: name, locale: reader.conventions.options.locale) != nil {
            throw Diagnostic.error(
                .missingColumn, "the first row holds \(name.quoted), not a column's name; add a row of headers",
                file: file)
        }
        let mapped = reader.conventions.options.columns
        let others = reader.fieldNames.filter { name in
            !clock.columns.contains { (mapped[$0] ?? $0).fieldKey == name.fieldKey }
        }
        // A column that is mapped to a field goes by that field's name, so that any column can be the status.
        let shown = (columns ?? others).map { name in
            mapped.sorted(by: <).first { $0.value.fieldKey == name.fieldKey }?.key ?? name
        }
        self.init(columns: shown, events: [])
        let moments = records.map { record in Result { () throws(Diagnostic) in try clock.moment(of: record) } }
        let known = moments.compactMap { try? $0.get() }
        (hasDates, hasTimes) = (known.contains { $0.day != nil }, known.contains { $0.seconds != nil })
        let offsets = Set(known.compactMap(\.offset))
        for (record, moment) in zip(records, moments) {
            do {
                let field = try record.field(clock.columns[clock.columns.count - 1])
                let moment = try moment.get()
                guard moment.day != nil || !hasDates else { throw field.fault("has no date, though other rows have") }
                let zone = try Self.zone(for: moment, among: offsets, field: field)
                let cells = try shown.map { try record.field($0).flattenedText() }
                events.append(Event(time: try field.instant(of: moment, in: zone), timeZone: zone, cells: cells))
            } catch {
                try onFault(.wrapping(error))
            }
        }
    }

    private static func zone(for moment: Moment, among offsets: Set<Int>, field: Field) throws(Diagnostic) -> TimeZone {
        if let chosen = field.conventions.options.timeZone { return chosen }
        guard moment.offset != nil || offsets.count <= 1 else {
            throw field.fault(
                "has no offset, and the other rows have several; say which zone it is in with --time-zone")
        }
        return TimeZone(secondsFromGMT: moment.offset ?? offsets.first ?? 0) ?? .gmt
    }
}

/// Where a table keeps its times: in one column, or in one of dates and one of times of day.
private struct Clock {
    let columns: [String]

    init(column: String?, reader: RecordReader, records: [Record]) throws(Diagnostic) {
        let sample = records.prefix(200)
        let candidates = reader.fieldNames.compactMap { name -> (name: String, hasDay: Bool, hasTime: Bool)? in
            let texts = sample.compactMap { $0[name] }
            let kinds = texts.compactMap { Moment.parts(of: $0, locale: reader.conventions.options.locale) }
            guard 2 * kinds.count > texts.count else { return nil }
            let hasDay = kinds.contains(where: \.day)
            // Exports often write a bare date with a time of 00:00:00.
            let isBare = hasDay && sample.allSatisfy { (try? $0.field(name).moment())?.seconds ?? 0 == 0 }
            return (name, hasDay, !isBare)
        }
        let (days, times) = (
            candidates.filter { !$0.hasTime }.map(\.name), candidates.filter { !$0.hasDay }.map(\.name)
        )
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
            throw .error(.missingColumn, "\(found); name the one to use with --time", file: reader.conventions.fileName)
        }
    }

    func moment(of record: Record) throws(Diagnostic) -> Moment {
        var moments: [Moment] = []
        for column in columns {
            let field = try record.field(column)
            guard let moment = try field.moment() else { throw field.fault("is empty, and every event needs a time") }
            moments.append(moment)
        }
        return moments.count == 1 ? moments[0] : moments[1].on(moments[0].day)
    }
}
