import PlacardData
import Testing

struct ValueTests {
    private func column(_ cells: [String]) throws -> Row {
        try Row("id\tx\n" + cells.enumerated().map { "r\($0)\t\($1)\n" }.joined(), name: "rows.tsv")
    }

    @Test(arguments: [
        (["1,234", "2,000.50"], "1234"), (["1,234", "2,5"], "1.234"), (["1.234", "1.000.000"], "1234"),
        (["(200)", "5"], "-200"),
        (["12%", "5%"], "0.12"), (["1e3", "5"], "1000"),
    ])
    func aColumnSettlesItsNumbers(cells: [String], first: String) throws {
        #expect(try column(cells).holds("x == \(first)"))
    }

    @Test(arguments: [(["03/04/2025", "25/04/2025"], "2025-04-03"), (["03/04/2025", "04/25/2025"], "2025-03-04")])
    func aColumnSettlesItsDates(cells: [String], first: String) throws {
        #expect(try column(cells).text("x | date 'y-MM-dd'") == first)
    }

    @Test func aColumnThatSettlesNothingIsAFault() throws {
        let row = try column(["1,234", "2,5", "3.5"])
        #expect(fault { try row.text("x * 2") }.contains("could be a fraction or a number above a thousand"))
    }

    @Test func aCellPrintsAsItWasTyped() throws { #expect(try column(["007.50", "1"]).text("x") == "007.50") }

    @Test func sumsAreExactPastAMachineWord() throws {
        let row = try column(["99999999999999999999.1", "0.9"])
        #expect(try row.holds("sum(records, x) == 100000000000000000000"))
        #expect(try !row.holds("sum(records, x) == 100000000000000000001"))
    }
}
