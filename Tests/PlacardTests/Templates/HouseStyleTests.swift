import Foundation
import Testing

@testable import Placard

struct HouseStyleTests {
    private static let brand = """
        <Document><Field name="loud" value="name | replace 'a' 'A'"/><Field name="unused" value="absent * 2"/>
        <Part name="Hello"><Text>Hello {{loud}}</Text></Part><Part name="Unused"><Text>{{absent}}</Text></Part>
        <Header><Text>Head</Text></Header><Footer><Text>Foot</Text></Footer><Text>A sample</Text></Document>
        """

    private func box(_ content: String) throws -> Sandbox {
        let box = try Sandbox(template: "<Document>\(content)</Document>")
        try box.write(Self.brand, to: "style/brand.xml")
        return box
    }

    @Test func anIncludeBringsDefinitionsOnceAndYieldsToTheTemplatesOwnFooter() throws {
        let box = try box(
            "<Include src='style/more.xml'/><Include src='style/brand.xml'/><Hello/><Footer><Text>Own</Text></Footer>")
        try box.write("<Card><Include src='brand.xml'/></Card>", to: "style/more.xml")
        try box.output(of: "placard render t.xml d.csv -o a.pdf")
        #expect(try box.text(ofPDF: "a.pdf") == "Head Hello AdA Own")
    }

    @Test func aMessageNamesTheIncludedFile() throws {
        #expect(
            try box("<Include src='style/brand.xml'/><Unused/>").render("").errors.contains(
                #"style/brand.xml:2: there is no field "absent""#))
        let box = try box("<Include src='a.xml'/><Bad/>")
        try box.write(
            "<Card>\n<Part name='Bad'><QRCode value=\"{{name | replace 'Ada' ''}}\"/></Part></Card>", to: "a.xml")
        #expect(try box.render("").errors.contains("a.xml:2: record ada: the code's value is empty"))
    }

    @Test func aCycleIsShown() throws {
        let box = try box("<Include src='a.xml'/>")
        try box.write("<Card><Include src='./t.xml'/></Card>", to: "a.xml")
        #expect(try box.render("").errors.contains("a.xml:1: a file includes itself: t.xml → a.xml → t.xml"))
    }

    @Test(arguments: ["../style/brand.xml", "link.xml"]) func anIncludeLeavesItsFolderOnlyByTheOption(source: String)
        throws
    {
        let box = try box("")
        try box.write("<Document><Include src='\(source)'/><Hello/></Document>", to: "work/t.xml")
        try box.output(of: "ln -s ../style/brand.xml work/link.xml")
        #expect(
            try box.run("placard render work/t.xml d.csv").errors.contains(
                "lies outside the template's folder; if it is meant, name its folder with --includes"))
        #expect(try box.run("placard render work/t.xml d.csv --includes style").status == 0)
    }

    @Test func aChangedIncludeRenewsAFileAndIsWatched() throws {
        let box = try box("<Include src='style/brand.xml'/><Hello/>")
        try box.output(
            of:
                "placard render t.xml d.csv --skip-existing && sed -i s/Head\\</Top\\</ style/brand.xml && placard render t.xml d.csv --skip-existing"
        )
        #expect(try box.text(ofPDF: "Output/ada.pdf").hasPrefix("Top"))
        let job = try Job(.render, Arguments(operands: [box.url("t.xml").path, box.url("d.csv").path]))
        #expect(job.inputPaths.contains { $0.hasSuffix("style/brand.xml") })
    }

    @Test(arguments: [ColorScheme.light, .dark]) func textIsLegibleWithAnyAccent(scheme: ColorScheme) {
        var random = SeededGenerator(state: 9)
        for hex in [0, 0xFFFFFF, 0xFFFF00, 0x777777]
            + (0..<200).map({ _ in UInt32.random(in: 0...0xFFFFFF, using: &random) })
        {
            var options = RenderOptions(colorScheme: scheme)
            options.accent = Color(hex: hex)
            let seen: (Color) -> RGBA = { $0.rgba(in: options.environment) }
            #expect(seen(.accentText).contrast(with: seen(.page)) >= 4.5)
            #expect(seen(.onAccent).contrast(with: seen(.accentColor)) >= 4.5)
            #expect(seen(.accentColor).contrast(with: seen(.page)) >= 1.25)
        }
    }

