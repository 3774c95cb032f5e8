import Placard
import Testing

@Suite struct ChartTemplateTests {
    private static let data =
        "day,shop,year,n,rate\n2025-01-03,b,2021,5,10%\n2025-01-01,a,2022,1,20%\n2025-01-02,b,2030,,40%"

    private func texts(_ chart: String, data: String = data) throws -> String {
        var texts: [String] = []
        try TemplateFixture(data: data).pages("<Card for='all' size='300x150'>\(chart)</Card>")[0].forEachLeaf {
            item, _, _ in
            if case .glyphs(let run) = item { texts.append(run.text) }
        }
        return texts.joined(separator: "/")
    }

    @Test(arguments: [
        ("groupBy='shop' chartXAxis='hidden'><BarMark x='sum(rows, n)' y='key' annotation='number 1'/>", "a/b/1.0/5.0"),
        ("groupBy='year' chartYAxis='hidden'><BarMark x='key' y='count(rows)'/>", "2021/2022/2030"),
        ("chartYAxis='hidden'><LineMark x='day' y='n' series='shop'/>", "a/b/Jan 1/Jan 2/Jan 3"),
        ("chartXAxis='hidden'><LineMark x='day' y='rate'/>", "0%/10%/20%/30%/40%"),
        (
            #"chartYScale='0 10' chartYFormat="currency 'EUR' 0" chartXAxis='hidden'><PointMark x='day' y='n'/><RuleMark y='average(records, n)' label='mean'/>"#,
            "€0/€2/€4/€6/€8/€10/mean"
        ),
        (
            "groupBy='shop' chartLegend='hidden'><SectorMark angle='count(rows)' series='key' label='{{key}}!'/>",
            "a!/b!"
        ),
        (
            "groupBy='shop' chartLegend='hidden'><SectorMark angle='count(rows)' series='key' annotation='percent 0'/>",
            "33%/67%"
        ),
        ("chartXAxis='hidden'><BarMark x='n' y='year'/>", "2021/2022/2030"),
        ("where='n > 9'><BarMark x='shop' y='n'/>", "No data"),
    ])
    func drawsItsItems(chart: String, expected: String) throws {
        #expect(try texts("<Chart in='records' \(chart)</Chart>") == expected)
    }

    @Test(arguments: [
        ("<BarMark x='shop' y='n'/>", "shop,n\na,1\nb,many\nc,2", #"data:3: n: "many" is not a number"#),
        ("<LineMark x='n' y='shop'/>", "shop,n\na,1", #"data:2: shop: "a" is not a number"#),
        ("<SectorMark angle='n'/>", "shop,n\na,1\nb,-2", "data:3: n: a sector cannot be negative"),
        ("<BarMark yStart='n' x='shop'/>", "shop,n\na,1", "a range needs both its start and its end"),
        ("", "shop,n\na,1", "<Chart> needs a mark"),
    ])
    func namesWhatIsWrong(marks: String, data: String, message: String) {
        let fault = TemplateFixture(data: data).fault("<Card for='all'><Chart in='records'>\(marks)</Chart></Card>")
        #expect(fault?.description.contains(message) == true, "\(fault as Any)")
    }

    @Test(arguments: [
        ("groupBy='shop'><BarMark x='key' y='year'/>", "write sum(rows, year)"),
        ("><LineMark x='shop' y='year'/>", "several values at each x"),
        ("><AreaMark x='day' y='year' series='shop'/>", "sag"),
        ("chartYScale='0 1'><BarMark x='day' y='n'/>", "t.xml:1: document d: a value lies outside"),
    ])
    func refusesWhatWouldMislead(chart: String, message: String) throws {
        let box = try Sandbox(
            template: "<Card for='all'><Chart in='records' \(chart)</Chart></Card>",
            data: Self.data + "\n2025-01-03,a,2040,2,5%")
        let result = try box.render("--check")
        #expect(result.status == 1 && result.errors.contains(message), "\(result.errors)")
    }

    @Test func eachElementDrawsALineOfItsOwn() throws {
        var colors: Set<RGBA> = []
        let chart =
            "<Chart in='records' chartXAxis='hidden' chartYAxis='hidden'><LineMark x='day' y='year'/><LineMark x='day' y='-year'/></Chart>"
        try TemplateFixture(data: Self.data).pages("<Card for='all'>\(chart)</Card>")[0].forEachLeaf { item, _, _ in
            if case .stroke(_, let style, _, _) = item, case .solid(let color) = style.paint { colors.insert(color) }
        }
        #expect(colors.count == 2)
    }

    @Test func theLongestBarsAreKeptWhateverTheirSign() throws {
        let box = try Sandbox(template: "", data: "name,n\nloss,-900\n" + (1...13).map { "c\($0),\($0)\n" }.joined())
        try box.output(of: "placard table d.csv --sum n --chart name -o a.pdf")
        #expect(
            try box.text(ofPDF: "a.pdf", options: "-raw").contains(
                "top 12 of 14 c13 c12 c11 c10 c9 c8 c7 c6 c5 c4 c3 loss"))
    }

    @Test func aTableGetsBarsForNamesAndALineForDates() throws {
        let box = try Sandbox(template: "", data: Self.data)
        try box.output(of: "placard table d.csv --sum n --chart shop --chart day --strict -o a.pdf")
        let text = try box.text(ofPDF: "a.pdf", options: "-raw")
        #expect(text.contains("N by shop b a 5 1 N by day") && text.contains("Jan 1 Jan 2 Jan 3"), "\(text)")
        #expect(try box.output(of: "pdfimages -list a.pdf | wc -l") == "2\n")
    }

    @Test func theGalleryRendersInEveryFormat() throws {
        let box = try Sandbox()
        try box.output(
            of:
                #"placard new . --from report && placard render "$ASSETS/Templates/charts.xml" sales.csv --strict --theme dark -f png,pdf,svg && xmllint --noout Output/sales.svg"#
        )
        #expect(try box.text(ofPDF: "Output/sales.pdf").contains("Target"))
    }

    @Test func aLogScaleTakesTheLeastNumberThereIs() throws {
        let xml = "<Card for='all'><Chart in='records' chartYScale='log'><PointMark x='k' y='n'/></Chart></Card>"
        #expect(try TemplateFixture(data: "k,n\nonly,5e-324\n").lines(xml).joined().contains { $0.contains("only") })
    }
}
