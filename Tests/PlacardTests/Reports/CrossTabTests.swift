import Foundation
import Testing

@testable import Placard

struct CrossTabTests {
    private static let sales = "shop,month,n\nA,Feb,1\nB,Jan,20\nA,Jan,3\nC,Mar,-4\nA,Feb,5\nD,Jan,2\n"

    private func document(_ content: String) -> String {
        "<Document for='all' font='9'><Let name='shops' value='records' groupBy='shop'/>\(content)</Document>"
    }

    /// Each line of the pages, with a space between its cells.
    private func lines(_ content: String, data: String = sales) throws -> [String] {
        let box = try Sandbox(template: document(content), data: data)
        try box.output(of: "placard render t.xml d.csv --strict -o a.pdf")
        return try box.output(of: "pdftotext -layout a.pdf -").split(whereSeparator: \.isNewline)
            .map { $0.split(whereSeparator: \.isWhitespace).joined(separator: " ") }.filter { !$0.isEmpty }
    }

    private func fills(_ content: String) throws -> [(box: CGRect, color: RGBA)] {
        var fills: [(CGRect, RGBA)] = []
        try TemplateFixture(data: Self.sales).pages(document(content))[0].forEachLeaf { item, _, _ in
            if case .fill(let path, let style, _, _) = item, case .solid(let color) = style.paint,
                path.boundingRect.height > 3, path.boundingRect.height < 30
            {
                fills.append((path.boundingRect, color))
            }
        }
        return fills
    }

