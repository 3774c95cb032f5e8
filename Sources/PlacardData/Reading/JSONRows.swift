import PlacardLayout

/// A record as its parser leaves it. A fault here costs this record alone.
struct Row {
    let content: Result<Fields, Diagnostic>
    let line: Int
    /// Its key, in an object keyed by id.
    var key: String?
}

protocol RowSource: AnyObject {
    /// Throws when nothing further can be read.
    func next() throws(Diagnostic) -> Row?
}

extension TextSource {
    fileprivate func row(_ value: Value, line: Int) -> Row {
        let content = value.fields.map(Result<Fields, Diagnostic>.success)
        return Row(content: content ?? .failure(fault("a record must be an object, in braces", line: line)), line: line)
    }
}

/// JSON Lines: one object on each line.
final class JSONLineRows: RowSource {
    private let source: TextSource

    init(_ source: TextSource) { self.source = source }

    /// Whether the first line is a whole object, and more follows.
    static func fits(_ source: TextSource) throws(Diagnostic) -> Bool {
        let pieces = try source.peek(300).drop { $0.firstVisibleByte == nil }
        let first = pieces.prefix { $0.line == pieces.first?.line }
        guard first.first?.firstVisibleByte == UInt8(ascii: "{"),
            pieces.dropFirst(first.count).contains(where: { $0.firstVisibleByte != nil })
        else { return false }
        return (try? JSONParser.value(of: first.flatMap(\.bytes))) != nil
    }

    func next() throws(Diagnostic) -> Row? {
        while let first = try source.next() {
            var (bytes, last) = (Array(first.bytes), first)
            while !last.endsLine, let piece = try source.next() {
                guard bytes.count <= Limits.recordBytes else { throw source.tooLarge(line: first.line) }
                bytes += piece.bytes
                last = piece
            }
            guard bytes.contains(where: { $0 > 0x20 }) else { continue }
            do {
                return source.row(try JSONParser.value(of: bytes), line: first.line)
            } catch {
                return Row(
                    content: .failure(source.fault(error.message, line: first.line, kind: error.kind)), line: first.line
                )
            }
        }
        return nil
    }
}

/// One JSON value: an array of records, an object of records keyed by id, an object around one array, or one record.
final class JSONRows: RowSource {
    private let source: TextSource
    private let expectedFields: [String]
    private let parser: JSONParser = JSONParser(streamsArray: true)
    private var rows: ArraySlice<Row> = []
    private var line: Int = 1
    private var isAtEnd: Bool = false

    init(_ source: TextSource, expectedFields: [String]) {
        (self.source, self.expectedFields) = (source, expectedFields)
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
            rows =
                parser.finished.flatMap {
                    parser.sawArray ? [source.row($0.value, line: $0.line)] : records(in: $0.value, line: $0.line)
                }[...]
            parser.finished = []
        }
        return rows.popFirst()
    }

    private func records(in value: Value, line: Int) -> [Row] {
        guard let fields = value.fields else { return [source.row(value, line: line)] }
        let lines = parser.memberLines
        let isRecord = expectedFields.contains { !fields.indices(of: $0).isEmpty }
        let keyed = fields.values.compactMap(\.fields)
        // An id may happen to be spelled like a field, so what lies inside counts for more.
        let holdsRecords =
            keyed.first.map { first in expectedFields.contains { !first.indices(of: $0).isEmpty } } ?? false
        if keyed.count == fields.values.count, holdsRecords || !isRecord {
            let numbers = fields.names.compactMap { Int($0) }
            let order = keyed.indices.sorted {
                numbers.count == keyed.count ? numbers[$0] < numbers[$1] : fields.names[$0] < fields.names[$1]
            }
            return order.map { index in
                var record = keyed[index]
                if record.indices(of: "id").isEmpty { record.append(.text(fields.names[index]), named: "id") }
                return Row(content: .success(record), line: lines[index], key: fields.names[index])
            }
        }
        let lists = fields.values.compactMap { value -> [Value]? in
            if case .list(let items) = value, items.first?.fields != nil { items } else { nil }
        }
        guard !isRecord, lists.count == 1 else { return [source.row(value, line: line)] }
        return lists[0].enumerated().map { source.row($1, line: lines.count == lists[0].count ? lines[$0] : line) }
    }
}
