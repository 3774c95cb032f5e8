import Foundation
import Testing

/// No row or column is dropped, moved or counted twice in silence.
@Suite struct TableShapeTests {
    private func report(_ box: Sandbox, _ arguments: String) throws -> (text: String, errors: String) {
        let result = try box.run("placard table \(arguments) --title T --page-numbers none --strict -o a.pdf")
        return (result.status == 0 ? try box.text(ofPDF: "a.pdf") : "", result.errors)
    }

    @Test(arguments: [
        (",Hay\n1998,4\n2003,5\n", "COLUMN 1 HAY 1998 4 2003 5"), (",Hay\n0,4\n1,5\n", "rows HAY 4 5"),
        ("Kind,Farm,,\nHay,Rye,1,2\nOats,Ely,4,5\n", "KIND FARM COLUMN 3 COLUMN 4 Hay Rye 1 2"),
        ("Else,Column1,Else\na,b,c\n", "ELSE COLUMN1 ELSE a b c"),
        (",kind\n0,Hay\n1,Oats\n2,Rye\n", "KIND Hay Oats Rye"),
        (
            "Holder:,Ann\nFree,20.00\n\nDay,Text,Out,In\n2025-01-02,Card,5.00,\n,Shop\n2025-01-03,Card,7.00,\n,Bus\n",
            "DAY TEXT OUT IN 2025-01-02"
        ),
        ("18.09.2017;Shop;-33,87\n19.09.2017;Bus;-2,00\n", "2 rows COLUMN 1 COLUMN 2 COLUMN 3 18.09.2017 Shop"),
    ])
    func findsTheHeaderAndEveryColumn(data: String, expected: String) throws {
        let result = try report(Sandbox(template: "", data: data), "d.csv")
        #expect(result.text.contains(expected), "\(result)")
    }

