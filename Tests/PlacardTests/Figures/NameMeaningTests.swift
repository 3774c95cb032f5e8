import Foundation
import Placard
import Testing

/// What a name means, for a record alone as among others.
@Suite struct NameMeaningTests {
    private func page(_ content: String, _ json: String, root: String = "") throws -> (text: String?, errors: String) {
        let box = try Sandbox(template: "<Document font='8' \(root)>\(content)</Document>")
        try box.write(json, to: "d.json")
        let result = try box.run("placard render t.xml d.json --strict -q -o a.pdf")
        return (result.status == 0 ? try box.text(ofPDF: "a.pdf", options: "-layout -l 1") : nil, result.errors)
    }

    @Test(arguments: [
        (
            "<Text>{{nick | default name}}</Text><If test='motto'><Text>{{motto}}</Text></If>", #"{"name":"Pat"}"#,
            #"{"name":"Jo","nick":"J","motto":"m"}"#, "Pat"
        ),
        (
            "<Text>{{home.floor | default 'ground'}}</Text>", #"{"home":{"town":"Rye"}}"#, #"{"home":{"floor":2}}"#,
            "ground"
        ),
        (
            "<Table in='items'><Column title='I' value='title'/></Table>", #"{"items":[]}"#,
            #"{"items":[{"title":"Pen"}]}"#, "I No rows"
        ),
        ("<If test='land'><Text>{{land}}</Text></If>", #"{"land":"NO"}"#, #"{"land":"SE"}"#, "NO"),
        ("<Text>{{a-b}}</Text>", #"{"a":5,"b":3}"#, #"{"a-b":"other"}"#, "2"),
        (
            "<Text>{{kin[0].first-name}}</Text>", #"{"kin":[{"First name":"Al"}]}"#, #"{"kin":[{"first-name":"Bo"}]}"#,
            "Al"
        ),
    ])
    func aRecordAloneGivesThePageThatItHasInItsFile(content: String, record: String, other: String, expected: String)
        throws
    {
        #expect(try page(content, record).text == expected)
        #expect(try page(content, "[\(record),\(other)]").text == expected)
    }

    @Test func aGuardDoesNotHideAMisspelling() throws {
        #expect(
            try page("<Text>{{nickname | default name}}</Text>", #"{"name":"Pat","nicknme":"P"}"#).errors.contains(
                "nicknme"))
        #expect(
            try page("<Text>{{a.nickname | default ''}}</Text>", #"{"a":{"nicknme":"P"}}"#).errors.contains("nicknme"))
    }

    @Test func anItemNeverTakesItsRecordsFieldForItsOwn() throws {
        let (content, order) = ("<Text>{{sum(lines, off)}}</Text>", #"{"off":50,"lines":[{"n":1},{"n":2}]}"#)
        #expect(try page(content, "[\(order),{\"off\":1,\"lines\":[{\"off\":2}]}]").text == "0")
        #expect(try page(content, order).errors.contains("the record's own field"))
        #expect(
            try page("<Text>{{sum(lines, n - (off | default 0))}}</Text>", order).errors.contains(
                "one that its items lack"))
        #expect(try page("<Text>{{sum(lines, n * off)}}</Text>", order).text == "150")
    }

    private static let rows =
        #"[{"id":1,"k":"a","n":3,"who":""},{"id":2,"k":"a","n":50,"who":"Ann"},{"id":3,"k":"b","n":9,"who":"Bo"}]"#

    @Test(arguments: [
        ("<Let name='top' value='records' sortBy='n desc'/><Text>{{top[1].n}}</Text>", "for='all'", "9"),
        (
            "<Let name='kinds' value='records' groupBy='k'/><ForEach in='kinds'><Text>{{key}}{{count(rows)}}</Text></ForEach>",
            "for='all'", "a2 b1"
        ),
        ("<Text>{{who}} {{rows[0].n}}</Text>", "splitBy='k'", "Ann 3"), ("<Text>{{n}}</Text>", "splitBy='k'", nil),
        ("<ForEach in='records' groupBy='k'><Text>{{n}}</Text></ForEach>", "for='all'", nil),
        ("<Text>x</Text>", "splitBy='who'", nil),
        ("<Text>{{key}}</Text>", "splitBy=\"who | default 'none'\"", "Ann"),
    ])
    func groupsAndPositions(content: String, root: String, expected: String?) throws {
        let result = try page(content, Self.rows, root: root)
        #expect(result.text == expected && result.errors.contains("d.json:1:") == (expected == nil), "\(result.errors)")
    }
}
