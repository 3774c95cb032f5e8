import Placard
import Testing

struct DataEncodingTests {
    static let western = DataFixture(bytes: Array("name\nA\nT".utf8) + [0xE4, 0x80])

    @Test func otherBytesThanUTF8NameTheLineAndTheOption() {
        expectDataFault("data:3: this line is not UTF-8 text; set ReadingOptions.encoding to windows-1252") {
            try Self.western.records()
        }
        expectDataFault("data:2:") { try DataFixture(bytes: [0x61, 0x0A, 0xC3]).records() }
    }

    @Test func aNamedEncodingIsRead() throws {
        #expect(try Self.western.with { $0.encoding = "windows-1252" }.column("name") == ["A", "Tä€"])
        expectDataFault("no encoding") { try Self.western.with { $0.encoding = "klingon" }.records() }
    }

    @Test(arguments: ["\u{FEFF}", ""]) func utf16IsNotGuessed(mark: String) throws {
        let file = DataFixture(bytes: "\(mark)a\tb\r\n1\tÅre\r\n".utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] })
        expectDataFault("or utf-16") { try file.records() }
        #expect(try file.with { $0.encoding = "utf-16le" }.column("b") == ["Åre"])
    }

    @Test func theLastLetterIsKeptWhereAnAccentCouldFollow() throws {
        #expect(try DataFixture("name\nSapa").with { $0.encoding = "windows-1258" }.column("name") == ["Sapa"])
    }

}
