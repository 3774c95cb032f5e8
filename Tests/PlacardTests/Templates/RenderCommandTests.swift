import Testing

@Suite struct RenderCommandTests {
    let box: Sandbox

    init() throws { box = try Sandbox() }

    @Test func theCommandThatNewPrintsMakesADuplexSheet() throws {
        let advice = try box.output(of: "placard new 'my badges'")
        let commands = advice.split(separator: "\n").filter { $0.hasPrefix("  ") }.joined(separator: " && ")
        try box.output(of: commands + " --strict")
        #expect(try box.pageCount(ofPDF: "my badges/Output/badges.pdf") == 2)
        let codes = try box.output(
            of: "pdftoppm -r 150 -f 2 -png -singlefile 'my badges/Output/badges.pdf' back && zbarimg -q --raw back.png")
        #expect(codes.split(separator: "\n").sorted() == ["https://airandspace.si.edu", "https://www.nasa.gov"])
        #expect(try box.run("placard new 'my badges'").errors.contains("is not replaced"))
    }

    @Test(arguments: [
        ("badge.xml astronauts.json --back Templates/badge-back.xml", 22, "Buzz Aldrin"),
        ("certificate.xml missions.json --with astronauts=astronauts.json", 4, "left the Earth on July 16, 1969"),
        ("price-list.xml prices.csv", 3, "3 of 3"),
        ("mission.xml missions.json --with astronauts=astronauts.json", 4, "Michael Collins"),
    ])
    func theSamplesRender(arguments: String, pages: Int, phrase: String) throws {
        try box.output(
            of: "out=$PWD/out.pdf; cd \"$ASSETS\" && placard render Templates/\(arguments) --strict -o \"$out\"")
        #expect(try box.pageCount(ofPDF: "out.pdf") == pages)
        #expect(try box.text(ofPDF: "out.pdf").contains(phrase))
    }

    @Test func aResortCardTakesABack() throws {
        try box.write("<Card><Text>{{note}} {{country}}</Text></Card>", to: "back.xml")
        try box.output(
            of: "placard resorts \"$ASSETS/resorts.csv\" --only niseko --back back.xml --set note=Visit -o out.pdf")
        #expect(try box.text(ofPDF: "out.pdf", options: "-f 2") == "Visit Japan")
    }

    @Test func anUnknownFieldIsOneErrorEvenInABranchNotTaken() throws {
        try box.write("<Card>\n<If test='not name'><Text>{{cuontry}}</Text></If></Card>", to: "card.xml")
        let result = try box.run("placard render card.xml \"$ASSETS/resorts.csv\"")
        #expect(result.status == 1)
        #expect(result.errors == "error: card.xml:2: there is no field \"cuontry\"; did you mean \"country\"?\n")
    }

    @Test func watchingSurvivesAHalfTypedTemplateAndSeesEachKindOfChange() throws {
        try box.output(of: "placard new .")
        try box.output(
            of: """
                placard render badge.xml people.csv --watch --proof -o Output/all.pdf 2>log & trap "kill -KILL $!" EXIT
                runs() { for _ in $(seq 600); do [ "$(grep -c Watching log)" -ge $1 ] && return; sleep 0.1; done; exit 1; }
                runs 1; cp Output/.proof/index.js first.js
                echo '<Card><Text' > badge.xml; runs 2
                echo '<Card><Text>Hello {{name}}</Text></Card>' > badge.xml; runs 3
                echo 'Jim Lovell,,,,' >> people.csv; runs 4
                echo >> photos/aldrin.svg; runs 5
                """)
        #expect(String(decoding: try box.read("log"), as: UTF8.self).contains("error: badge.xml:"))
        #expect(try box.text(ofPDF: "Output/all.pdf").hasSuffix("Hello Jim Lovell"))
        #expect(try box.read("first.js") != box.read("Output/.proof/index.js"))
    }

    @Test func aLinkLeadsToTheSectionOfItsOwnRecord() throws {
        try box.write(
            "<Document title='{{name}}'><NavigationLink destination='Terms'><Text>go</Text></NavigationLink><PageBreak/>"
                + "<Text navigationTitle='Terms'>{{name}}</Text></Document>", to: "t.xml")
        try box.write("name\nA\nB\n", to: "data.csv")
        try box.output(of: "placard render t.xml data.csv -o out.pdf")
        let links = try box.output(of: "pdftohtml -xml -stdout -i out.pdf").matches(of: /#(\d+)">go/)
        #expect(links.map(\.1) == ["2", "4"])
    }

    @Test func contentsOnACoverAreAnError() throws {
        try box.write(
            "<Document><Cover><Contents/></Cover><Text navigationTitle='T'>{{name}}</Text></Document>", to: "t.xml")
        try box.write("name\nA\n", to: "data.csv")
        #expect(try box.run("placard render t.xml data.csv -o out.pdf").errors.contains("not on its cover"))
    }

    @Test func aBookKeepsALinkThatItsFirstRecordLacks() throws {

        try box.write("name,to\nA,\nB,A\n", to: "data.csv")
        try box.write(
            "<Card title='{{name}}'><Text>{{name}}</Text><If test='to'><NavigationLink destination='{{to}}'><Text>go</Text></NavigationLink></If></Card>",
            to: "card.xml")
        try box.output(of: "placard render card.xml data.csv --strict -o out.pdf")
        #expect(try box.output(of: "pdftohtml -xml -stdout -i -f 2 out.pdf").contains(##"#1">go"##))
    }
}
