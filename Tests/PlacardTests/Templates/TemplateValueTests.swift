import Foundation
import Testing

@testable import Placard

/// What a cell means, judged by what is printed.
@Suite struct TemplateValueTests {
    private func list(_ cells: [String], _ row: String, locale: String = "en_US") throws -> [String] {
        let fixture = TemplateFixture(data: "id,x\n" + cells.map { "a,\"\($0)\"\n" }.joined(), locale: locale)
        return try fixture.lines("<Document size='a3' for='all'><ForEach in='records'>\(row)</ForEach></Document>")[0]
    }

    @Test func aColumnShowsItsDecimalMark() throws {
        let number = "<Text>{{item.x | number 3}}</Text>"
        #expect(try list(["1.789", "12.50"], number, locale: "de_DE") == ["1,789", "12,500"])
        #expect(try list(["1.789", "12,50"], number) == ["1,789.000", "12.500"])
        expectDataFault("has both") { try list(["1.789", "12,50", "0.5"], number) }
    }

    @Test func numbersKeepAllTheirDigitsAndZeroHasNoSign() throws {
        let long = "123456789012345678901234567890123456789012345.675"
        #expect(
            try list([long, "9007199254740993", "1.005", "-0.004", "-0"], "<Text>{{item.x | number 2}}</Text>") == [
                "123,456,789,012,345,678,901,234,567,890,123,456,789,012,345.68", "9,007,199,254,740,993.00", "1.01",
                "0.00", "0.00",
            ])
        #expect(
            try list(
                ["9007199254740993", "9007199254740992"],
                "<If test='item.x > 9007199254740992'><Text>{{item.x}}</Text></If>") == ["9007199254740993"])
    }

    @Test func noIsNorwayAmongCountries() throws {
        let shown = "<If test='item.x'><Text>{{item.x}}</Text></If>"
        #expect(try list(["NO", "CH"], shown) == ["NO", "CH"])
        #expect(try list(["no", "yes", "maybe"], shown) == ["yes", "maybe"])
        #expect(try list(["0.00", "0,0", "€0", "2.50"], shown) == ["2.50"])
    }

    @Test func equalTimesAreEqualHoweverTheyAreWritten() throws {
        let cells = ["2025-03-01 10:00", "2025-03-01T10:00:00", "2025-03-01 10:01"]
        #expect(
            try list(cells, #"<If test="item.x == '2025-03-01T10:00'"><Text>{{item.x}}</Text></If>"#)
                == Array(cells[..<2]))
    }

    @Test func timeZoneRulesAreTheSystems() throws {
        let box = try Sandbox(
            template: "<Card><Text>{{at | date time}}</Text></Card>", data: "at\n2026-12-20T12:00:00Z\n")
        try box.output(
            of: """
                mkdir -p zones/America && cp /usr/share/zoneinfo/Asia/Tokyo zones/America/Vancouver
                TZDIR=$PWD/zones placard render t.xml d.csv --time-zone America/Vancouver -o a.pdf
                """)
        #expect(try box.text(ofPDF: "a.pdf") == "9:00 PM")
    }

    @Test func aHiddenCellKeepsItsSpan() throws {
        let pages = try TemplateFixture(data: "name,x\nA,").pages(
            """
            <Document><Grid alignment="leading"><GridRow><Text>A</Text><Text>B</Text><Text>C</Text></GridRow>
            <GridRow><If test="x"><Text gridCellColumns="2">{{x}}</Text></If><Text>third</Text></GridRow></Grid></Document>
            """)
        var starts: [String: CGFloat] = [:]
        pages[0].forEachLeaf { item, _, _ in if case .glyphs(let run) = item { starts[run.text] = run.origin.x } }
        #expect(starts["third"] == starts["C"] && starts.count == 4)
    }

    @Test func aLoopInALoopIsRefusedBeforeItRuns() {
        let fixture = TemplateFixture(data: "id\n" + (0..<10_000).map { "r\($0)\n" }.joined())
        let loops =
            "<ForEach in='records'><ForEach in='records' as='other'><Text>{{other.id}}</Text></ForEach></ForEach>"
        #expect(fixture.fault("<Document for='all'>\(loops)</Document>")?.kind == .limit)
    }
}
