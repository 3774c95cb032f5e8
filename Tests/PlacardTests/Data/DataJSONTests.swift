import Placard
import Testing

struct DataJSONTests {
    static let a = #"{"name": "A", "size": 1}"#, b = #"{"Name": "B", "size": "2"}"#

    @Test(arguments: [
        "[\n\(a),\n\(b)]", "\u{FEFF}[\r\n\(a),\r\n\(b)]\r\n", "\n\(a)\n\(b)\n\n", "{\n\"a\": \(a),\n\"name\": \(b)}",
        "{\"count\": 2, \"items\": [\n\(a),\n\(b)]}", "{\"name\": \"List\", \"items\": [\n\(a),\n\(b)]}",
        "{\"data\": {\"items\": [\n\(a),\n\(b)]}}", "{\"items\": {\n\"a\": \(a),\n\"b\": \(b)}}",
        "{\"links\": [{\"to\": 1}], \"items\": [\n\(a),\n\(b)]}",
    ])
    func everyFormGivesTheSameRecordsAndLines(text: String) throws {
        let file = DataFixture(text, expected: ["id", "name", "size"])
        #expect(try file.column("name") == ["A", "B"])
        #expect(try file.column("size") == ["1", "2"])
        #expect(try file.records().map(\.line) == [2, 3])
    }

    @Test(arguments: [
        #"{"name": "A"}"#, #"{"name": "A", "lifts": [{"name": "L"}]}"#,
        #"{"name": "A", "lifts": {"l": {"name": "L"}}}"#,
        #"{"name": "A", "crew": [{"id": 1, "name": "B"}]}"#,
    ])
    func oneRecordIsNotTakenForAWrapper(text: String) throws {
        #expect(try DataFixture(text, expected: ["id", "name", "crew"]).column("name") == ["A"])
    }

    @Test func keysAreSortedAndBecomeIDs() throws {
        #expect(try DataFixture(#"{"11": {"n": 1}, "8": {"n": 2}}"#).column("id") == ["8", "11"])
        #expect(try DataFixture(#"{"b": {"n": 1}, "a": {"id": "z"}}"#).column("id") == ["z", "b"])
    }

    @Test(arguments: [
        ("[\n{\"a\": 1,}]", "x.json:2: this is not valid JSON"), ("[{\"a\": 1}", "ends early"),
        ("[{\"a\": NaN}]", "null, not NaN"), ("// note\n[]", "a comment"), ("[1]", "must be an object"),
    ])
    func faultsNameTheirCause(text: String, words: String) {
        expectDataFault(words) { try DataFixture(text, name: "x.json").column("a") }
    }

    @Test func aBrokenLineCostsOnlyItself() throws {
        let file = DataFixture("# note\n{\"a\": 1}\n{\"a\":\n{\"a\": 3}", name: "x.jsonl")
        #expect(try file.records().map { $0["a"] } == [nil, "1", nil, "3"])
    }
}
