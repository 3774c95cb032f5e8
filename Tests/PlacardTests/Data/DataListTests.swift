import Placard
import Testing

struct DataListTests {
    @Test(arguments: [
        ("a; b;", ["a", "b"]), ("a, b", ["a", "b"]), ("a | b", ["a", "b"]), ("a; b\r\nc", ["a; b", "c"]),
        ("a, b; c", ["a, b", "c"]), ("Spa (sauna; pool), Bar", ["Spa (sauna; pool)", "Bar"]),
        ("a (b, c", ["a (b", "c"]),
        (#"["a, b", "it's"]"#, ["a, b", "it's"]), (#"['5" base', "Kids' club"]"#, ["5\" base", "Kids' club"]),
        ("[new] spa", ["[new] spa"]), ("[]", []), ("n/a", []), ("", []),
    ])
    func aListInOneCell(text: String, items: [String]) throws {
        #expect(try DataFixture(cells: text).x().list().compactMap { try $0.text() } == items)
    }
}
