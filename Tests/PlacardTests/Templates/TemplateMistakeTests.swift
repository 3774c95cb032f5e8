import Placard
import Testing

@Suite struct TemplateMistakeTests {
    let fixture = TemplateFixture(data: "name,tags\nAda,a;b;c;d;e;f;g;h;i;j")

    @Test(arguments: [
        ("<Txet>a</Txet>", "did you mean <Text>?"), ("<Text wieght='bold'>a</Text>", #"did you mean "weight"?"#),
        ("<Text weight='bolt'>a</Text>", #"did you mean "bold"?"#),
        ("<Text font='titel'>a</Text>", #"did you mean "title"?"#),
        ("<Color value='gren'/>", #"did you mean "green"?"#), ("<Text>{{nmae}}</Text>", #"did you mean "name"?"#),
        ("<Text>{{name | nubmer}}</Text>", #"did you mean "number"?"#),
        ("<Text>{{name | date lnog}}</Text>", #"did you mean "long"?"#),
        ("<Text width='{{name}}'>a</Text>", #"width cannot be "Ada""#), ("<Text>{{name</Text>", "needs }}"),
        ("<Image/>", #"needs the attribute "name""#), ("loose", "inside a <Text>"),
        ("<Else/>", "cannot stand inside <Card>"),
        ("<Text><Divider/></Text>", "cannot stand inside <Text>"), ("<Text>a & b</Text>", "&amp;"),
        ("<If test='a < 1'/>", "&lt;"), ("<Text>a</Txt>", "not well-formed"),
        ("<If test='name =='/>", "name is missing"),
        ("<Link destination='file:///etc'><Text>a</Text></Link>", "a web address"),
        ("<Part name='A'><A/></Part>", "no element <A>"),
    ])
    func namesTheLineAndTheRemedy(content: String, advice: String) throws {
        let fault = try #require(fixture.fault("<Card>\n\n  \(content)\n\n</Card>"))
        #expect(fault.description.hasPrefix("card.xml:3: "))
        #expect(fault.message.contains(advice))
    }

    @Test func aTagOverSeveralLinesGivesTheLineOfItsMistake() {
        #expect(
            fixture.fault("<Card>\n<Text\n color='red'\n font='9'>a</Text></Card>")?.description
                == #"card.xml:3: <Text> has no attribute "color"; did you mean "foregroundStyle"?"#)
        #expect(fixture.fault("<Card>\n<Text>a\nb\n{{nmae}}\n</Text></Card>")?.line == 4)
        #expect(fixture.fault("<Card>\n<Txet\n/></Card>")?.line == 2)
        #expect(fixture.fault("<Card><If test=\"name == 'a' or 'b'\"/></Card>")?.message.contains("no test") == true)
    }

    @Test func aMistakeInAFooterIsNotLost() {
        #expect(fixture.fault("<Document>\n<Footer><Text>{{page.nubmer}}</Text></Footer></Document>")?.line == 2)
    }

    @Test func refusesEntitiesOfItsOwn() {
        #expect(
            fixture.fault("<!DOCTYPE Card [<!ENTITY a 'b'>]><Card><Text>&a;</Text></Card>")?.message.contains("DOCTYPE")
                == true)
        #expect(fixture.fault("")?.message.contains("empty") == true)
    }

    @Test func boundsNestingAndLoops() {
        let nest: (String, String, Int) -> String = {
            "<Card>\(String(repeating: $0, count: $2))\(String(repeating: $1, count: $2))</Card>"
        }
        #expect(fixture.fault(nest("<Group>", "</Group>", 40)) == nil)
        #expect(fixture.fault(nest("<Group>", "</Group>", 60))?.kind == .limit)
        #expect(fixture.fault(nest("<ForEach in='tags'>", "</ForEach>", 9))?.kind == .limit)
    }

    @Test func mutatedTemplatesAreRenderedOrRefused() throws {
        let original = Array(try Data(contentsOf: Sandbox.assets.appending(path: "Templates/mission.xml")))
        let fixture = TemplateFixture(
            data:
                #"{"id": 11, "launchDate": "1969-07-16", "description": "d", "crew": [{"name": "aldrin", "role": "r"}]}"#,
            tables: ["astronauts": #"{"aldrin": {"name": "A"}}"#])
        var generator = SeededGenerator(state: 5)
        var rendered = 0
        for _ in 0..<400 {
            var bytes = original
            bytes[Int.random(in: bytes.indices, using: &generator)] =
                "{}[]|.'\"<>-0 9e=".utf8.randomElement(using: &generator) ?? 0
            let fault = fixture.fault(String(decoding: bytes, as: UTF8.self))
            rendered += fault == nil ? 1 : 0
            // What shows only once a page is laid out belongs to the record.
            if let fault, [.template, .data, .missingColumn].contains(fault.kind) {
                #expect(fault.description.contains("card.xml:"))
            }
        }
        #expect((1..<400).contains(rendered))
    }

    @Test(arguments: [
        ("<Math/>", "does not typeset mathematics"), ("<Text float='left'/>", "does not flow text around"),
        ("<Text>{{variance(name)}}</Text>", "no statistics"), ("<Text>{{name | upper}}</Text>", "textCase"),
    ])
    func aFeatureThatIsAbsentIsNamedAsSuch(xml: String, words: String) throws {
        let message = try #require(TemplateFixture().fault("<Card>\(xml)</Card>")).message
        #expect(message.contains(words) && !message.contains("did you mean"))
    }
}
