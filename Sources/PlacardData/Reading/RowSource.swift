/// A record as its parser leaves it. A fault here costs this record alone.
struct Row {
    let content: Result<Fields, Diagnostic>
    let line: Int
    /// Its key, in an object keyed by id.
    var key: String?
}

/// A format's parser, seen as a stream of records.
protocol RowSource: AnyObject {
    /// How far into the file the rows so far reach.
    var bytesGiven: Int { get }
    /// Where they end, if that is not the size of the file.
    var size: Int? { get }
    /// Those of a table so far, which a page shows unasked; `nil` for JSON.
    var listedColumns: [Conventions.Column]? { get }
    /// What the user should know of the rows so far.
    var notes: [Diagnostic] { get }

    /// Throws when nothing further can be read.
    func next() throws(Diagnostic) -> Row?
}

extension RowSource {
    var size: Int? { nil }
    var listedColumns: [Conventions.Column]? { nil }
    var notes: [Diagnostic] { [] }
}

extension TextSource {
    /// A JSON value as a record.
    func row(_ value: Value, line: Int) -> Row {
        guard let fields = value.fields else {
            return Row(content: .failure(fault("a record must be an object, in braces", line: line)), line: line)
        }
        let fits = fields.extent.bytes <= Limits.recordBytes
        return Row(content: fits ? .success(fields) : .failure(tooLarge(line: line)), line: line)
    }
}
