import Placard

/// An item for each record of a data file.
final class RecordItems: ItemSource {
    private static let sampleSize: Int = 1000

    private let reader: RecordReader
    private let schema: Schema
    private let noun: String
    private var readAhead: ArraySlice<Record> = []
    private var count: Int = 0
    var makeItem: (Record, _ fallbackName: String) -> BatchItem
    var inputs: [String]

    var estimatedCount: Int? { reader.estimatedCount }
    var faults: [Diagnostic] { schema.warnings(after: reader) }
    var faultsAreFinal: Bool { reader.isAtEnd }

    init(_ settings: Settings, schema: Schema, noun: String, item: @escaping (Record, String) -> BatchItem) throws {
        reader = try RecordReader(path: settings.dataPath, options: settings.reading, expectedFields: schema.fields)
        self.schema = schema
        self.noun = noun
        makeItem = item
        inputs = [settings.dataPath]
        try schema.check(reader)
    }

    /// The first records, which show a template what fields there are. `next()` still returns them.
    func sample() throws -> [Record] {
        while readAhead.count < Self.sampleSize, let record = try reader.next() { readAhead.append(record) }
        return Array(readAhead)
    }

    func next() throws -> BatchItem? {
        guard let record = try readAhead.popFirst() ?? reader.next() else { return nil }
        count += 1
        var item = makeItem(record, record.id ?? "record-\(count)")
        item.label = record.id == nil ? "record \(count)" : "\(noun) \(item.alias ?? item.name)"
        return item
    }
}

extension RecordReader {
    convenience init(path: String, options: ReadingOptions, expectedFields: [String]) throws(Diagnostic) {
        try self.init(
            path: path, name: path == "-" ? "standard input" : path, options: options, expectedFields: expectedFields)
    }
}
