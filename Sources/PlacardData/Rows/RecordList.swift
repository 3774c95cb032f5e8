/// Records in order. Many are kept in a ``RecordStore``, and each is made as it is asked for.
package struct RecordList: RandomAccessCollection, Sendable {
    /// One field of all the records, read without making them.
    struct Column {
        fileprivate let store: RecordStore
        fileprivate let rows: [Int]?
        fileprivate let slots: [Int?]
        /// For each of the store's headers, the field as any row under it gives it.
        fileprivate let models: [Field?]

        /// Rows of one key have the same value. `nil` for a row that must be read as a record.
        func key(at position: Int) -> Int? { store.cell(at: rows?[position] ?? position, slots: slots)?.number }

        func field(at position: Int) -> Field? {
            let row = rows?[position] ?? position
            return store.cell(at: row, slots: slots).flatMap {
                try? models[$0.header]?.holding(store.value(numbered: $0.number), onLine: store.line(at: row))
                    .unwrapped()
            }
        }
    }

    private final class Shelf: Sendable {
        let store: RecordStore
        let conventions: Conventions

        init(_ store: RecordStore, conventions: Conventions) {
            self.store = store
            self.conventions = conventions
        }
    }

    private enum Source {
        case whole([Record])
        /// `rows` is `nil` for all, in their order.
        case stored(Shelf, rows: [Int]?)
    }

    /// Fewer are not worth storing.
    private static let fewestStored: Int = 256

    private let source: Source

    package init(_ records: [Record]) {
        guard records.count >= Self.fewestStored, records.allSatisfy({ $0.conventions === records[0].conventions })
        else {
            self.init(source: .whole(records))
            return
        }
        var store = RecordStore()
        for record in records { store.append(record) }
        store.finish()
        self.init(store, conventions: records[0].conventions)
    }

    init(_ store: RecordStore, conventions: Conventions) {
        source = .stored(Shelf(store, conventions: conventions), rows: nil)
    }

    private init(source: Source) { self.source = source }

    package var startIndex: Int { 0 }

    package var endIndex: Int {
        switch source {
        case .whole(let records): records.count
        case .stored(let shelf, let rows): rows?.count ?? shelf.store.count
        }
    }

    package subscript(position: Int) -> Record {
        switch source {
        case .whole(let records): records[position]
        case .stored(let shelf, let rows):
            shelf.store.record(at: rows?[position] ?? position, conventions: shelf.conventions)
        }
    }

    /// Some that among them have all the names, faults and warnings that the whole list has.
    package var specimens: [Record] {
        guard case .stored(let shelf, nil) = source else { return Array(self) }
        return shelf.store.specimens.map { self[$0] }
    }

    func selecting(_ positions: [Int]) -> RecordList {
        switch source {
        case .whole(let records): RecordList(source: .whole(positions.map { records[$0] }))
        case .stored(let shelf, let rows):
            RecordList(source: .stored(shelf, rows: rows.map { rows in positions.map { rows[$0] } } ?? positions))
        }
    }

    /// One list after another, if all are chosen from one store, or from none.
    static func joining(_ lists: [RecordList]) -> RecordList? {
        var whole: [Record] = []
        var stored: (shelf: Shelf, rows: [Int])?
        for list in lists {
            switch list.source {
            case .whole(let records): whole += records
            case .stored(let shelf, let rows):
                if stored == nil { stored = (shelf, []) }
                guard stored?.shelf === shelf else { return nil }
                stored?.rows += rows ?? Array(0..<shelf.store.count)
            }
        }
        guard let stored else {
            return whole.allSatisfy { $0.conventions === whole[0].conventions }
                ? RecordList(source: .whole(whole)) : nil
        }
        return whole.isEmpty ? RecordList(source: .stored(stored.shelf, rows: stored.rows)) : nil
    }

    func column(named name: String) -> Column? {
        guard case .stored(let shelf, let rows) = source else { return nil }
        let headers = shelf.store.headers
        // In a file whose rows all differ in their fields, this would cost more than it saves.
        guard count >= Swift.max(RowList.fewestRemembered, headers.count) else { return nil }
        let models = headers.map { header in
            try? Field(value: .object(header), conventions: shelf.conventions, line: nil).existingMember(name)
        }
        let slots = zip(headers, models).map {
            $1 == nil ? nil : $0.match(for: shelf.conventions.column(for: name))?.first
        }
        return Column(store: shelf.store, rows: rows, slots: slots, models: models)
    }
}
