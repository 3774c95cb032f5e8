import Placard
import Testing

/// A data file in memory.
struct DataFixture {
    var data: Data
    var name = "data"
    var options = ReadingOptions()
    var expected: [String] = []

    init(_ text: String, name: String = "data", expected: [String] = []) {
        (data, self.name, self.expected) = (Data(text.utf8), name, expected)
    }

    init(bytes: [UInt8]) { data = Data(bytes) }

    /// A table with one column, `x`.
    init(cells: String...) { self.init("n,x\n" + cells.map { "1,\"\($0.replacing("\"", with: "\"\""))\"\n" }.joined()) }

    func with(_ change: (inout ReadingOptions) -> Void) -> DataFixture {
        var copy = self
        change(&copy.options)
        return copy
    }

    func reader() throws -> RecordReader {
        try RecordReader(data: data, name: name, options: options, expectedFields: expected)
    }

    func records() throws -> [Record] { try reader().records() }
    func first() throws -> Record { try #require(try records().first) }
    func x() throws -> Field { try first().field("x") }
    func column(_ name: String) throws -> [String?] { try records().map { try $0.field(name).text() } }
}

func expectDataFault(
    _ words: String, sourceLocation: SourceLocation = #_sourceLocation, _ body: () throws -> Any?
) {
    do {
        let result = try body()
        Issue.record("expected \(words), but read \(String(describing: result))", sourceLocation: sourceLocation)
    } catch {
        #expect(error is Diagnostic && "\(error)".contains(words), "\(error)", sourceLocation: sourceLocation)
    }
}