    @Test(
        arguments: [
            ("a,x,10\nb,y,20\nTotal,,30", 30), ("Grand total,,30\na,x,10\nb,y,20", 30),
            ("a,x,10\nb,y,20\nSumme,,30\nExported today,,", 30),
            ("a,x,10\na,y,20\na Total,,30\nb,z,5\nb Total,,5\nTotal,,35", 35),
            ("Shell,x,10\nBP,y,20\nTotal Energies,z,30", 60),
            ("a,x,10\nb,y,20\nTotal,,31", nil), ("a,x,10\nb,y,20\n,,30", nil),
            ("a,x,10\nb,y,20\nAccount Total,--,29", nil),
            ("Staff Costs,,\na,x,10\nb,y,20\nTotal Staff Costs,z,30", 30), ("a,x,10\nb,y,20\nTotal for North,z,30", 30),
            ("a,x,10\nb,y,20\nTotal North,z,30", nil),
            ("a,x,10\na,y,20\na,z,30\nb,x,1\nb,y,2\nb,z,3\nGrand Total,,33", nil),
            ("a,Partial,10\nb,Total,7\nc,Total,20", 37),
        ] as [(String, Int?)])
    func aFilesOwnTotalIsNeverCounted(rows: String, total: Int?) throws {
        let box = try Sandbox(template: "", data: "name,kind,n\n\(rows)\n")
        let result = try report(box, "d.csv --sum n")
        #expect(
            total.map { result.text.hasSuffix("Total \($0) T") } ?? result.errors.contains("d.csv:4: "), "\(result)")
    }

    @Test func aFilterSettlesWhatLooksLikeATotal() throws {
        let box = try Sandbox(template: "<Card><Text>{{name}}</Text></Card>", data: "name,n\na,10\nb,20\nTotal,30\n")
        #expect(try box.render("-o out").errors.contains("note: d.csv:4:") && box.list("out") == ["a.pdf", "b.pdf"])
        #expect(try report(box, "d.csv --sum n --where \"name == 'Total'\"").text.hasSuffix("Total 30 Total 30 T"))
        try box.write("name,n\na,10\nb,20\nTotal,7\n", to: "d.csv")
        #expect(try report(box, "d.csv --sum n --where \"name != 'Total'\"").text.hasSuffix("Total 30 T"))
        #expect(try report(box, "d.csv --sum n --where \"name != 'Total' or n > 0\"").text.hasSuffix("Total 37 T"))
    }

    @Test func keepingGoingSaysWhatIsLeftOut() throws {
        let box = try Sandbox(template: "", data: "name,n\na,10\nb,lots\nc,30\n")
        #expect(try box.run("placard table d.csv --sum n --keep-going -o a.pdf").status == 1)
        #expect(try box.text(ofPDF: "a.pdf").contains(/1 row left out .* Total 40/))
    }

    @Test func hiddenRowsNeedAWordAndHiddenColumnsAName() throws {
        let box = try Sandbox()
        try box.saveWorkbook(
            """
            sheet = book.active
            for row in [['name', 'n', 'cost'], ['a', 1, 71], ['b', 20, 72]]: sheet.append(row)
            sheet.row_dimensions[3].hidden = sheet.column_dimensions['C'].hidden = True
            """)
        #expect(try report(box, "w.xlsx").errors.contains("w.xlsx:3: this row is hidden"))
        #expect(try report(box, "w.xlsx --hidden-rows skip").text.hasSuffix("NAME N a 1 T"))
        #expect(try report(box, "w.xlsx --hidden-rows read --columns cost").text.hasSuffix("COST 71 72 T"))
    }

    @Test func aMergedCellServesEachOfItsRowsAndCountsOnce() throws {
        let box = try Sandbox()
        try box.saveWorkbook(
            """
            sheet = book.active
            for row in [['farm', '2024', None], [None, 'hay', 'rent'], ['Rye', 1, 100], [None, 2, None], ['Ely', 4, 50]]: sheet.append(row)
            for cells in ['A1:A2', 'B1:C1', 'A3:A4', 'C3:C4']: sheet.merge_cells(cells)
            """)
        let result = try report(box, "w.xlsx --group-by farm --sum '2024 hay,2024 rent'")
        #expect(result.text.hasSuffix("Rye 2 rows 1 100 2 100 Subtotal 3 100 Total 7 150 T"), "\(result)")
    }

    @Test func twoSheetsWithOneHeaderNeedAChoice() throws {
        let box = try Sandbox()
        try box.saveWorkbook(
            "for year in [1, 2]:\n  sheet = book.create_sheet(f'Y{year}'); sheet.append(['name', 'n']); sheet.append(['a', year])"
        )
        #expect(try report(box, "w.xlsx").errors.contains("--worksheet"))
        #expect(try report(box, "w.xlsx --worksheet Y2").text.hasSuffix("a 2 T"))
    }

    @Test func aMergedNumberCountsOnceWhereverItsRowsGo() throws {
        let box = try Sandbox(
            template:
                "<Card for='all'><Text>{{sum(records, round(fee * 2, 0))}} {{sum(records, fee * n)}}</Text></Card>")
        try box.saveWorkbook(
            "for row in [['n', 'fee'], [1, 5], [2, None], [4, 7]]: book.active.append(row)\nbook.active.merge_cells('B2:B3')"
        )
        #expect(try box.output(of: "placard render t.xml w.xlsx -o - | pdftotext - -").hasPrefix("24 43"))
        #expect(try report(box, "w.xlsx --sum fee --where 'n == 2'").text.hasSuffix("2 5 Total 5 T"))
    }

    @Test func aFormulaShowsATotalThatHasNoLabel() throws {
        let box = try Sandbox()
        try box.python(
            """
            import xlsxwriter
            with xlsxwriter.Workbook('w.xlsx') as book:
                sheet = book.add_worksheet()
                for line, row in enumerate([['farm', 'n'], ['Rye', 1], ['Rye', 4], ['Rye'], ['Ely', 2]]): sheet.write_row(line, 0, row)
                sheet.write_formula('B4', '=SUBTOTAL(9,B2:B3)', None, 5)
            """)
        #expect(try report(box, "w.xlsx --sum n").text.hasSuffix("Rye 1 Rye 4 Ely 2 Total 7 T"))
    }

    @Test func aCoverSheetIsPassedOver() throws {
        let box = try Sandbox()
        try box.saveWorkbook(
            "book.active.append(['Exported today']); sheet = book.create_sheet('D'); sheet.append(['name', 'n']); sheet.append(['a', 3])"
        )
        #expect(try report(box, "w.xlsx --sum n").text.hasSuffix("a 3 Total 3 T"))
    }

    @Test func partsMayBeNamedWithBackslashes() throws {
        let box = try Sandbox()
        try box.saveWorkbook("book.active.append(['name']); book.active.append(['Ada'])")
        try box.python(
            """
            from zipfile import ZipFile
            with ZipFile('w.xlsx') as old, ZipFile('b.xlsx', 'w') as new:
                for name in old.namelist(): new.writestr(name.replace('/', chr(92)), old.read(name))
            """)
        #expect(try report(box, "b.xlsx").text.hasSuffix("NAME Ada T"))
    }
}