    @Test(arguments: [
        #"missions "$ASSETS/missions.json" --only 11"#, #"missions "$ASSETS/missions.json" --contents"#,
        #"missions "$ASSETS/missions.json" --only 11 --part preview"#,
        #"astronauts "$ASSETS/astronauts.json" --only lovell"#,
        #"astronauts "$ASSETS/astronauts.json" --only lovell --part preview"#,
        #"resorts "$ASSETS/resorts.csv" --only zermatt"#, #"timeline "$ASSETS/departures.csv""#,
        #"table "$ASSETS/prices.csv""#,
        "badge", "labels", "catalog", "report", "statement", "invoice", "resorts", "missions",
    ])
    func everyPageAndStarterTakesAnAccentAndALogo(source: String) throws {
        let box = try Sandbox()
        try box.write(
            ##"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9" fill="#ff00ff"/></svg>"##,
            to: "club/mark.svg")
        let starter =
            "placard new . --from \(source) | sed -n 's/^  placard \\(render [^-]*\\(--with [^ ]*\\)\\?\\).*/\\1/p'"
        let command = source.contains(" ") ? source : try box.output(of: starter).trimmed
        try box.output(of: "placard \(command) --accent '#005a00' --logo club/mark.svg --strict -o a.pdf")
        let pixels = try box.pixels(ofPDF: "a.pdf", dpi: 130)
        let has: ([Int]) -> Bool = { color in
            (0..<pixels.height).contains { y in
                (0..<pixels.width).contains { pixels.has(color, x: $0, y: y, tolerance: 40) }
            }
        }
        #expect(has([255, 0, 255]))
        #expect(has([0, 90, 0]))
    }

    @Test func aLogoThatATemplateHasNoPlaceForIsWrongUsage() throws {
        #expect(try box("<Text>x</Text>").render("--logo x").status == 2)
    }

    @Test func contentsAndBookmarksFollowHeadingLevels() throws {
        let xml = """
            <Document font='10'><Text accessibilityHeading='h1'>Title</Text><Contents/><PageBreak/>
            <Text accessibilityHeading='h2' navigationTitle='One'>First</Text><Markdown>### Deep\n\n#### Deeper</Markdown>
            <VStack navigationTitle='Two'><Text accessibilityHeading='h2'>Second</Text><Text accessibilityHeading='h3'>Inside</Text></VStack></Document>
            """
        var starts: [(text: String, x: CGFloat)] = []
        try TemplateFixture().pages(xml)[0].forEachLeaf { item, _, _ in
            if case .glyphs(let run) = item, Int(run.text) == nil { starts.append((run.text, run.origin.x - 48)) }
        }
        #expect(starts.map { "\($0.text) \(Int($0.x))" } == ["Title 0", "One 0", "Deep 14", "Two 0"])
        let box = try Sandbox(template: xml)
        let outline = try box.output(
            of:
                #"placard render t.xml d.csv -o a.pdf && pdftohtml -xml -stdout -i a.pdf | sed -n '/<outline>/,$p' | sed 's/<item[^>]*>//; s/<.item>//' | xargs"#
        )
        #expect(outline.contains("<outline> One <outline> Deep </outline> Two </outline>"))
    }

    @Test func theSchemaPassesOurTemplatesAndFindsMistakes() throws {
        let box = try Sandbox()
        let kinds = "badge labels catalog report statement invoice resorts missions"
        try box.output(
            of: "for kind in \(kinds); do placard new $kind --from $kind; done; placard --generate xsd > s.xsd")
        try box.output(of: #"xmllint --noout --schema s.xsd */*.xml "$ASSETS"/Templates/*.xml"#)
        for mistake in ["<Text wieght='bold'/>", "<Text weight='fat'/>", "<ForEach/>", "<Table in='a'><Text/></Table>"]
        {
            try box.write("<Card>\(mistake)</Card>", to: "t.xml")
            #expect(try box.run("xmllint --noout --schema s.xsd t.xml").status == 3)
        }
        let named =
            "<Card xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' xsi:noNamespaceSchemaLocation='s.xsd'><Text>x</Text></Card>"
        #expect(try TemplateFixture().lines(named) == [["x"]])
    }
}
