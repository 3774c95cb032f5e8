import Placard
import Testing

@Suite struct TemplateLayoutTests {
    let fixture = TemplateFixture()

    @Test func drawsWhatTheSameViewsInSwiftDraw() throws {
        let xml = """
            <Card size="a7">
              <NamedColor name="brand" value="#23307a"/>
              <VStack alignment="leading" spacing="8" padding="16">
                <Image clipShape="capsule" name="zermatt" height="72" width="104" border="red"/>
                <Text margin="2" cornerRadius="6" background="brand 20%" width="150" padding="4 8" font="title" weight="bold">{{name}}</Text>
                <Circle fill="green" width="20" height="20" opacity="0.5" offset="3 4"/>
                <QRCode value="{{name}}" width="48" height="48" rotationEffect="10"/>
              </VStack>
            </Card>
            """
        let document = Document.card(page: .a7) {
            VStack(alignment: .leading, spacing: 8) {
                Image("zermatt").resizable().scaledToFill().frame(width: 104, height: 72).clipped().clipShape(.capsule)
                    .overlay(Capsule().strokeBorder(.red))
                Text("Ada").font(.title).fontWeight(.bold).padding(.vertical, 4).padding(.horizontal, 8).frame(
                    width: 150
                )
                .background(Color(hex: 0x23307A, opacity: 0.2)).cornerRadius(6).padding(2)
                Circle().fill(.green).frame(width: 20, height: 20).opacity(0.5).offset(x: 3, y: 4)
                QRCode("Ada").frame(width: 48, height: 48).rotationEffect(.degrees(10))
            }
            .padding(16)
        }
        #expect(try fixture.png(xml) == fixture.png(document))
    }

    @Test func aTableRepeatsItsHeaderAndNumbersItsPages() throws {
        let fixture = TemplateFixture(data: "n\n" + (1...60).map { "row\($0)\n" }.joined())
        let pages = try fixture.lines(
            """
            <Document size="a6" for="all" font="10" title="List">
              <Footer><Text>{{page.title}} {{page.number}}/{{page.count}}</Text></Footer>
              <Grid><Section>
                <Header><GridRow><Text>Head</Text></GridRow></Header>
                <ForEach in="records"><GridRow><Text>{{item.n}}</Text></GridRow></ForEach>
              </Section></Grid>
            </Document>
            """)
        #expect(pages.count > 2)
        #expect(pages.allSatisfy { $0.first == "Head" })
        #expect(pages.map(\.last) == (1...pages.count).map { "List \($0)/\(pages.count)" })
        #expect(pages.flatMap { $0.dropFirst().dropLast() } == (1...60).map { "row\($0)" })
    }

    @Test func aTimelineSortsItsRowsUnderHours() throws {
        let fixture = TemplateFixture(data: "at,what\n2025-01-01T10:05+01:00,late\n2025-01-01T09:30+01:00,early\n")
        let xml =
            "<Document for='all'><Timeline in='records' as='e' index='n' time='e.at'><Text>{{n}} {{e.what}}</Text></Timeline></Document>"
        #expect(try fixture.lines(xml) == [["9:00\u{202F}AM", "1 early", "10:00\u{202F}AM", "2 late"]])
    }

    @Test(arguments: [
        ("<Color value='red' height='40' aspectRatio='2'/>", "<Color value='red' height='40' width='80'/>"),
        ("<Image name='niseko' width='90' aspectRatio='3:2'/>", "<Image name='niseko' width='90' height='60'/>"),
        (
            "<Circle font='30'><Overlay><Text foregroundStyle='red'>a</Text></Overlay></Circle>",
            "<Circle><Overlay><Text font='30' foregroundStyle='red'>a</Text></Overlay></Circle>"
        ),
        (
            "<Grid><GridRow><Text>a</Text><Text>b</Text></GridRow><GridRow><If test='not name'><Text>c</Text></If><Text>d</Text></GridRow></Grid>",
            "<Grid><GridRow><Text>a</Text><Text>b</Text></GridRow><GridRow><Text/><Text>d</Text></GridRow></Grid>"
        ),
    ])
    func drawsAlike(short: String, spelledOut: String) throws {
        #expect(
            try fixture.png("<Card size='a7'>\(short)</Card>") == fixture.png("<Card size='a7'>\(spelledOut)</Card>"))
    }

    @Test func deeplyNestedTextIsBuiltOnce() throws {
        let xml = String(repeating: "<Text>", count: 44) + "deep" + String(repeating: "</Text>", count: 44)
        #expect(try TemplateFixture().text(xml) == "deep")
    }

    @Test func aViewThatIsOnlyTriedCannotPin() throws {
        let pin = "<VStack><Text>B</Text><Pinned x='9' y='9'><Text>Pin</Text></Pinned></VStack>"
        let box = try Sandbox(
            template: "<Document><ViewThatFits><Text>A</Text>\(pin)</ViewThatFits></Document>", data: "name\nA\n")
        #expect(try box.render("-o p.pdf").errors.contains("outside any ViewThatFits") && !box.exists("p.pdf"))
    }
}
