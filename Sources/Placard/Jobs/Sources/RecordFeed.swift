/// The chosen records of a reader, whose first can be looked at before they are taken.
package final class RecordFeed {
    private static let sampleSize: Int = 1000

    package let reader: RecordReader
    package var chooser: RowChooser?
    /// Hears how many records are read, where all must be before any is used.
    package var onProgress: (Int) -> Void = { _ in }
    private(set) var derivation: Derivation?
    private var readAhead: ArraySlice<Record> = []
    /// What is left of the records, where they all had to be read first.
    private var chosen: (rows: Slice<RecordList>, failed: ArraySlice<Record>)?
    private var hasKeptAny: Bool = false
    /// What stopped the reading ahead, which is thrown once the records before it are taken.
    private var pendingFault: (any Error)?

    package init(_ reader: RecordReader) { self.reader = reader }

    /// The first records, which show a template what fields there are. `next()` still returns them.
    package func sample() throws -> [Record] {
        if let pendingFault { throw pendingFault }
        while readAhead.count < Self.sampleSize, let record = try reader.next() { readAhead.append(record) }
        return Array(readAhead)
    }

    /// The same, as far as the file can be read.
    package func readableSample() -> [Record] {
        do { return try sample() } catch {
            pendingFault = error
            return Array(readAhead)
        }
    }

    /// Gives further fields to all the records, those of the sample too.
    func derive(by derivation: Derivation) {
        readAhead = readAhead.map(derivation.applied)[...]
        reader.derive(by: derivation)
        self.derivation = derivation
    }

    /// A record that cannot be tested is returned as one that cannot be read.
    func next() throws -> Record? {
        guard let chooser else { return try nextRead() }
        guard chooser.streams else {
            if chosen == nil {
                let table = try table()
                chosen = (table.rows.records[...], table.failed[...])
            }
            return chosen?.rows.popFirst() ?? chosen?.failed.popFirst()
        }
        var hasRead = false
        while let record = try nextRead() {
            hasRead = true
            do { guard try chooser.keeps(record) else { continue } } catch let fault as Diagnostic
                where fault.line != nil
            {
                return kept(record.failing(with: fault))
            }
            return kept(record)
        }
        guard hasKeptAny || !hasRead else { throw noneChosen(.data) }
        return nil
    }

    /// Throws if the filter leaves no record. With `allowingNone`, an unsplit table gets a warning instead. A record
    /// for which `check` throws counts as one that cannot be read.
    package func table(allowingNone isAllowed: Bool = false, check: ((Record) throws -> Void)? = nil) throws -> Table {
        if let pendingFault { throw pendingFault }
        let all = try reader.records(after: Array(readAhead), progress: onProgress)
        readAhead = []
        var failed: [Record] = []
        let chooser = try chooser ?? RowChooser(RecordQuery(), columns: [], data: TemplateData())
        let whole = RowList(all)
        let rows = try chooser.chosen(from: whole, check: check) { failed.append($0.failing(with: $1)) }
        let isEmptied = rows.count == 0 && failed.isEmpty && !all.isEmpty
        guard !isEmptied || isAllowed && chooser.splitting == nil else { throw noneChosen(.data) }
        let sample = all.specimens
        let faults = failed.compactMap(\.fault) + (isEmptied ? [noneChosen(.look)] : [])
        return Table(
            sample: sample, all: whole, rows: rows, groups: try chooser.groups(of: rows), failed: failed, faults: faults
        )
    }

    package struct Table {
        /// Records of the file, chosen or not, that among them have all its fields.
        package let sample: [Record]
        /// Every row of the file, chosen or not.
        let all: RowList
        package let rows: RowList
        /// `nil` unless it is split.
        package let groups: [RowChooser.Group]?
        package let failed: [Record]
        package var faults: [Diagnostic]

        /// Whether there is nothing to make a document of.
        package var isUnusable: Bool { rows.count == 0 && (sample.isEmpty || !failed.isEmpty) }
    }

    private func noneChosen(_ kind: Diagnostic.Kind) -> Diagnostic {
        Diagnostic(kind, "no record passes the filter", file: reader.conventions.fileName)
    }

    private func nextRead() throws -> Record? {
        if let record = readAhead.popFirst() { return record }
        if let pendingFault { throw pendingFault }
        return try reader.next()
    }

    private func kept(_ record: Record) -> Record {
        hasKeptAny = true
        return record
    }
}
