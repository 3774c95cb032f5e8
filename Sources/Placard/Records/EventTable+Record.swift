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
        try self.init(reader.records(after: []) { _ in }, of: reader, time: time, columns: columns, onFault: onFault)
    }

    /// `records` are some of those that `reader` has read.
    package init(
        _ records: RecordList, of reader: RecordReader, time: String?, columns: [String]?,
        onFault: (Diagnostic) throws -> Void
    ) throws {
        let file = reader.conventions.fileName
        guard !records.isEmpty else { throw Diagnostic(.data, "there are no records", file: file) }
        try reader.checkMappedColumns()
        for name in (columns ?? []) + [time].compactMap({ $0 }) where try !reader.hasField(anyOf: [name]) {
            throw Diagnostic(
                .missingColumn, "there is no column \(name.quoted)\(name.suggestionOrChoices(from: reader.fieldNames))",
                file: file)
        }
        let clock = try TimeColumns(column: time, reader: reader, records: records)
        for name in clock.columns where StatedTime.parts(of: name, locale: reader.conventions.options.wordLocale) != nil
        {
            throw Diagnostic(
                .missingColumn, "the first row holds \(name.quoted), not a column's name; add a row of headers",
                file: file)
        }
        let mapped = reader.conventions.options.columns
        let listed = Conventions.columns(of: reader.conventions, orElse: reader.fieldNames)
        let others = listed.map(\.name).filter { name in
            !clock.columns.contains { (mapped[$0] ?? $0).fieldKey == name.fieldKey }
        }
        // A column that is mapped to a field goes by that field's name, so that any column can be the status.
        let shown = (columns ?? others).map { name in
            mapped.sorted(by: <).first { $0.value.fieldKey == name.fieldKey }?.key ?? name
        }
        self.init(columns: shown.map(listed.title), events: [])
        let statedTimes = records.map { record in Result { () throws(Diagnostic) in try clock.statedTime(of: record) } }
        let known = statedTimes.compactMap { try? $0.get() }
        hasDates = known.contains { $0.day != nil }
        hasTimes = known.contains { $0.seconds != nil }
        let offsets = Set(known.compactMap(\.offset))
        var untimed: [Field] = []
        defer { faults = untimed.prefix(1).map { $0.faultOfMidnight(count: untimed.count) } }
        for (record, stated) in zip(records, statedTimes) {
            do {
                let field = try record.field(clock.columns[clock.columns.count - 1])
                let stated = try stated.get()
                guard stated.day != nil || !hasDates else { throw field.fault("has no date, though other rows have") }
                let zone = try Self.zone(for: stated, among: offsets, field: field)
                let cells = try shown.map { try record.field($0).flattenedText() }
                events.append(Event(time: try field.instant(of: stated, in: zone), timeZone: zone, cells: cells))
                if hasTimes, stated.seconds == nil { untimed.append(field) }
            } catch {
                try onFault(.wrapping(error))
            }
        }
    }

    private static func zone(for stated: StatedTime, among offsets: Set<Int>, field: Field) throws(Diagnostic)
        -> TimeZone
    {
        if let chosen = field.conventions.options.timeZone { return chosen }
        guard stated.offset != nil || offsets.count <= 1 else {
            throw field.fault(
                "has no offset, and the other rows have several"
            ).hinting(.chooseTimeZone)
        }
        return TimeZone(secondsFromGMT: stated.offset ?? offsets.first ?? 0) ?? .gmt
    }
}
