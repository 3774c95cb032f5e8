import Foundation
import Placard
import Testing

@Suite struct LabelTests {
    private static let template = #"<Card size="40x20mm" alignment="topLeading"><Text font="8">{{name}}</Text></Card>"#

    /// For each page, each name with the corner of its card, in millimetres.
    private func places(_ options: String, data: String = "name,n\nA,2\nB,0\nC,1\n") throws -> [[String]] {
        let box = try Sandbox(template: Self.template, data: data)
        try box.output(
            of: "placard render t.xml d.csv --strict -o job.pdf \(options) && placard render t.xml d.csv -o one.pdf")
        let inset = try #require(box.placedWords(ofPDF: "one.pdf").first?.first).frame.origin
        return try box.placedWords(ofPDF: "job.pdf").map { page in
            page.map {
                "\($0.text) \((($0.frame.minX - inset.x) * 25.4 / 72).brief),\((($0.frame.minY - inset.y) * 25.4 / 72).brief)"
            }
        }
    }

    @Test func stocksPutEachLabelInItsPlace() throws {
        #expect(
            try places("--labels avery-l7165 --start-at 4 --copies n") == [
                ["A 106.3,80.8", "A 4.7,148.5", "C 106.3,148.5"]
            ])
        #expect(
            try places("--labels 'Avery 5160' --start-at 29") == [["A 74.6,241.3", "B 144.5,241.3"], ["C 4.8,12.7"]])
    }

    @Test(arguments: LabelStock.all)
    func everyStockFitsItsSheet(stock: LabelStock) throws {
        let plan = try Imposition(
            PrintSetup(labels: stock), card: CGSize(width: stock.size.width, height: #require(stock.size.height))
        ).plan
        #expect(plan.sheet.width == stock.sheet.width && plan.capacity == stock.grid.columns * stock.grid.rows)
        #expect(plan.frame(ofSlot: 0).minX > -0.01 && plan.frame(ofSlot: 0).minY > -0.01)
        #expect(LabelStock(stock.name.uppercased()) == stock)
    }

    @Test func aGridIsKeptThoughMoreWouldFitTurned() throws {
        #expect(
            try places("--sheet 100x130mm --grid 2x1 --gap 5mm,0mm --origin 3mm,7mm --offset=-1mm,2mm")
                == [["A 2,9", "B 47,9"], ["C 2,9"]])
        #expect(
            try places("--sheet 100x130mm --grid 1x2 --gap 0mm,10mm --copies 1") == [
                ["A 30,40", "B 30,70"], ["C 30,40"],
            ])
    }

    @Test func eachSideHasItsOffset() throws {
        let options = "--sheet 100x100mm --grid 1x1 --origin 10mm,10mm --back t.xml --offset 1mm,1mm"
        #expect(try places(options, data: "name\nA\n") == [["A 11,11"], ["A 51,11"]])
        #expect(try places(options + " --back-offset 0mm,-2mm", data: "name\nA\n") == [["A 11,11"], ["A 50,8"]])
    }

    @Test func bleedStopsHalfwayToTheNextLabel() throws {
        let box = try Sandbox(
            template: #"<Card size="40x40pt" background="{{name}}"/>"#, data: "name\n#ff0000\n#0000ff\n")
        try box.output(of: "placard render t.xml d.csv --sheet 104x60pt --grid 2x1 --gap 4pt --bleed 6pt -o job.pdf")
        let pixels = try box.pixels(ofPDF: "job.pdf", dpi: 72)
        #expect([2, 5, 50, 53, 98, 102].map { pixels[$0, 30][0] + pixels[$0, 30][1] } == [510, 255, 255, 0, 0, 510])
    }

    @Test func copiesShareABookmark() throws {
        let box = try Sandbox(template: Self.template, data: "name,n\nA,3\nB,0\n")
        let result = try box.render("--copies n -o out")
        #expect(result.status == 0 && result.errors.contains("1 skipped"))
        #expect(try box.text(ofPDF: "out/d.pdf") == "A A A")
        #expect(try box.output(of: "qpdf --json --json-key=outlines out/d.pdf | grep -c '\"title\"'") == "1\n")
    }

    @Test(arguments: [
        ("--labels avery-9999", "--labels list"), ("--labels 5160 --page a6", "does not go with --page"),
        ("--labels 5160 --start-at 31", "places 1 to 30"), ("--grid 2x7", "needs --sheet"),
        ("--start-at 2", "needs --labels or --sheet"),
        ("--sheet a4 --grid 6x2", "does not fit"), ("--sheet a4 --grid 2x2 --origin 150mm,0mm", "does not fit"),
        ("--sheet a4 --gap 2,5mm", "each with its unit"), ("--offset 90mm,0mm", "at most"),
        ("--copies 10001", "0 to 10000"),
        ("--copies big", "found \"1000000\""), ("--copies half", "not a whole number"),
        ("--copies none", "it is empty"),
        ("--copies count", "no field \"count\""), ("--copies 0", "nothing to print"),
        ("--copies 2 --contents", "contents"),
    ])
    func refuses(options: String, words: String) throws {
        let box = try Sandbox(template: Self.template, data: "name,big,half,none\nA,1000000,1.5,\n")
        let result = try box.render("-o job.pdf \(options)")
        #expect(result.status != 0 && result.errors.contains(words) && !box.exists("job.pdf"), "\(result.errors)")
    }

    @Test func aCardOfAnotherSizeIsRefused() {
        let options = RenderOptions(printSetup: PrintSetup(labels: LabelStock.all[0]))
        #expect(drawingFailure { try drawingRenderer.pdf(Text("a"), options: options) }.contains("a label of"))
    }

    @Test func listsItsStocks() throws {
        let lines = try Sandbox().output(of: "placard --labels list | tr -s ' '").split(separator: "\n")
        #expect(lines.count == LabelStock.all.count + 1 && lines.contains("avery-l7163 a4 2x7 14 99.1 x 38.1 mm"))
    }
}
