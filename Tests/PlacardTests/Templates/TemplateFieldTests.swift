import Placard
import Testing

@Suite struct TemplateFieldTests {
    static let table = TemplateFixture(
        data: """
            code,First Name,Price (EUR),start,tags,stars,empty,vip,markup
            007,Ada,"1,250.5",1969-07-16T13:32-04:00,a; b; c,3,,No,<b>{{code}}</b> &amp;
            """, values: ["event": "Gala"])

    @Test(arguments: [
        ("{{code}}", "007"), ("{{ first_name }}", "Ada"), ("{{First Name}}", "Ada"), ("{{['Price (EUR)']}}", "1,250.5"),
        ("{{event}}", "Gala"), ("{{'{{'}}x", "{{x"), ("{{markup}}", "<b>{{code}}</b> &amp;"), ("{{tags[1]}}", "b"),
        ("{{Price EUR | number 2}}", "1,250.50"), ("{{Price EUR | number(0)}}", "1,251"), ("{{code | number}}", "7"),
        ("{{start | date}}", "July 16, 1969"), ("{{start | date: time}}", "1:32\u{202F}PM"),
        ("{{start | date weekday}}", "Wednesday"),
        ("{{tags | list}}", "a, b, and c"), ("{{tags | list or}}", "a, b, or c"), ("{{stars | repeat '$'}}", "$$$"),
        ("{{empty | number | default '–'}}", "–"), ("{{empty | default First Name}}", "Ada"),
        ("{{code | default 'x'}}", "007"),
        ("\n  a\n  {{empty}} <Text weight='bold'>b</Text> c\n", "a b c"), ("a <LineBreak/> b", "a/b"),
        ("<Text textCase='uppercase'>{{First Name}}</Text><If test='vip'>!</If><Else>.</Else>", "ADA."),
    ])
    func writes(content: String, expected: String) throws {
        #expect(try Self.table.text("<Text>\(content)</Text>") == expected)
    }

    @Test func formattersFollowTheLocale() throws {
        let fixture = TemplateFixture(data: #"{"n": 1250.5, "d": "1969-07-16", "l": ["a", "b"]}"#, locale: "de_DE")
        #expect(
            try fixture.text("<Text>{{n | number 2}} {{d | date}} {{l | list}}</Text>")
                == "1.250,50 16. Juli 1969 a und b")
    }

    @Test(arguments: [
        ("code", true), ("empty", false), ("vip", false), ("not vip", true), ("{{code}}", true), ("vip != ''", true),
        ("empty == ''", true), ("code == 7", true), ("code == '7'", false), ("First Name == 'ADA'", true),
        ("stars > 10", false),
        ("stars &lt;= 3", true), ("empty > 0", false), ("start &lt; '1970-01-01'", true),
        ("empty or stars == 3 and code", true),
        ("code and empty", false), ("empty != 3", true), ("start == '1969-07-16'", true),
        ("start > '1969-07-16'", false), ("empty | default 'N'", false),
    ])
    func tests(test: String, holds: Bool) throws {
        #expect(
            try Self.table.text(#"<If test="\#(test)"><Text>y</Text><Else><Text>n</Text></Else></If>"#)
                == (holds ? "y" : "n"))
    }

    @Test func joinsASecondTable() throws {
        var fixture = TemplateFixture(data: #"{"crew": [{"name": "aldrin"}, {"name": "collins"}]}"#)
        fixture.tables = ["people": #"{"aldrin": {"name": "Buzz"}, "collins": {"name": "Michael"}}"#]
        let loop = "<ForEach in='crew' as='member' index='n'><Text>{{n}} {{people[member.name].name}}</Text></ForEach>"
        #expect(try fixture.text(loop) == "1 Buzz/2 Michael")

        fixture.data = #"{"crew": [{"name": "aldirn"}]}"#
        #expect(
            try fixture.text(
                "<If test='people[crew[0].name]'><Text>y</Text></If><Text>{{people['x'].name | default 0}}</Text>")
                == "0")
        let fault = try #require(fixture.fault("<Card>\(loop)</Card>"))
        #expect(fault.field == "crew[0].name")
        #expect(fault.message == #"no record "aldirn" in data; did you mean "aldrin"? (for card.xml:1)"#)
    }

    @Test func aFieldThatOnlyOtherRecordsHaveIsEmpty() throws {
        let fixture = TemplateFixture(data: #"[{"a": {"x": 1}}, {"a": {"y": 2}, "b": 3}]"#)
        #expect(try fixture.text("<Text>[{{a.y}}{{b}}]</Text>") == "[]")
        #expect(fixture.fault("<Card><Text>{{a.z}}</Text></Card>")?.message.contains(#"no field "z""#) == true)
    }

    @Test func partsTakeTextListsAndDefaults() throws {
        let part =
            "<Part name='Row' parameters='items, mark=*'><ForEach in='items'><Text>{{mark}}{{item}}</Text></ForEach></Part>"
        #expect(
            try Self.table.text(part + "<Row items='{{tags}}'/><Row items='x' mark='{{code}}:'/>") == "*a/*b/*c/007:x")
    }
}
