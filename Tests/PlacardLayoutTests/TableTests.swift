import Foundation
import Testing

@testable import PlacardLayout

@Suite struct TableTests {
    private struct Row {
        var name: String
        var amount: Int? = 1
        var group = "G"
    }

    private func pages(width: CGFloat = 300, height: CGFloat, @ViewBuilder _ content: () -> some View) throws
        -> Rendered
    {
        var appearance = TableAppearance()
        appearance.cellPadding = EdgeInsets(top: 0, leading: 5, bottom: 0, trailing: 5)
        return try Rendered(
            Document(page: PageSize(width: width, height: height), margins: EdgeInsets()) { column(content) }
                .environment(\.tableAppearance, appearance))
    }

    private func table(_ rows: [Row]) -> Table<Row> {
        Table(rows) {
            TableColumn("Name", value: \.name)
            TableColumn("N", value: \.amount, format: .number.grouping(.never), total: .sum)
        }
    }

    @Test func figuresStandRightAndTextTakesTheSpareWidth() throws {
        let result = try pages(height: 200) { table([Row(name: "a", amount: 5), Row(name: "b", amount: 1200)]) }
        #expect(result.outline == "NAME N a 5 b 1200 Total 1205")
        #expect(
            Set(result.runs.enumerated().map { $0 % 2 == 0 ? $1.origin.x : ($1.origin.x + $1.width).rounded() }) == [
                5, 295,
            ])
    }

    @Test func aTextOfANumberIsAFigure() throws {
        let result = try pages(height: 200) {
            Table([7, 1500]) {
                TableColumn("A") { Text("n\($0)") }
                TableColumn("B") { Text($0, format: .number) }
            }
        }
        #expect(
            result.runs.suffix(4).map { $0.text.hasPrefix("n") ? $0.origin.x : $0.origin.x + $0.width } == [
                5, 295, 5, 295,
            ])
    }

    @Test func textWrapsAndAFigureNeverDoes() throws {
        let rows = [Row(name: "one two three", amount: 123_456_789)]
        let narrow = try pages(width: 100, height: 200) { table(rows) }
        #expect(narrow.outline.hasPrefix("NAME N one two three 123456789") && narrow.warnings.isEmpty)
        #expect(failure { try pages(width: 80, height: 200) { table(rows) } } == .figure)
        #expect(try pages(width: 80, height: 200) { table(rows).minimumScaleFactor(0.7) }.warnings.isEmpty)
    }

    @Test func everyOtherRowIsStriped() throws {
        let result = try pages(height: 200) { Table(["a", "b", "c", "d"]) { TableColumn("", value: \.self) } }
        #expect(result.fills == [["0,10 300x10", "0,30 300x10"]])
    }

    @Test func titlesAndHeadingsRepeatAndSumsAreCarried() throws {
        let result = try pages(height: 100) {
            table((1...6).map { (n: Int) in Row(name: "r\(n)", amount: n) }).grouped(by: \.group).carryingForward()
        }
        #expect(
            result.outline.split(whereSeparator: \.isWhitespace).joined(separator: " ") == """
                NAME N G 6 rows r1 1 r2 2 r3 3 r4 4 r5 5 Carried forward 15 | \
                NAME N Brought forward 15 G continued r6 6 Subtotal 21 Total 21
                """)
        #expect(result.pages.flatMap(\.titles) == ["G"])
    }

    @Test func aRightToLeftHeadingLeavesItsCountInOrder() throws {
        let result = try pages(height: 100) { table([Row(name: "a", group: "אב")]).grouped(by: \.group) }
        #expect(result.texts[2...3] == ["אב", "1\u{A0}row"] && result.runs[2].origin.x < result.runs[3].origin.x)
    }

    @Test func anEmptyTableSaysSo() throws { #expect(try pages(height: 100) { table([]) }.outline == "NAME N No rows") }

    @Test func rowsAreMadeOnlyAsPagesTakeThem() throws {
        var made = 0
        let column = TableContent.Column(title: "A") { row, _ in
            made += 1
            return .text("r")
        }
        var madeWhenDrawn: [Int] = []
        _ = try pages(height: 100) {
            TableContent(rowCount: 1000, columns: [column], groups: [], carriesForward: false).decorated { piece in
                madeWhenDrawn.append(made)
                piece.draw()
            }
        }
        // Each is made for its column's width, for the page count, and to be drawn.
        #expect(madeWhenDrawn[0] < 1030 && made <= 3000)
    }

    @Test(arguments: 0..<60 as Range<UInt64>)
    func randomTablesKeepEveryRowAndEverySum(seed: UInt64) throws {
        var random = SeededGenerator(state: seed)
        let rows = (0..<Int.random(in: 1...50, using: &random)).map { index in
            let lines = Int.random(in: 0..<12, using: &random) == 0 ? Int.random(in: 1...30, using: &random) : 0
            return Row(
                name: "r\(index)" + String(repeating: "\nmore", count: lines),
                amount: Int.random(in: 0..<8, using: &random) == 0 ? nil : Int.random(in: -999...9999, using: &random),
                group: "G\(Int.random(in: 0...4, using: &random))")
        }
        let height = CGFloat.random(in: 130...400, using: &random)
        let above = CGFloat.random(in: 0...height, using: &random)
        let result = try pages(height: height) {
            Color.clear.frame(height: above)
            table(rows).grouped(by: \.group).carryingForward()
        }
        let amounts = Dictionary(uniqueKeysWithValues: rows.enumerated().map { ("r\($0)", $1.amount ?? 0) })
        var seen: [String] = []
        var subtotals: [Int] = []
        var carried: Int?
        for (number, page) in result.pages.enumerated() where !page.words.isEmpty {
            let words = page.words
            let figure = { (label: String) in words.firstIndex(of: label).flatMap { Int(words[$0 + 1]) } }
            #expect(words.starts(with: ["NAME", "N"]) && figure("Brought forward") == carried)
            #expect(page.runs.allSatisfy { $0.origin.y <= height })
            let firstRow = words.firstIndex { amounts[$0] != nil || $0 == "more" } ?? .max
            let firstTotal = words.firstIndex { $0 == "Subtotal" || $0 == "Total" } ?? words.count
            #expect(firstRow < firstTotal)
            seen += words.filter { amounts[$0] != nil }
            subtotals += words.indices.filter { words[$0] == "Subtotal" }.compactMap { Int(words[$0 + 1]) }
            carried = figure("Carried forward")
            #expect(
                (number == result.pages.count - 1 ? figure("Total") : carried) == seen.reduce(0) { $0 + amounts[$1]! })
        }
        #expect(seen.sorted() == amounts.keys.sorted() && result.warnings.isEmpty)
        #expect(result.texts.count { $0 == "more" } == rows.reduce(0) { $0 + $1.name.count(where: \.isNewline) })
        #expect(
            subtotals.count == Set(rows.map(\.group)).count && subtotals.reduce(0, +) == amounts.values.reduce(0, +))
    }

    @Test(arguments: [5, 12, 25, 40, 60] as [CGFloat])
    func aPageTooLowForWhatIsRepeatedStillGetsEveryRow(height: CGFloat) throws {
        let result = try pages(height: height) {
            table((0..<5).map { Row(name: "r\($0)") }).grouped(by: \.group).carryingForward()
        }
        #expect(result.texts.filter { $0.hasPrefix("r") } == ["r0", "r1", "r2", "r3", "r4"])
    }

    @Test func aBandLiesBehindAWholeGridRow() throws {
        let result = try measure {
            Grid(horizontalSpacing: 10, verticalSpacing: 4) {
                GridRow {
                    Text("aaaa")
                    Text("bb")
                }
                GridRow { Text("c") }.gridRowBackground(.red)
            }
        }
        #expect(result.fills == [["-5,12 50x14"]])
    }
}
