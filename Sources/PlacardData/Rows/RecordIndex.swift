/// Finds records by their id, or by their first column where they have none.
struct RecordIndex: Sendable {
    private let records: RecordList
    private let positions: [String: [Int]]
    private let keys: Candidates

    init(_ records: RecordList) {
        self.records = records
        var positions: [String: [Int]] = [:]
        for (position, record) in records.enumerated() {
            let hasColumn = record.conventions.options.idColumn != nil
            let id = record.givenID ?? (hasColumn ? nil : record.fieldNames.first.flatMap { record[$0] })
            for key in Set([record.key, id].compactMap { $0?.lowercased() }) {
                positions[key, default: []].append(position)
            }
        }
        self.positions = positions
        keys = Candidates { [positions] in Array(positions.keys) }
    }

    func record(_ key: Field, mayBeMissing: Bool) throws(Diagnostic) -> Operand {
        guard let id = try key.text() else { return .field(key) }
        let matches = positions[id.lowercased()] ?? []
        if matches.isEmpty, mayBeMissing {
            return .field(Field(value: .null, conventions: key.conventions, line: key.line))
        }
        guard matches.count == 1 else {
            let file = records.first?.conventions.fileName ?? "the table"
            let column = records.first?.conventions.options.idColumn.map { ", by its column \($0.quoted)" } ?? ""
            throw matches.isEmpty
                ? key.fault("no record \(id.quoted) in \(file)\(column)").hinting(.nearest(id, among: keys))
                : key.fault("\(file) has \(matches.count) records \(id.quoted)")
        }
        return .field(try records[matches[0]].root)
    }
}
