import Placard
import Testing

struct DataTableTests {
    @Test(arguments: [
        "name,snowDepth\nA,1\nB,2\n", "\u{FEFF}name,snowDepth\r\nA,1\r\nB,2", "name,snowDepth\rA,1\rB,2\r",
        "Name;Snow Depth\nA;1\nB;2\n", "NAME\tsnow_depth\nA\t1\nB\t2\n", "name|snow-depth\nA|1\nB|2\n",
        "sep=:\r\nname:snowDepth\r\nA:1\r\nB:2\r\n", "\u{FEFF}\"sep=;\"\nname;snowDepth\nA;1\nB;2\n",
        "Resorts, by snow;\n;\nname;snowDepth\nA;1\n;\n\nB;2\n;\n", " name , snowDepth \n A , \"1\" \nB\u{A0},2\n",
        "note,snowDepth,name\nx,1,A\ny,2,B\n", "name,snowDepth\nA,1,\nB,2,\n", ",name,snowDepth\n0,A,1\n1,B,2\n",
        "name,snowDepth\nA,1\n\u{FEFF}name,snowDepth\nB,2\n",
    ])
    func everyFormGivesTheSameRecords(text: String) throws {
        let file = DataFixture(text, expected: ["name", "snowDepth"])
        #expect(try file.column("name") == ["A", "B"])
        #expect(try file.column("snowDepth") == ["1", "2"])
    }

    @Test(arguments: ["Board\n\n", "Board,,\n", "Board,printed,15/02/2025\n", "From,2025-02-01\nTo,2025-02-09\n"])
    func titleRowsArePassedOverWithNoFieldsToGoBy(title: String) throws {
        let file = DataFixture(title + "time,what,gate\n10:00,a,1\n11:00,b,2\n12:00,c,3\n")
        #expect(try file.reader().fieldNames == ["time", "what", "gate"])
        #expect(try file.column("what") == ["a", "b", "c"])
    }

    @Test func columnsWithoutHeadersAreNamedIfTheyHoldData() throws {
        #expect(
            try DataFixture("time,,,\n10:00,a,b,\n11:00,c,d,\n").reader().fieldNames == [
                "time", "column 2", "column 3",
            ])
        #expect(try DataFixture(",a,b\n0,x,y\n1,x,y\n").reader().fieldNames == ["column 1", "a", "b"])
    }

    @Test func quotesHoldDelimitersQuotesAndLineEnds() throws {
        let file = DataFixture("a,b\n1,\"x, \"\"y\"\"\"\n2,\"p\r\n\nq\"\n3,5\" of snow\n4\n")
        #expect(try file.column("b") == ["x, \"y\"", "p\r\n\nq", "5\" of snow", nil])
        #expect(try file.records().map(\.line) == [2, 3, 6, 7])
    }

    @Test(arguments: [
        ("B,3,230,x", "4 cells under 3"), ("B,3,230,", "4 cells under 3"), ("B,\"3\" m,x", "closing quote"),
    ])
    func aBrokenRowCostsOnlyItself(row: String, words: String) throws {
        let records = try DataFixture("name,height,note\nA,1,x\n\(row)\nC,2,x\n").records()
        try #require(records.map { $0["name"] } == ["A", nil, "C"])
        expectDataFault(words) { try records[1].field("name") }
    }

    @Test func anOpenQuoteNamesTheLinesItTook() {
        expectDataFault("lines 2 to 3") { try DataFixture("a,b\n1,\"x\n2,y\n").column("a") }
    }

    @Test func twoColumnsOfOneNameAreNotChosenBetween() {
        expectDataFault("2 fields") { try DataFixture("Name,NAME\na,b\n").column("name") }
    }

    @Test func aGivenDelimiterWins() throws {
        #expect(try DataFixture("a~b,c\n1~2,3\n").with { $0.delimiter = "~" }.column("b,c") == ["2,3"])
        expectDataFault("cannot separate") { try DataFixture("a\n1").with { $0.delimiter = "§" }.reader() }
    }

    /// The padding moves each byte of the second record onto the edge of a 64 KB chunk.
    @Test(arguments: [
        ("a,b\r\n1,", "\r\n2,\"é\"\"\r\n𝄞\"\r\n3,z", 5),
        ("{\"b\":\"", "\"}\r\n{\"b\":\"é\\\"\\r\\n𝄞\"}\r\n{\"b\":\"z\"}", 3),
    ])
    func recordsCrossChunks(head: String, tail: String, lastLine: Int) throws {
        for shift in 0..<26 {
            let padding = String(repeating: "x", count: 65_536 - head.utf8.count - shift)
            let records = try DataFixture(head + padding + tail).records()
            #expect(records.map { $0["b"] } == [padding, "é\"\r\n𝄞", "z"])
            #expect(records.last?.line == lastLine)
        }
    }

    @Test func recordsComeBeforeTheEndIsRead() throws {
        let text = "a,b\n" + String(repeating: "1,2\n", count: 2000)
        let reader = try DataFixture(bytes: Array(text.utf8) + [0xFF]).reader()
        var count = 0
        expectDataFault("data:2002:") {
            while try reader.next() != nil { count += 1 }
            return count
        }
        #expect(count == 2000)
    }
}
