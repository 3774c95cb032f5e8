/// One JSON value: an array of records, an object of records keyed by id, objects around either, or one record.
final class JSONRows: RowSource {
    private let source: TextSource
    /// The key of the list to read, where an object has several.
    private let listName: String?
    private let expectedFields: [String]
    private let parser: JSONParser = JSONParser(streamsArray: true)
    private var rows: ArraySlice<Row> = []
    private var line: Int = 1
    private var isAtEnd: Bool = false

    var bytesGiven: Int { source.bytesGiven }

    init(_ source: TextSource, listName: String?, expectedFields: [String]) {
        self.listName = listName
        self.source = source
        self.expectedFields = expectedFields
    }

    func next() throws(Diagnostic) -> Row? {
        while rows.isEmpty, !isAtEnd {
            let piece = try source.next()
            line = piece?.line ?? line
            isAtEnd = piece == nil
            do {
                if let piece { try parser.feed(piece.bytes, line: line) } else { try parser.finish() }
            } catch {
                throw source.fault(error.message, line: line, kind: error.kind)
            }
            guard parser.pendingBytes <= Limits.recordBytes else { throw source.tooLarge(line: line) }
            if let listName, parser.sawArray || !parser.finished.isEmpty {
                rows = try list(named: listName)[...]
            } else {
                rows =
                    parser.finished.flatMap {
                        parser.sawArray ? [source.row($0.value, line: $0.line)] : records(in: $0.value, line: $0.line)
                    }[...]
            }
            parser.finished = []
        }
        return rows.popFirst()
    }

    private func records(in value: Value, line: Int) -> [Row] {
        value.fields.flatMap(collection) ?? [source.row(value, line: line)]
    }

    /// The records under a key, or under a path of keys with points between them. The last key alone will do, if it is the only one.
    private func list(named name: String) throws(Diagnostic) -> [Row] {
        guard !parser.sawArray, let root = parser.finished.first?.value.fields else {
            throw Diagnostic(
                .data, "this file is one list, so it has no list \(name.quoted) to choose", file: source.name)
        }
        var found: [(keys: [String], value: Value)] = []
        func search(_ fields: Fields, under keys: [String]) {
            for (key, value) in zip(fields.names, fields.values) {
                if case .list = value { found.append((keys + [key], value)) }
                guard let inner = value.fields, keys.count < 2 else { continue }
                found.append((keys + [key], value))
                search(inner, under: keys + [key])
            }
        }
        search(root, under: [])
        let whole = found.filter { $0.keys.joined(separator: ".").lowercased() == name.lowercased() }
        let matches = whole.isEmpty ? found.filter { $0.keys.last?.lowercased() == name.lowercased() } : whole
        guard matches.count == 1 else {
            let paths = (matches.isEmpty ? found.filter { $0.value.fields == nil } : matches).map {
                $0.keys.joined(separator: ".")
            }
            let problem = matches.isEmpty ? "there is no list \(name.quoted)" : "several lists are named \(name.quoted)"
            throw Diagnostic(
                .data, problem + (matches.isEmpty ? name : "").suggestionOrChoices(from: paths), file: source.name)
        }
        guard case .list(let items) = matches[0].value else {
            return records(in: matches[0].value, line: root.extent.line)
        }
        return items.map { source.row($0, line: $0.fields?.extent.line ?? root.extent.line) }
    }

    private func knownCount(_ fields: Fields) -> Int { expectedFields.count { fields.has($0) } }

    /// The records inside an object; `nil` if it is a record itself.
    private func collection(in fields: Fields) -> [Row]? {
        let known = knownCount(fields)
        let keyed = fields.values.compactMap(\.fields)
        let isKeyed = keyed.count == fields.values.count
        // An id may happen to be spelled like a field, so what lies inside counts for more.
        if isKeyed, keyed.first.map(knownCount) ?? 0 > 0 { return rows(keyed, under: fields.names) }
        let expected = Set(expectedFields.map(\.fieldKey))
        let wrapped = zip(fields.names, fields.values).compactMap { name, value -> (rows: [Row], known: Int)? in
            guard !expected.contains(name.fieldKey), let rows = members(of: value, line: fields.extent.line),
                let first = try? rows.first?.content.get()
            else { return nil }
            // The id that a key supplies is no sign of a record.
            return (rows, knownCount(first) - (rows[0].key != nil && expected.contains("id") ? 1 : 0))
        }
        // A wrapper may have a name or an id of its own, but its records have more of the fields.
        let most = wrapped.map(\.known).max()
        let best = wrapped.filter { $0.known > known && $0.known == most }
        if best.count == 1 { return best[0].rows }
        guard known == 0 else { return nil }
        if isKeyed { return rows(keyed, under: fields.names) }
        let lists = fields.values.filter { if case .list(let items) = $0 { items.first?.fields != nil } else { false } }
        return lists.count == 1 ? members(of: lists[0], line: fields.extent.line) : nil
    }

    private func members(of value: Value, line: Int) -> [Row]? {
        guard case .list(let items) = value else { return value.fields.flatMap(collection) }
        return items.first?.fields == nil ? nil : items.map { source.row($0, line: $0.fields?.extent.line ?? line) }
    }

    private func rows(_ records: [Fields], under keys: [String]) -> [Row] {
        let numbers = keys.compactMap { Int($0) }
        let order = keys.indices.sorted {
            numbers.count == keys.count ? numbers[$0] < numbers[$1] : keys[$0] < keys[$1]
        }
        return order.map { index in
            var record = records[index]
            if !record.has("id") { record.append(.text(keys[index]), named: "id") }
            var row = source.row(.object(record), line: record.extent.line)
            row.key = keys[index]
            return row
        }
    }
}
