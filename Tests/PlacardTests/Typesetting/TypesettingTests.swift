import Foundation
import Placard
import Testing

struct TypesettingTests {
    @Test(arguments: [("language='de'", ""), ("", "--locale de_CH")])
    func germanIsDividedAndFoundWhole(attribute: String, options: String) throws {
        let box = try Sandbox(
            template: "<Card \(attribute)><Text font='10' width='70' hyphens='auto'>Geschirrspülmaschine</Text></Card>")
        try box.output(of: "echo 'a\n1' > a.csv; placard render t.xml a.csv -o a.pdf \(options)")
        #expect(try box.output(of: "pdftotext -raw a.pdf -").hasPrefix("Geschirrspül-\nmaschine"))
        #expect(try box.output(of: "pdftotext a.pdf -").hasPrefix("Geschirrspülmaschine"))
    }

    @Test func decomposedLettersAreDividedAlike() throws {
        let template = "<Text width='40' hyphens='auto' language='de'>{{name}}</Text>"
        let word = "Höhlenbrüterkästen"
        let composed = try TemplateFixture(data: "name\n\(word)").text(template)
        #expect(composed.contains("-/"))
        #expect(
            try TemplateFixture(data: "name\n\(word.decomposedStringWithCanonicalMapping)").text(template) == composed)
    }

    @Test func aMissingDictionaryNamesItsPackage() throws {
        let view = Text("ordabok").hyphens(.auto).typesettingLanguage(Locale.Language(identifier: "zu"))
        #expect(try drawingRenderer.pdf(view).diagnostics.map(\.message).joined().contains("hyphen-zu"))
    }

    @Test func aSoftHyphenPartsALigature() throws {
        let text = try TemplateFixture().text("<Text font='Noto Serif 10' width='26'>Auf&#173;lage</Text>")
        #expect(text == "Auf-/lage")
    }

    @Test(arguments: [OutputFormat.png, .pdf, .svg])
    func justifiedLinesReachTheEdgeInEveryFormat(format: OutputFormat) throws {
        let view = Text("HH HH HHHHHHHHH").font(.system(size: 10)).multilineTextAlignment(.justified).frame(width: 80)
        let pixels = try Sandbox().drawnPixels(view, as: format)
        #expect((154..<160).contains { pixels[$0, 12][0] < 128 })
    }

    @Test(arguments: [OutputFormat.png, .pdf, .svg])
    func anIconTakesTheForegroundStyle(format: OutputFormat) throws {
        let svg =
            "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'><rect width='8' height='8' fill='currentColor'/></svg>"
        let icon = Text(Image(data: Data(svg.utf8)))
        let view = (icon + icon.foregroundColor(Color(hex: 0x0000FF))).font(.system(size: 20)).foregroundStyle(
            Color(hex: 0xFF0000))
        let pixels = try Sandbox().drawnPixels(view, as: format)
        #expect(pixels.has([255, 0, 0], x: 18, y: 24) && pixels.has([0, 0, 255], x: 54, y: 24))
    }

    @Test(arguments: [("مرحبا", true), ("हिन्दी", true), ("שלום", false)])
    func trackingLeavesJoinedScriptsAlone(word: String, isJoined: Bool) throws {
        let widths = try [0, 5].map { try drawingRenderer.measure(Text(word).tracking($0)).size.width }
        #expect((widths[0] == widths[1]) == isJoined)
    }

    @Test func featuresChangeTheGlyphs() throws {
        let pictures = try ["", "fontFeatures='zero'"].map {
            try TemplateFixture().png("<Card><Text \($0)>100</Text></Card>")
        }
        #expect(pictures[0] != pictures[1])
    }

    @Test func aTemplatesOwnGuideLinesUpRows() throws {
        let row =
            { "<HStack><Text>\($0)</Text><Text horizontalGuide='#value leading'>\($1)</Text></HStack>" }
            as (String, String) -> String
        let box = try Sandbox(
            template: "<Card><VStack alignment='#value'>\(row("a", "1"))\(row("longer", "2222"))</VStack></Card>")
        try box.output(of: "echo 'a\n1' > a.csv; placard render t.xml a.csv -o a.pdf")
        let starts = try box.output(of: "pdftotext -bbox a.pdf -").matches(of: /xMin="([0-9.]+)".*>[12]+</).map(\.1)
        #expect(starts.count == 2 && starts[0] == starts[1])
    }

    @Test func anArabicCardFollowsItsLocale() throws {
        let box = try Sandbox()
        try box.write("id,name,country,size,snowDepth,image\na,مزار,لبنان,1,5,\n", to: "r.csv")
        try box.output(of: "placard resorts r.csv --locale ar_LB -o a.pdf")
        let line = try box.output(of: "pdftotext -layout a.pdf -")
        #expect(line.contains(/Snow +Elevation +Price +Size/) && line.contains("،"))
    }

    @Test func aRightToLeftBookletOpensFromTheOtherSide() throws {
        let box = try Sandbox(template: "<Card size='a5' layoutDirection='rightToLeft'><Text>p{{n}}</Text></Card>")
        try box.output(
            of: "(echo n; seq 4) > n.csv; placard render t.xml n.csv --booklet --sheet a4 --flip short -o a.pdf")
        #expect(
            try box.output(of: "pdftotext -layout a.pdf -").split(whereSeparator: \.isWhitespace) == [
                "p1", "p4", "p3", "p2",
            ])
    }

    @Test func theCatalogStarterRendersWithoutAWarning() throws {
        let box = try Sandbox()
        try box.output(
            of:
                "placard new . --from catalog && placard render catalog.xml articles.csv --locale de_DE --strict --standard ua-1 -o a.pdf"
        )
        #expect(try box.pageCount(ofPDF: "a.pdf") == 1 && !box.text(ofPDF: "a.pdf").contains("*"))
    }

    @Test func aTelephoneNumberKeepsItsOrderAmongHebrewWords() throws {
        let card =
            "<Card layoutDirection='rightToLeft'><Text>טלפון <Text layoutDirection='leftToRight'>+972 3 555</Text></Text></Card>"
        var runs: [(x: CGFloat, text: String)] = []
        try TemplateFixture().pages(card)[0].forEachLeaf { item, _, _ in
            if case .glyphs(let run) = item { runs.append((run.origin.x, run.text)) }
        }
        #expect(runs.sorted { $0.x < $1.x }.map(\.text).joined().filter { $0.isNumber || $0 == "+" } == "+9723555")
    }

    @Test func aGuideThatNoViewSetsIsAWarning() throws {
        let box = try Sandbox(
            template: "<Card><VStack alignment='#typo'><Text horizontalGuide='#v leading'>a</Text></VStack></Card>")
        #expect(try box.render("").errors.contains("sets its guide #typo"))
    }

    @Test func capitalsFollowTheTextsLanguage() throws {
        let box = try Sandbox(template: "<Card><Text language='tr' textCase='uppercase'>istanbul</Text></Card>")
        #expect(try box.output(of: "placard render t.xml d.csv -q -f pdf -o - | pdftotext - -").hasPrefix("İSTANBUL"))
    }
}
