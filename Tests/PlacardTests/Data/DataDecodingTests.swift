import Placard
import Testing

struct DataDecodingTests {
    enum Grade: String, Decodable { case blue, red }
    struct Cell<Content: Decodable>: Decodable { let x: Content }

    struct Run: Decodable, Equatable {
        let name: String
        let topHeight: Int
        let grade: Grade
        let isOpen: Bool
        let opened: Date
        let lifts: [Int]
    }

    struct Gaps: Decodable, Equatable {
        var text: String?, whole: Int?, small: UInt8?, real: Double?, truth: Bool?, date: Date?, grade: Grade?
        var absent: Int?
    }

    struct Tree: Decodable {
        init(from decoder: any Decoder) throws { _ = try [Tree](from: decoder) }
    }

    func read<Content: Decodable>(_ type: Content.Type, _ json: String) throws -> Content {
        try DataFixture("[{\"x\": \(json)}]").first().decode(Cell<Content>.self).x
    }

    @Test(arguments: [
        "Name,Top Height,grade,is_open,opened,lifts\nA,\"3,230\",red,Yes,2 Jan 1970,1; 2\n",
        #"[{"name": "A", "topHeight": 3230.0, "grade": "red", "isOpen": true, "opened": "1970-01-02", "lifts": [1, "2"]}]"#,
    ])
    func aTypeReadsFromEitherFormat(text: String) throws {
        let run = Run(
            name: "A", topHeight: 3230, grade: .red, isOpen: true, opened: Date(timeIntervalSince1970: 86_400),
            lifts: [1, 2])
        #expect(try DataFixture(text).reader().decode(Run.self) == [run])
    }

    @Test func emptyCellsAndPlaceholdersAreNil() throws {
        let file = DataFixture("text,whole,small,real,truth,date,grade\n,1,,,,,\nNA,NA,n/a,-,NA,NA,-\n")
        #expect(try file.reader().decode(Gaps.self) == [Gaps(whole: 1), Gaps(text: "NA")])
        expectDataFault("not a number") { try DataFixture("whole,text\nmany,a\n").reader().decode(Gaps.self) }
    }

    @Test func nestedValues() throws {
        #expect(try read([Cell<[String: Int]>].self, #"[{"x": {"a": 1}}]"#).map(\.x) == [["a": 1]])
        #expect(try read([Int?].self, "[1, null, 3]") == [1, nil, 3])
        #expect(try read([[Int]].self, "[[1], [], [2, 3]]") == [[1], [], [2, 3]])
        #expect(try read(URL.self, #""https://example.org/a""#).path == "/a")
        #expect(try read(Decimal.self, #""$12,345,678,901,234,567.89""#).description == "12345678901234567.89")
    }

    @Test func faultsNameTheField() {
        expectDataFault("data:1: x[1].x: \"b\" is not a number") {
            try read([Cell<Int>].self, #"[{"x": 1}, {"x": "b"}]"#)
        }
        expectDataFault("green") { try read(Grade.self, #""green""#) }
        expectDataFault("out of range") { try read(UInt8.self, "300") }
        expectDataFault("out of range") { try read(Float.self, "1e300") }
        expectDataFault("one is needed") { try read(Int.self, "null") }
        expectDataFault("expected an object") { try read([String: Int].self, #""a""#) }
        expectDataFault("expected text") { try read(String.self, "[1]") }
        expectDataFault("expected a list") { try read(Tree.self, #""a""#) }
        expectDataFault("did you mean \"nme\"") { try DataFixture("nme,b\n1,2\n").reader().decode(Run.self) }
    }
}
