/// A reader whose first records can be looked at before they are taken.
package final class RecordFeed {
    private static let sampleSize: Int = 1000

    package let reader: RecordReader
    private var readAhead: ArraySlice<Record> = []

    package init(_ reader: RecordReader) { self.reader = reader }

    /// The first records, which show a template what fields there are. `next()` still returns them.
    func sample() throws -> [Record] {
        while readAhead.count < Self.sampleSize, let record = try reader.next() { readAhead.append(record) }
        return Array(readAhead)
    }

    func next() throws -> Record? { try readAhead.popFirst() ?? reader.next() }
}
