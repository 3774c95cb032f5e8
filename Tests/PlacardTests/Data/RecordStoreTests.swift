import Testing

@testable import Placard
@testable import PlacardData

/// Many rows are kept by column, and must come out as they went in.
@Suite struct RecordStoreTests {
    private func shown(_ record: Record) -> String {
        let fields = (try? record.content.get()).map { zip($0.names, $0.values).map { "\($0)=\($1)" } }
        return "\(record.line) \(record.position)  \(Array("\(fields ?? ["fault"])".utf8))"
    }

    @Test(arguments: 1...3 as ClosedRange<UInt64>)
    func recordsOfAnyShapeComeOutWhole(seed: UInt64) throws {
        var random = SeededGenerator(state: seed)
        let values = [
            "1", "1.0", #""1""#, "null", #""\u00e9""#, #""e\u0301""#, #""""#, "true", #""a\ud83d""#, #"["x", 2]"#,
        ]
        let lines = (0..<600).map { _ in
            let names = ["a", "b", "c"].shuffled(using: &random).prefix(Int.random(in: 0...3, using: &random))
            return "{"
                + names.map { "\"\($0)\": \(values.randomElement(using: &random) ?? "")" }.joined(separator: ", ") + "}"
        }
        let records = try DataFixture(lines.joined(separator: "\n"), name: "d.jsonl").records()
        let list = RecordList(records)
        #expect(list.column(named: "a") != nil)
        #expect(list.map(shown) == records.map(shown))
        #expect(list.selecting([599, 3, 3]).selecting([1, 0]).map(shown) == [records[3], records[599]].map(shown))
    }

    @Test func aBadCellInALongTableNamesItsOwnLine() {
        let rows = (0..<3000).map { $0 == 2500 ? "a,oops" : "a,\($0 % 7)" }
        let fixture = TemplateFixture(data: "name,n\n" + rows.joined(separator: "\n"))
        let fault = fixture.fault(
            "<Document for='all'><Table in='records'><Column value='n' total='sum'/></Table></Document>")
        #expect(fault?.description.contains(/2502.*oops/) == true, "\(String(describing: fault))")
    }

    @Test func aFieldThatOnlyTheLastRowHasIsKnown() throws {
        let fixture = TemplateFixture(
            data: String(repeating: "{\"a\": 1}\n", count: 400) + #"{"a": 2, "b": {"c": "late"}}"#)
        let lines = try fixture.lines(
            "<Document for='all'><Table in='records'><Column value='a'/><Column value='b.c'/></Table></Document>")
        #expect(lines.last?.last == "2late")
    }
}
