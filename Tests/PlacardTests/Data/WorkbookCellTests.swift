import Foundation
import Placard
import Testing

struct WorkbookCellTests {
    /// Each is a value in Python, its format, and what Excel shows.
    private static let shown: [(value: String, format: String, text: String)] = [
        ("7", "000", "007"), ("0.19", "0%", "19%"), ("0.1 + 0.2", "General", "0.3"),
        ("1 / 3", "General", "0.333333333"),
        ("4006381333931", "0", "4006381333931"), ("1234.5", "#,##0.00", "1,234.50"), ("2.675", "0.00", "2.68"),
        ("-1234.5", "#,##0.00;(#,##0.00)", "(1,234.50)"), ("-0.001", "0.00", "0.00"),
        ("9.99", "[$€-407] 0.00", "€ 9.99"),
        ("5", #"0 "kg""#, "5 kg"), ("1234567", "0.0,,", "1.2"), ("12345", "0.00E+00", "1.23E+04"),
        ("1.5", "# ?/?", "1 1/2"),
        ("2125550123", "(000) 000-0000", "(212) 555-0123"), ("0", #"0;-0;"none""#, "none"), ("'007'", "@", "007"),
        ("True", "General", "TRUE"),
        ("date(2025, 3, 4)", "yyyy-mm-dd", "2025-03-04"), ("date(2025, 3, 4)", "ddd d mmm yy", "Tue 4 Mar 25"),
        ("datetime(2025, 3, 4, 13, 5)", "h:mm AM/PM", "1:05 PM"), ("1.5", "[h]:mm", "36:00"),
        ("date(1900, 2, 28)", "d.m.yyyy", "28.2.1900"),
    ]

    @Test func cellsPrintAsExcelShowsThem() throws {
        let rows = Self.shown.map {
            "sheet.append([1, \($0.value)]); sheet.cell(sheet.max_row, 2).number_format = r'''\($0.format) '''.strip()"
        }
        let file = try Sandbox().saveWorkbook("sheet.append(['n', 'x'])\n" + rows.joined(separator: "\n"))
        #expect(try file.column("x") == Self.shown.map(\.text))
    }

    @Test func cellsComputeWithTheirExactValues() throws {
        let box = try Sandbox(
            template:
                #"<Card><Text>{{x}} {{x * 3}} {{rate * 1000}}</Text></Card>"#
        )
        try box.writeWorkbook(
            "sheet.write_row(0, 0, ['x', 'rate']); sheet.write(1, 0, 1.255, style('0.0')); sheet.write(1, 1, 0.194, style('0%'))"
        )
        try box.output(of: "placard render t.xml w.xlsx -o a.pdf")
        let text = try box.text(ofPDF: "a.pdf")
        #expect(text == "1.3 3.8 194.00")
    }

    @Test(arguments: ["False", "True"])
    func datesAreRightInBothSystems(from1904: String) throws {
        let file = try Sandbox().writeWorkbook(
            "sheet.write_row(0, 0, ['n', 'x']); sheet.write(1, 1, datetime(2025, 3, 4, 13, 32), style('mm/dd'))",
            options: "{'date_1904': \(from1904)}")
        #expect(try file.x().text() == "03/04")
        #expect(try file.x().date() == Date("2025-03-04T13:32:00Z", strategy: .iso8601))
    }

    @Test func formulasGiveTheirSavedResults() throws {
        let file = try Sandbox().writeWorkbook(
            """
            sheet.write_row(0, 0, ['sum', 'word', 'broken', 'zero'])
            for column, result in enumerate([42, 'yes', '#DIV/0!', 0]): sheet.write_formula(1, column, '=1', None, result)
            """)
        let record = try file.first()
        #expect(record["sum"] == "42" && record["word"] == "yes")
        expectDataFault("cell C2 of sheet \"Sheet1\" holds the error #DIV/0!") { try record.field("broken").text() }
        #expect(record["zero"] == "0")
        let script = try Sandbox().writeWorkbook("sheet.write_column(0, 0, ['unsaved', '=1+1'])")
        expectDataFault("cell A2 of sheet \"Sheet1\" has a formula with no saved result") {
            try script.first().field("unsaved").number()
        }
    }

    @Test(arguments: [
        ("table w.xlsx --columns name", 0), ("table w.xlsx", 1), ("table w.xlsx --columns name --where 'x > 1'", 1),
        ("table w.xlsx --columns name --sort-by x", 1),
    ])
    func aBrokenCellMattersOnlyWhereItIsUsed(command: String, status: Int32) throws {
        let box = try Sandbox()
        try box.saveWorkbook("for row in [['name', 'x'], ['A', 2], ['B', '=1+1']]: sheet.append(row)")
        let result = try box.run("placard \(command) --check")
        #expect(result.status == status && result.errors.contains("cell B3") == (status == 1), "\(result.errors)")
    }

    @Test func aSummedColumnKeepsWhatItsFormatsSay() throws {
        let box = try Sandbox()
        try box.writeWorkbook(
            """
            sheet.write_column(0, 0, ['name', 'A', 'B']); sheet.write(0, 1, 'weight')
            for row, value in [(1, 1.5), (2, 2)]: sheet.write(row, 1, value, style('0.0 "kg"'))
            """)
        try box.output(of: "placard table w.xlsx --sum weight -o a.pdf")
        let text = try box.text(ofPDF: "a.pdf")
        #expect(["1.5 kg", "2.0 kg", "3.5"].allSatisfy(text.contains), "\(text)")
    }

    @Test func aFractionWithAHugeDenominatorIsStillShown() throws {
        let file = try Sandbox().writeWorkbook(
            "sheet.write_row(0, 0, ['n', 'x']); sheet.write(1, 1, 100, style('# ?/\"1000000000000000000\"'))")
        #expect(try file.x().text() == "100")
    }
}
