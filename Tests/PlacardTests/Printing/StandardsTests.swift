import Placard
import Testing

@testable import PlacardCairo

/// What veraPDF cannot judge, or what must hold where it is not installed. `make conformance` does the rest.
@Suite struct StandardsTests {
    private static let press = "--standard x-4 --output-profile /usr/share/color/icc/ghostscript/default_cmyk.icc"

    /// The tags and texts, as `Tag` and `"text"`.
    private func heard(_ box: Sandbox, _ path: String = "a.pdf") throws -> String {
        try box.output(of: "pdfinfo -struct-text \(path)").split(separator: "\n").map(\.trimmed)
            .filter { !$0.hasPrefix("/") && !$0.hasPrefix("Object") }
            .map { $0.hasPrefix("\"") ? $0 : String($0.prefix { $0.isLetter || $0.isNumber }) }.joined(separator: " ")
    }

    @Test func aTableIsOneTableOverItsPages() throws {
        let box = try Sandbox(
            template: """
                <Document for="all" size="200x110" margin="14" font="9"><Text accessibilityHeading="h3">T</Text>
                <Table in="records" carryForward="true"><Column value="a"/><Column value="b"/><Column value="n" total="sum"/></Table>
                <Pinned x="150" y="2"><Text>first</Text></Pinned></Document>
                """, data: "a,b,n\nx,,1\ny,,2\nz,,3\nw,v,4\n")
        try box.output(of: "placard render t.xml d.csv --standard ua-1 -o a.pdf")
        #expect(try box.pageCount(ofPDF: "a.pdf") ?? 0 > 1)
        #expect(
            try heard(box) == """
                Document P "first" H1 "T" Table TR TH "A" TH "B" TH "N" TR TD "x" TD TD "1" TR TD "y" TD TD "2" \
                TR TD "z" TD TD "3" TR TD "w" TD "v" TD "4" TR TD "Total" TD "10"
                """)
    }

    @Test(arguments: ["", "--standard ua-1"])
    func wordsDoNotJoinAndLinksAndFadedTextAreTagged(options: String) throws {
        let box = try Sandbox(
            template: """
                <Document font="10"><Text width="60">Armstrong and Aldrin</Text><Text opacity="0.5">faded</Text>
                <Link destination="https://example.com" accessibilityListItem="true"><Text>site</Text></Link>
                <Text accessibilityHidden="true">hidden</Text><Footer><Text>foot</Text></Footer></Document>
                """)
        try box.output(of: "placard render t.xml d.csv \(options) -o a.pdf")
        #expect(try heard(box) == #"Document P "Armstrong and Aldrin" P "faded" L LI LBody P Link "site""#)
        #expect(try box.output(of: "pdfinfo -url a.pdf").contains("https://example.com"))
    }

    @Test func everyRowOfATableHasAllItsColumns() throws {
        let box = try Sandbox(
            template: """
                <Document for="all"><Grid><Section><Header><GridRow><Text>A</Text><Text>B</Text></GridRow></Header>
                <Text>part</Text><Divider/><GridRow><Text>x</Text></GridRow></Section></Grid>
                <Table in="records"><Column value="n" total="sum"/></Table></Document>
                """, data: "n,m\n1,2\n")
        try box.output(of: "placard render t.xml d.csv --standard ua-1 -o a.pdf")
        #expect(
            try heard(box) == """
                Document Table TR TH "A" TH "B" TR TD P "part" TR TD "x" TD Table TR TH "N" TR TD "1" TR TD "Total" TR TD "1"
                """)
    }

    @Test func picturesAndChartsAreDescribed() throws {
        let box = try Sandbox(
            template: """
                <Card for="all"><Image name="zermatt" accessibilityLabel="A (peak)"><Overlay><Text>credit</Text></Overlay></Image>
                <Chart in="records"><BarMark x="k" y="n"/></Chart><Text accessibilityLabel="three stars" typesettingLanguage="fr">***</Text></Card>
                """, data: "k,n\na,1\nb,2.5\n")
        try box.output(of: #"placard render t.xml d.csv --images "$ASSETS" --locale en_GB --standard ua-1 -o a.pdf"#)
        try box.output(of: #"placard missions "$ASSETS/missions.json" --only 11 --standard ua-1 -o m.pdf"#)
        let objects = try box.output(of: "qpdf --json a.pdf; qpdf --json m.pdf")
        for entry in [
            #""/Alt": "u:A (peak)""#, #""/Alt": "u:Chart: a: 1; b: 2.5""#, #""/ActualText": "u:three stars""#,
            #""/Lang": "u:fr""#,
            #""/Lang": "u:en-GB""#, #""/Alt": "u:Portrait of Buzz Aldrin""#,
        ] { #expect(objects.contains(entry), "\(entry)") }
        #expect(try heard(box).contains(#"P "credit""#))
    }

    @Test(arguments: 0..<12 as Range<UInt64>)
    func everyRunIsInTheTreeOrIsAnArtifactOnce(seed: UInt64) throws {
        var random = SeededGenerator(state: seed)
        var read: [String] = []
        var count = 0
        func view(depth: Int, isHidden: Bool) -> AnyView {
            let choice = depth == 0 ? 0 : Int.random(in: 0..<10, using: &random)
            guard choice > 0 else {
                count += 1
                if !isHidden { read.append("w\(count)") }
                return AnyView(Text("w\(count)"))
            }
            let inner = (0..<Int.random(in: 1...3, using: &random)).map { _ in
                view(depth: depth - 1, isHidden: isHidden || choice == 1)
            }
            let stack = VStack { ForEach(inner.indices, id: \.self) { inner[$0] } }
            return switch choice {
            case 1: AnyView(stack.accessibilityHidden(true))
            case 2: AnyView(stack.background(.yellow).opacity(0.6))
            case 3: AnyView(stack.opacity(0.8))
            case 4: AnyView(stack.padding(4).cornerRadius(3))
            case 5: AnyView(Link(destination: URL(filePath: "/")) { stack })
            case 6: AnyView(stack.accessibilityListItem())
            case 7: AnyView(stack.accessibilityHeading(.h2))
            case 8: AnyView(Table(inner) { TableColumn("") { $0 } })
            default: AnyView(stack.border(.red))
            }
        }
        let views = (0..<4).map { _ in view(depth: 3, isHidden: false) }
        let document = Document(page: .a7) {
            VStack { ForEach(views.indices, id: \.self) { views[$0] } }.navigationTitle("T")
        }.footer { _ in Text("foot") }
        var options = RenderOptions()
        options.standards = [.ua1]
        let box = try Sandbox()
        let data = try drawingRenderer.pdf(document, options: options).data
        try box.write(data, to: "a.pdf")
        #expect(try heard(box).matches(of: /w\d+|foot/).map { String($0.0) } == read)

        let file = try PDFFile(data: data)
        var holders = (0..<file.pageCount).map(file.page)
        var walk = ResourceWalk()
        for page in holders { walk.visit(page) { kind, object in if kind == .form { holders.append(object) } } }
        var runs = 0
        for holder in holders {
            var depth = 0
            for operation in ContentScanner(try #require(holder.content)) {
                depth += ["BDC", "BMC"].contains(operation.name) ? 1 : operation.name == "EMC" ? -1 : 0
                guard operation.name == "BT" else { continue }
                runs += 1
                #expect(depth == 1)
            }
            #expect(depth == 0)
        }
        #expect(runs > read.count)
    }

    @Test func theScannerKnowsStringsAndImages() {
        let content =
            #"(a \) 0 0 0 rg (b)) Tj <</K (>>) /L <30>>> DP % q"# + "\nBI /W 1 ID \u{1}EI Q EI\u{7F} EI q 1 0 0 rg"
        #expect(ContentScanner(Array(content.utf8)).map(\.name) == ["Tj", "DP", "BI", "ID", "q", "rg"])
    }

    @Test func textIsOnTheBlackPlateAndASpotHasItsOwn() throws {
        func plates(_ content: String) throws -> [String] {
            let box = try Sandbox(template: "<Card size='a7' title='T'>\(content)</Card>")
            try box.output(
                of: #"placard render t.xml d.csv --images "$ASSETS" --bleed 3mm --crop-marks \#(Self.press) -o a.pdf"#)
            try box.output(of: "gs -q -dNOPAUSE -dBATCH -sDEVICE=tiffsep -r72 -o s.tif a.pdf")
            return try box.list(".").filter { $0.hasPrefix("s(") }
                .filter { try box.output(of: "convert '\($0)' -format '%[fx:minima]' info:") != "1" }.map {
                    String($0.dropFirst(2).dropLast(5))
                }
        }
        let greys = """
            <Text>0 0 0 rg</Text><Text foregroundStyle="secondary">a</Text><Text foregroundStyle="gray">b</Text><Divider/>
            <QRCode value="x" width="40" height="40"/><Text background="separator" opacity="0.5">c</Text>
            """
        #expect(try plates(greys) == ["Black"])
        let faded = ["A", "B", "C", "D"].map { "<Circle fill='spot(\($0): 50 0 0 0) 30%'/>" }.joined()
        #expect(try plates(faded) == ["A", "B", "Black", "C", "D"])
        #expect(try plates("<Circle fill='cmyk(0 50 100 0)'/>") == ["Black", "Magenta", "Yellow"])
        #expect(
            try plates("<Circle stroke='spot(Pantone 186 C: 0 100 80 5) 50%' lineWidth='4'/>") == [
                "Black", "Pantone 186 C",
            ])
    }

    @Test func aFileForAPressSaysSoAndKeepsItsPhotosTagged() throws {
        let box = try Sandbox()
        try box.output(
            of:
                #"for n in a b; do placard resorts "$ASSETS/resorts.csv" --only zermatt \#(Self.press) --title '<0 0 0 rg> & é' -o $n.pdf; done; cmp a.pdf b.pdf"#
        )
        let info = try box.output(of: "pdfinfo a.pdf | tr -s ' '; pdfimages -list a.pdf; qpdf --json a.pdf")
        for entry in [
            "PDF version: 1.6", "PDF subtype: PDF/X-4", "Title: <0 0 0 rg> & é", " icc ", "/GTS_PDFX",
            "/DestOutputProfile", "/TrimBox", "/Trapped", "/ID",
        ] {
            #expect(info.contains(entry), "\(entry)")
        }
        let title = try box.output(of: #"pdfinfo -meta a.pdf | xmllint --xpath 'string(//*[local-name()="title"])' -"#)
        #expect(title.trimmed == "<0 0 0 rg> & é")
    }

    @Test func anAttachmentComesOutAsItWentIn() throws {
        let box = try Sandbox(template: "<Card><Text>a</Text></Card>")
        try box.output(
            of:
                "placard render t.xml d.csv --standard a-3b --attach d.csv --attach t.xml -o a.pdf && mkdir got && pdfdetach -saveall -o got a.pdf"
        )
        #expect(try box.read("got/d.csv") == box.read("d.csv") && box.read("got/t.xml") == box.read("t.xml"))
    }

    @Test(arguments: [
        ("<Image name='zermatt'/>", "--standard ua-1", #"zermatt.jpg" has no description"#),
        ("<Image name='zermatt'/>", "--standard ua-1 --check", "has no description"),
        (
            "<Text>&#x10FFFD;</Text>", "--standard a-2b --allow missing-character",
            "a-2b cannot be met: no font has U+10FFFD"
        ),
        ("", "--standard a-2b --page 15000x100", "PDF/A allows pages from 3 to 14400 pt"),
        ("", "--standard a-2b --attach d.csv", "use a-3b"), ("", "--standard a-2b,a-3b", "choose one"),
        ("", "--standard x-4", "--output-profile"),
        ("", "--standard x-4 --output-profile d.csv", "not the ICC profile of a CMYK printer"),
        ("", "--standard a-2b -f png", "none is written"), ("", "--standard a-1", "expected a-2b"),
    ])
    func whatCannotConformIsRefused(content: String, options: String, message: String) throws {
        let box = try Sandbox(template: "<Card>\(content)</Card>")
        let result = try box.render(#"--images "$ASSETS" \#(options) -o out"#)
        #expect(result.status != 0 && result.errors.contains(message) && box.list("out").isEmpty, "\(result.errors)")
    }
}
