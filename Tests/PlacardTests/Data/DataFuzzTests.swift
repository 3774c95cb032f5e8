import Placard
import Testing

@testable import PlacardData

/// Set `PLACARD_FUZZ_ROUNDS` for a longer run.
struct DataFuzzTests {
    static let rounds = ProcessInfo.processInfo.environment["PLACARD_FUZZ_ROUNDS"].flatMap { Int($0) } ?? 300
    static let splinters =
        (Array("\"',;\t\r\n{}[]():\\-+./ eT0$\u{301}\u{FEFF}½٣".unicodeScalars).map(String.init) + [
            "99999999999999999999", "null", "sep=", "pm", "Z", "\\ud83d", "24:00", "0000",
        ]).map { Array($0.utf8) }

    func mutated(_ text: String, _ random: inout SeededGenerator) -> [UInt8] {
        var bytes = Array(text.utf8)
        for _ in 0...Int.random(in: 0...3, using: &random) {
            let start = Int.random(in: 0...bytes.count, using: &random)
            let range = start..<min(bytes.count, start + Int.random(in: 0...3, using: &random))
            switch Int.random(in: 0..<20, using: &random) {
            case 0: bytes.replaceSubrange(range, with: [UInt8.random(in: 0...255, using: &random)])
            case 1: bytes.removeSubrange(start...)
            case 2...4: bytes.removeSubrange(range)
            case 5...7: bytes.insert(contentsOf: bytes[range], at: start)
            default: bytes.replaceSubrange(range, with: Self.splinters.randomElement(using: &random) ?? [])
            }
        }
        return bytes
    }

    /// Whether it succeeds. It may fail only with a diagnostic.
    func reads(_ body: () throws -> Any?) -> Bool {
        do { return try body() != nil } catch {
            #expect(error is Diagnostic)
            return false
        }
    }

    @Test(arguments: [
        "sep=;\nList;;\nname;size;crew;time\nA;1;\"a: b; a (c)\";13.02.2025 10:00\nB;2;['a'];1.2.25\n",
        "time,name,,elevation\r\n10:00,\"A \"\"x\"\"\",k,\"3,230 m\"\r\n11:00,B,,1\r\n",
        #"[{"id": 1, "name": "A", "crew": [{"name": "a", "role": "r"}], "launchDate": "1969-07-16"}]"#,
        #"{"d": {"a": {"name": "A", "price": "$$"}, "b": {"name": "B", "facilities": ["x"]}}}"#,
        "{\"name\": \"A\", \"t\": \"2025-11-02T01:30-04:00\"}\n{\"name\": \"B\", \"t\": \"2025-11-02\"}\n",
    ])
    func files(sample: String) throws {
        var random = SeededGenerator(state: 1)
        let roster = Roster(try DataFixture("id,name\na,A\n").records())
        var read = 0
        for round in 0..<Self.rounds {
            var file = DataFixture(bytes: mutated(sample, &random))
            file.expected = round.isMultiple(of: 2) ? ["id", "name", "crew"] : []
            _ = reads { try EventTable(file.reader()) { _ in } }
            for record in (try? file.records()) ?? [] {
                #expect((1...file.data.count).contains(record.line))
                read += reads { try Resort(record) } ? 1 : 0
                _ = reads { try Mission(record, roster: roster) }
                _ = reads { try record.decode([String: [String?]].self) }
            }
        }
        #expect(read > 0)
    }

    @Test(arguments: [
        "-$1,234.50", "3 230 m", "1,5e10", "2025-03-09T02:30:00.5-04:00", "3rd Mar 25, 1:30 pm", "20131223T2110Z",
    ])
    func values(sample: String) throws {
        var random = SeededGenerator(state: 2)
        var options = ReadingOptions()
        options.timeZone = TimeZone(identifier: "America/New_York")
        let conventions = Conventions(fileName: "data", options: options, origin: .table)
        for _ in 0..<Self.rounds * 3 {
            let text = String(decoding: mutated(sample, &random), as: UTF8.self)
            let field = Field(value: .text(text), conventions: conventions, line: 1)
            for units in [[], ["m"]] { #expect((try? field.number(units: units))?.isFinite != false, "\(text)") }
            #expect(abs((try? field.date())?.timeIntervalSince1970 ?? 0) < 3e11, "\(text)")
            _ = reads { try field.wholeNumber() }
            _ = reads { try field.list() }
        }
    }
}