    @Test func acrossMakesAColumnForEachKeyInItsOrder() throws {
        let table =
            "<Table in='shops'><Let name='all' value='sum(rows, n)'/><Column title='Shop' value='key'/><Column title='Months' across='month' value='sum(rows, n)' total='sum'/><Column value='all' total='sum'/></Table>"
        #expect(
            try lines(table) == [
                "MONTHS", "SHOP JAN FEB MAR ALL", "A 3 6 – 9", "B 20 – – 20", "C – – -4 -4", "D 2 – – 2",
                "Total 25 6 -4 27",
            ])
    }

    @Test func aRunningSumGoesDownEachColumnOfACrossTab() throws {
        let table =
            "<Table in='shops'><Column value='key'/><Column across='month' value='running(sum(rows, n))'/></Table>"
        #expect(try lines(table).dropFirst() == ["A 3 6 –", "B 23 – –", "C – – -4", "D 25 – –"])
    }

    @Test func conditionsAndLoopsMakeColumns() throws {
        let table = """
            <Table in='shops'><Column value='key'/><If test='count(records) > 99'><Column title='Many' value='1'/></If><Else>
            <ForEach in='records' groupBy='month' limit='2'><Let name='m' value='key'/><Column title='{{m}}' value='count(rows, month == m)'/></ForEach></Else></Table>
            """
        #expect(try lines(table).prefix(3) == ["KEY JAN FEB", "A 1 2", "B 1 0"])
    }

    @Test func othersKeepsTheTotalWhole() throws {
        let table = """
            <Let name='top' value='shops' sortBy='sum(rows, n) desc' limit='2' others='Rest ({{countDistinct(rows, shop)}})'/>
            <Table in='top'><Column value='shop'/><Column title='N' value='sum(rows, n)' total='sum'/></Table>
            """
        #expect(try lines(table) == ["SHOP N", "B 20", "A 9", "Rest (2) -2", "Total 27"])
    }

    @Test func runningAndPreviousSeeLetsAndRestartInEachGroup() throws {
        let table = """
            <Table in='records' where="shop != 'C' and shop != 'D'" groupBy='shop'><Let name='twice' value='n * 2'/><Let name='so far' value='running(twice)'/>
            <Column value='so far'/><Column title='Step' value='so far - previous(so far)'/></Table>
            """
        #expect(try lines(table).dropFirst() == ["A 3 rows", "2", "8 6", "18 10", "B 1 row", "40"])
        #expect(
            try lines(
                "<ForEach in='records' limit='3'><VStack><Let name='x' value='item.n'/><Text>{{running(x)}}</Text></VStack></ForEach>"
            ) == ["1", "21", "24"])
    }

    @Test func aChartsRunningSumStaysInItsSeries() throws {
        let chart =
            "<Chart in='records' groupBy='month, shop' where='n > 0' height='300' chartYAxis='hidden'><PointMark x='month' y='running(sum(rows, n))' series='shop' label='={{running(sum(rows, n))}}'/></Chart>"
        #expect(
            Set(try lines(chart).joined(separator: " ").split(separator: " ").filter { $0.hasPrefix("=") }) == [
                "=3", "=9", "=20", "=2",
            ])
        let unsorted = "<Chart in='records'><LineMark x='n' y='running(n)'/></Chart>"
        #expect(TemplateFixture(data: Self.sales).fault(document(unsorted))?.message.contains("add sortBy") == true)
    }

    @Test func barsStartAtZeroAndPointBothWays() throws {
        let bars = try fills("<Table in='shops' stripe='none'><Column value='sum(rows, n)' bar='black'/></Table>").map(
            \.box)
        let unit = bars[1].width / 20
        #expect(bars.map { ($0.width / unit).rounded() } == [9, 20, 4, 2])
        #expect(abs(bars[2].maxX - bars[0].minX) < 0.01)
    }

    @Test(arguments: ["black", "#ffee00", "#8a1538", "#777777", "blue"]) func textOnHeatIsLegible(color: String) throws
    {
        let table =
            "<Table in='shops'><Column value='key'/><Column across='month' value='sum(rows, n)' heat='\(color)'/></Table>"
        let grounds = try fills(table)
        #expect(grounds.count == 5)
        var least = Double.infinity
        try TemplateFixture(data: Self.sales).pages(document(table))[0].forEachLeaf { item, _, _ in
            guard case .glyphs(let run) = item, case .solid(let ink) = run.style.paint,
                let ground = grounds.first(where: { $0.box.contains(run.origin) })
            else { return }
            least = min(least, ink.contrast(with: ground.color))
        }
        #expect((4.5...21).contains(least))
    }

    @Test func aRowChoosesItsGround() throws {
        let grounds = try fills(
            "<Table in='shops' stripe='none'><Column value='key' background=\"{{if(sum(rows, n) &lt; 0, 'black')}}\"/></Table>"
        )
        #expect(grounds.map(\.color.red) == [0])
    }

    @Test func digitsLineUpBesideBrackets() throws {
        var ends: [String: CGFloat] = [:]
        let table = "<Table in='shops'><Column value='sum(rows, n)' format='number 0 | accounting'/></Table>"
        try TemplateFixture(data: Self.sales).pages(document(table))[0].forEachLeaf { item, _, _ in
            if case .glyphs(let run) = item {
                ends[run.text] =
                    run.origin.x + run.width
                    - (run.text == "(4)" ? CGFloat(run.paragraph.clusters[2].advance) * run.size : 0)
            }
        }
        #expect(try abs(#require(ends["(4)"]) - #require(ends["20"])) < 0.01)
    }

    @Test func aWideCrossTabGoesOnWithItsFirstColumnAndOneOfThousandsIsRefused() throws {
        let data = "shop,month,n\n" + (0..<60).map { "Shop,k\($0),\(1000 + $0)\n" }.joined()
        let rows = try lines(
            "<Table in='shops'><Column value='key'/><Column across='month' value='sum(rows, n)'/></Table>", data: data
        ).filter { $0.hasPrefix("Shop ") }
        #expect(rows.count > 2)
        #expect(
            rows.flatMap { $0.split(separator: " ").compactMap { Int($0.replacing(",", with: "")) } }
                == Array(1000..<1060))
        let box = try Sandbox()
        let result = try box.run("(echo a,b; seq -f x,%g 3000) | placard table - --group-by a --pivot b -o a.pdf")
        #expect(result.errors.contains(#""b" has 3000 values, and a table makes 500 columns at most"#))
    }

    @Test func aSummaryAveragesRowsAndNotLines() throws {
        let box = try Sandbox(template: "", data: Self.sales)
        try box.output(of: "placard table d.csv --group-by shop --average n --summary --strict -o a.pdf")
        #expect(
            try box.text(ofPDF: "a.pdf").contains(
                "SHOP ROWS AVERAGE N A 3 3.00 B 1 20.00 C 1 -4.00 D 1 2.00 Total 6 avg. 4.50"))
    }

    @Test func aProgramsTableHasTheSameEffects() throws {
        struct Line { let name: String, figures: [Int] }
        let table = Table([Line(name: "a", figures: [1, -2]), Line(name: "b", figures: [4, 2])]) {
            TableColumn("Name", value: \Line.name).foregroundStyle { $0.name == "a" ? .white : nil }.background {
                $0.name == "a" ? .black : nil
            }
            TableColumnGroup("Both") {
                TableColumn("One", value: \Line.figures[0]).bar(Color(red: 1, green: 0, blue: 0))
                TableColumn("Two", value: \Line.figures[1]).heat(in: -2...2)
            }
        }
        let box = try Sandbox()
        try box.draw(AnyView(table), as: .pdf, width: 300)
        #expect(try box.text(ofPDF: "drawn.pdf") == "BOTH NAME ONE TWO a 1 -2 b 4 2")
        let pixels = try box.pixels(ofPDF: "drawn.pdf")
        let longest = (0..<pixels.height).map { y in (0..<pixels.width).count { pixels.has([255, 0, 0], x: $0, y: y) } }
            .max()
        #expect(abs((longest ?? 0) - 126) <= 2)
        let outside = Table([Line(name: "a", figures: [3])]) {
            TableColumn("One", value: \Line.figures[0]).bar(in: 0...2)
        }
        #expect(throws: Diagnostic.self) { try drawingRenderer.png(outside, width: 300) }
    }

    private func table(_ options: String, data: String) throws -> String {
        let box = try Sandbox(template: "", data: data)
        return try box.output(of: "placard table d.csv \(options) -q -o a.pdf && pdftotext -layout a.pdf -")
            .split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }

    @Test func aSummarysLinesAreSortedByTheirTotals() throws {
        #expect(
            try table("--group-by shop --sum n --summary --sort-by 'n desc'", data: Self.sales).contains(
                "B 1 20 A 3 9 D 1 2 C 1 -4"))
    }

    @Test func timesWithNoOffsetAreSortedInTheTimeZone() throws {
        let data = "t,v\n2025-02-01 00:10,second\n2025-01-31T23:30:00-05:00,first\n"
        #expect(try table("--columns v --sort-by t --time-zone America/New_York", data: data).contains("first second"))
    }

    @Test func whatBinaryArithmeticLeavesOfZeroSetsNoDecimals() throws {
        #expect(try table("--sum v", data: "k,v\na,59.97\nb,-5.6843418860808e-14\n").contains("a 59.97 b 0.00"))
    }

    @Test func aCellsOwnColourStaysLegibleOnHeat() throws {
        let table = "<Table in='records'><Column value='n' heat='accent' foregroundStyle='red'/></Table>"
        let grounds = try fills(table)
        var contrasts: [Double] = []
        try TemplateFixture(data: Self.sales).pages(document(table))[0].forEachLeaf { item, _, _ in
            guard case .glyphs(let run) = item, case .solid(let ink) = run.style.paint,
                let ground = grounds.last(where: { $0.box.contains(run.origin) })
            else { return }
            contrasts.append(ink.contrast(with: ground.color))
        }
        #expect(contrasts.count == 6 && contrasts.allSatisfy { $0 >= 4.5 })
    }
}
