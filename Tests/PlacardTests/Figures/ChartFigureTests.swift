import Foundation
import Testing

/// A chart leaves nothing out, and misstates nothing.
@Suite struct ChartFigureTests {
    private func chart(_ chart: String, _ data: String) throws -> Sandbox {
        try Sandbox(
            template: "<Card for='all' size='400x200' font='8'><Chart in='records' \(chart)</Chart></Card>", data: data)
    }

    private func text(_ box: Sandbox) throws -> String {
        try box.output(of: "placard render t.xml d.csv --strict -o a.pdf")
        return try box.text(ofPDF: "a.pdf")
    }

    @Test(arguments: [
        ("day", "2025-03-01,4\n2025-03-04,4", "2025-03-02,0\n2025-03-03,0"),
        ("day | date 'MMM'", "2025-01-09,4\n2025-04-02,4", "2025-02-02,0\n2025-03-03,0"),
        ("day", "2019,4\n2021,4", "2020,0"), ("day", "Jan 2025,4\nMar 2025,4", "Feb 2025,0"),
    ])
    func aPeriodWithNoRowsIsZero(key: String, rows: String, zeros: String) throws {
        let pictures = try [rows, rows + "\n" + zeros].map { rows in
            let box = try chart("groupBy=\"\(key)\"><LineMark x='key' y='sum(rows, n)'/>", "day,n\n\(rows)\n")
            try box.output(of: "placard render t.xml d.csv --strict -o a.png")
            return try box.read("a.png")
        }
        #expect(pictures[0] == pictures[1])
    }

    @Test(arguments: [("y-MM", "x='min(rows, day)'"), ("Y-w", "x='day' unit='week'")])
    func noZeroIsMadeUpInsideAPeriod(period: String, place: String) throws {
        let days = period == "y-MM" ? ["01-03", "02-08", "03-05"] : ["01-11", "01-19", "01-20"]
        let box = try chart(
            "groupBy=\"day | date '\(period)'\" chartYScale='1 9'><LineMark \(place) y='sum(rows, n)'/>",
            "day,n\n" + days.map { "2025-\($0),4\n" }.joined())
        // A zero would lie outside the scale.
        #expect(try box.render("--locale de_DE --check").status == 0)
    }

    @Test func aReportDrawsNoLineAcrossEmptyDays() throws {
        let box = try Sandbox(template: "", data: "day,n\n2025-03-01,9\n2025-03-31,9\n")
        let middle = try box.output(
            of:
                "placard table d.csv --sum n --chart day --dpi 72 -o a.png && convert a.png -crop 200x60+200+235 -type TrueColor -format '%[fx:maxima.b - minima.r < 0.2]' info:"
        )
        #expect(middle == "1")
        try box.write("day,n\n2021-01-01,1\n2022-01-01,2\n2023-01-01,3\n", to: "d.csv")
        #expect(try box.output(of: "placard table d.csv --sum n --chart day -o - | pdftotext - -").contains("by year"))
    }

    @Test(arguments: [",70", "9999-12-31,3"])
    func aRowThatHasNoPlaceIsNamed(row: String) throws {
        let box = try chart("><BarMark x='day' y='n'/>", "day,n\n2025-01-01,1\n2025-01-05,3\n\(row)\n")
        #expect(try box.render("--check").errors.contains("error: d.csv:4:"))
        #expect(try box.run("placard table d.csv --sum n --chart day --check").errors.contains("error: d.csv:4:"))
    }

    @Test func aPieUnderALimitKeepsItsWhole() throws {
        let words = try text(
            chart("limit='2'><SectorMark angle='n' series='k' annotation='percent'/>", "k,n\na,4\nb,2\nc,2\nd,1\n")
        ).split(separator: " ")
        #expect(Set(words) == ["44.4%", "22.2%", "33.3%", "a", "b", "Other"])
    }

    @Test func ticksStandOnlyWhereTheirFormatIsTrue() throws {
        #expect(try text(chart("chartYFormat='number 0'><BarMark x='k' y='n'/>", "k,n\na,1.6\nb,0.3\n")) == "2 1 0 a b")
        #expect(
            try chart("chartYFormat='number 0'><BarMark x='k' y='n'/>", "k,n\na,0.004\n").render("--check").errors
                .contains("too few decimals"))
    }

    @Test(arguments: [("log", 10), ("tight", 900)])
    func theLeastBarHasAHeight(scale: String, least: Int) throws {
        let box = try chart(
            "chartYScale='\(scale)'><BarMark x='k' y='n' foregroundStyle='#ff0000'/>", "k,n\na,\(least)\nb,1000\n")
        try box.output(of: "placard render t.xml d.csv --strict -o a.png")
        let pixels = try box.pixels(of: "a.png")
        #expect((0..<pixels.height).count { pixels.has([255, 0, 0], x: pixels.width / 4, y: $0) } > 10)
    }
}
