import Placard
import Testing

struct DataLimitTests {
    static let filler = String(repeating: "x", count: 1 << 20)

    @Test(arguments: ["a,b\n1,\"", "[\n{\"a\": [\"", "{\"a\": 1}\n{\"a\": \""])
    func aRecordThatNeverEndsIsRefused(head: String) {
        let body = String(repeating: Self.filler + (head.hasPrefix("[") ? "\",\"" : ""), count: 17)
        expectDataFault("data:2: this record has more than 16 MB") { try DataFixture(head + body).records() }
    }

    @Test func theLimitIsOnARecordAndNotOnItsWrapper() throws {
        let items = Array(repeating: "{\"a\": \"\(Self.filler)\"}", count: 17).joined(separator: ",")
        #expect(try DataFixture("{\"items\": [\n\(items)]}").records().count == 17)
    }

    @Test func nesting() throws {
        func file(_ depth: Int) -> DataFixture {
            DataFixture(
                "{\"x\": " + String(repeating: "[", count: depth - 1) + "1" + String(repeating: "]", count: depth - 1)
                    + "}")
        }
        #expect(try file(64).x().flattenedText() == "1")
        for depth in [65, 100_000] { expectDataFault("nested more than 64 deep") { try file(depth).records() } }
    }
}
