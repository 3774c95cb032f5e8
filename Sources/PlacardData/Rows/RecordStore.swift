/// The contents of many records, in about four bytes to a cell: a text that a column repeats is kept once.
struct RecordStore: RandomAccessCollection, Sendable {
    private struct Entry {
        let line: UInt32
        let position: UInt32
        let shape: UInt32
        let firstCell: UInt32
    }

    /// What rows with the same fields share.
    private struct Shape {
        let header: Fields
        /// For each of a row's values.
        let columns: [Int]
    }

    /// Past these, a column's texts are unlikely to repeat, and looking for them would only cost memory.
    private static let mostKnownTexts: Int = 1 << 16

    private var entries: [Entry] = []
    private var shapes: [Shape] = []
    /// Places in ``values``.
    private var cells: [UInt32] = []
    private var values: [Value] = []
    /// Those that are more than their values: faulty, keyed or with a warning.
    private var irregular: [Int: (row: Row, position: Int)] = [:]
    /// Rows that among them have every name, at any depth, in the order in which the names appear.
    private(set) var specimens: [Int] = []

    private var knownShapes: [[String]: Int] = [:]
    private var columnNumbers: [String: Int] = [:]
    private var knownTexts: [[String: UInt32]] = []
    private var nestedNames: Set<String> = []

    var startIndex: Int { 0 }
    var endIndex: Int { entries.count }
    var headers: [Fields] { shapes.map(\.header) }

    subscript(index: Int) -> Result<Fields, Diagnostic> {
        if let kept = irregular[index] { return kept.row.content }
        let shape = shapes[Int(entries[index].shape)]
        return .success(shape.header.holding(cellRange(of: index).map { values[Int(cells[$0])] }))
    }

    func record(at index: Int, conventions: Conventions) -> Record {
        let kept = irregular[index]
        return Record(
            line: kept?.row.line ?? Int(entries[index].line), position: kept?.position ?? Int(entries[index].position),
            key: kept?.row.key, content: self[index], conventions: conventions)
    }

    /// The number of a row's value, which cells that are typed alike may share. `slots` has its place under each of the
    /// ``headers``.
    func cell(at index: Int, slots: [Int?]) -> (number: Int, header: Int)? {
        let range = cellRange(of: index)
        let header = Int(entries[index].shape)
        guard !range.isEmpty, let slot = slots[header], slot < range.count else { return nil }
        return (Int(cells[range.lowerBound + slot]), header)
    }

    func value(numbered number: Int) -> Value { values[number] }

    func line(at index: Int) -> Int { Int(entries[index].line) }

    mutating func append(_ record: Record) {
        append(Row(content: record.content, line: record.line, key: record.key), position: record.position)
    }

    mutating func append(_ record: Row, position: Int) {
        let firstCell = UInt32(clamping: cells.count)
        guard case .success(let fields) = record.content, record.key == nil,
            Swift.max(record.line, position, cells.count + fields.values.count) < UInt32.max
        else {
            irregular[count] = (record, position)
            specimens.append(count)
            return entries.append(Entry(line: 0, position: 0, shape: 0, firstCell: firstCell))
        }
        let known = (shapes: shapes.count, names: nestedNames.count)
        let shape = shape(of: fields)
        for (value, column) in zip(fields.values, shapes[shape].columns) { cells.append(number(of: value, in: column)) }
        if known != (shapes.count, nestedNames.count) { specimens.append(count) }
        entries.append(
            Entry(
                line: UInt32(clamping: record.line), position: UInt32(clamping: position), shape: UInt32(shape),
                firstCell: firstCell))
    }

    /// Drops what only appending needs.
    mutating func finish() {
        knownShapes = [:]
        knownTexts = []
    }

    private func cellRange(of index: Int) -> Range<Int> {
        Int(entries[index].firstCell)..<(index + 1 < count ? Int(entries[index + 1].firstCell) : cells.count)
    }

    private mutating func shape(of fields: Fields) -> Int {
        if shapes.last?.header.names == fields.names { return shapes.count - 1 }
        if let known = knownShapes[fields.names] { return known }
        for name in fields.names where columnNumbers[name] == nil {
            columnNumbers[name] = knownTexts.count
            knownTexts.append([:])
        }
        knownShapes[fields.names] = shapes.count
        shapes.append(Shape(header: fields.holding([]), columns: fields.names.compactMap { columnNumbers[$0] }))
        return shapes.count - 1
    }

    private mutating func number(of value: Value, in column: Int) -> UInt32 {
        let fresh = UInt32(values.count)
        switch value {
        case .text, .number, .cell:
            let text = value.typedText ?? ""
            if let known = knownTexts[column][text], values[Int(known)].isTyped(like: value) { return known }
            if knownTexts[column].count < Self.mostKnownTexts { knownTexts[column][text] = fresh }
        case .list, .object, .derived: value.collectNames(into: &nestedNames)
        case .null, .computed: break
        }
        values.append(value)
        return fresh
    }
}

extension Value {
    /// Swift's own equality would take an accented letter for the same letter with a combining accent.
    fileprivate func isTyped(like other: Value) -> Bool {
        switch (self, other) {
        case (.text(let first), .text(let second)), (.number(let first), .number(let second)):
            first.utf8.elementsEqual(second.utf8)
        case (.cell(let first), .cell(let second)):
            first.shown == second.shown && first.meaning == second.meaning
        default: false
        }
    }
}
