import Foundation
import Testing

@testable import Placard

struct FieldTests {
    private static let lines =
        "item,qty,price,day\nTea,2,1.50,2025-04-03\nJam,3,2.00,2025-03-20\nOil,,4.00,2025-04-30\n"

    private func text(
        _ content: String, data: String = lines, values: [String: String] = [:], tables: [String: String] = [:]
    ) throws -> String {
        try TemplateFixture(data: data, values: values, tables: tables).lines(
            "<Document for='all' font='9'>\(content)</Document>"
        ).joined().joined(separator: "/")
    }

    private func fault(_ content: String, data: String = lines) -> String {
        TemplateFixture(data: data).fault("<Document for='all'>\n\(content)</Document>")?.description ?? "none"
    }

    @Test func aFieldIsFilteredGroupedAndTotalledLikeAColumn() throws {
        let fields =
            "<Field name='gross' value='net * 2'/><Field name='net' value='qty * price'/><Field name='month' value=\"day | date 'MMMM'\"/>"
        let loop =
            "<ForEach in='records' where='net > 0' groupBy='month'><Text>{{key}} {{sum(rows, gross)}}</Text></ForEach>"
        #expect(try text(fields + loop) == "March 12.00/April 6.00")
    }

    @Test func aRowThatCannotBeComputedFailsOnlyWhereItIsUsed() throws {
        let field = "<Field name='each' value='price / (qty - 2)'/>"
        #expect(try text(field + "<Text>{{count(records)}}</Text>") == "3")
        let message = fault(field + "<Text>{{sum(records, each)}}</Text>")
        #expect(message.hasPrefix("data:2: qty: this divides by zero"))
        #expect(message.hasSuffix("(for card.xml:2)"))
    }

    @Test func amountsOfTwoCurrenciesAreNeverAdded() throws {
        let data = "n,qty,price,currency,rate\na,1,10,USD,2\nb,2,5,EUR,1\nc,1,1,USD,2\n"
        let field = "<Field name='x' value='round(qty * price, 2)'/>"
        for body in [
            "<Text>{{sum(records, x)}}</Text>", "<Text>{{max(records, price)}}</Text>",
            "<ForEach in='records'><Text>{{running(item.price)}}</Text></ForEach>",
        ] {
            #expect(fault(field + body, data: data).contains("is in EUR, and cannot be counted with USD"))
        }
        let others =
            "<Text>{{sum(records, price * rate)}} {{sum(records, qty)}} {{sum(records, if(currency == 'USD', price))}}</Text>"
        #expect(try text(others, data: data) == "27 4 11")
        for table in [
            "<Table in='records'><Column value='price' total='sum'/></Table>",
            "<Let name='g' value='records' groupBy='currency'/><Table in='g'><Column value='sum(rows, price)' total='sum'/></Table>",
        ] {
            let printed = try text(table, data: data)
            #expect(printed.contains("11\u{A0}USD") && printed.contains("5\u{A0}EUR"))
        }
    }

    @Test func aRunningSumOfAnOuterLoopsValueIsAnError() {
        let loops =
            "<ForEach in='records' groupBy='item'><ForEach in='rows'><Text>{{previous(key)}}</Text></ForEach></ForEach>"
        #expect(fault(loops).contains("\"key\" belongs to an outer loop"))
    }

    @Test func aDefaultReachesTheListsThatLackItsKey() throws {
        let box = try Sandbox()
        try box.write(
            "<Document><Field name='off' default='0'/><Field name='due' value='price - off'/><Text>{{sum(lines, due)}}</Text></Document>",
            to: "a.xml")
        try box.write(
            "<Document><Field name='due' value='price - (off | default 0)'/><Text>{{sum(lines, due)}}</Text></Document>",
            to: "b.xml")
        try box.write(#"[{"lines":[{"price":9,"off":2}]},{"lines":[{"price":5}]}]"#, to: "a.json")
        try box.write(#"[{"lines":[{"price":7}]},{"lines":[{"price":5}]}]"#, to: "b.json")
        for name in ["a", "b"] {
            #expect(
                try box.output(
                    of: "placard render \(name).xml \(name).json -o a.pdf -q && pdftotext a.pdf - | tr -dc 0-9") == "75"
            )
        }
    }

    @Test func plainTextKeepsWhatMarkupSaysOfFigures() throws {
        let data = "h\n<p>10<sup>2</sup> <del>9</del></p><ol start=5><li>x</ol>\n"
        let printed = try text("<Text>{{records[0].h | plainText}}</Text>", data: data)
        #expect(printed.contains("10² 9\u{336}") && printed.contains("5. x"))
    }

    @Test func anIncludedRequirementIsChecked() throws {
        let box = try Sandbox(
            template: "<Document for='all'><Include src='i.xml'/><Text>x</Text></Document>", data: "n\n1\n")
        try box.write("<Document><Require test='count(records) > 1' message='Too few'/></Document>", to: "i.xml")
        #expect(try box.run("placard render t.xml d.csv -o a.pdf 2>&1").output.contains("Too few"))
    }

    @Test func aCycleIsShown() {
        let fields = "<Field name='a' value='b + 1'/><Field name='b' value='c'/><Field name='c' value='a * qty'/>"
        #expect(fault(fields) == "card.xml:2: a field is computed from itself: a → b → c → a")
    }

    @Test func aFieldGoesToTheRowsThatHaveItsOperands() throws {
        let orders = #"[{"rate": 2, "lines": [{"qty": 1}, {"qty": 4}]}]"#
        let fields =
            "<Field name='amount' value='qty * rate'/><Field name='total' value='sum(lines, amount)'/><Field name='twice' value='paid * 2'/>"
        #expect(
            try text(
                fields + "<Text>{{sum(records, total)}} {{sum(payments, twice)}}</Text>", data: orders,
                tables: ["payments": "paid\n3\n4\n"]) == "10 14")
    }

    @Test func nothingIsGuessedAboutADeclaredField() throws {
        let data = "zip,day,ok,land,n\n007,20250301,NO,\"NA, x\",007\n"
        let fields = [("zip", "text"), ("day", "date"), ("ok", "flag"), ("land", "text"), ("n", "number")].map {
            "<Field name='\($0)' type='\($1)'/>"
        }.joined()
        let shown =
            "{{if(item.zip == 7, 'a', 'b')}} {{item.day + 31}} {{if(item.ok, 'a', 'b')}} {{count(item.land)}} {{if(item.n == '7', 'a', 'b')}} {{item.n}}"
        #expect(
            try text(fields + "<ForEach in='records'><Text>\(shown)</Text></ForEach>", data: data)
                == "b 2025-04-01 b 1 a 007")
        #expect(
            fault("<Field name='item' type='number'/><Text>{{records[0].item}}</Text>").contains(
                #""Tea" is not a number"#))
    }

    @Test func aDefaultServesAnEmptyCellAnAbsentColumnAndAValue() throws {
        let content =
            "<Field name='qty' default='1'/><Field name='rate' type='number' default='10'/><Text>{{sum(records, qty) * rate}}</Text>"
        #expect(try text(content) == "60")
        #expect(try text(content, values: ["rate": "2"]) == "12")
        #expect(fault("<Field name='rate' type='number' default='high'/>").contains(#"the default of "rate""#))
    }

    @Test func aRequirementFailsTheRecordOrItsRow() {
        #expect(
            fault("<Require test='count(records) == 2' message='Found {{count(records)}}'/>") == "card.xml:2: Found 3")
        #expect(fault("<Require test='count(records) == 3'/>") == "none")
        #expect(
            fault("<Table in='records'><Require test='price &lt; 2'/><Column value='item'/></Table>").hasPrefix(
                "data:3: this is required"))
    }

    @Test func aStoredPartKeepsANewElementsName() throws {
        #expect(
            try text("<Field label='x'/><Part name='Field' parameters='label'><Text>{{label}}</Text></Part>") == "x")
    }

    @Test func todayIsTheOptionOrTheEpochInTheZoneAndYieldsToAColumn() throws {
        let box = try Sandbox(template: "<Card><Text>{{today}}</Text></Card>")
        func today(_ prefix: String, _ options: String) throws -> String {
            try box.output(of: "\(prefix) placard render t.xml d.csv \(options) -o a.pdf")
            return try box.text(ofPDF: "a.pdf")
        }
        #expect(try today("SOURCE_DATE_EPOCH=86000", "--today 2025-12-31") == "2025-12-31")
        #expect(try today("SOURCE_DATE_EPOCH=86000", "") == "1970-01-01")
        #expect(try today("SOURCE_DATE_EPOCH=86000", "--time-zone Asia/Tokyo") == "1970-01-02")
        try box.write("today\nsunny\n", to: "d.csv")
        #expect(try today("", "--today 2025-12-31") == "sunny")
    }

    @Test func aNewDayRenewsTheFilesThatShowIt() throws {
        let box = try Sandbox(template: "<Card><Text>{{today}}</Text></Card>")
        let runs = try [1, 1, 2].map {
            try box.output(of: "placard render t.xml d.csv --today 2025-01-0\($0) --skip-existing --json")
        }
        #expect(runs.map { $0.contains(#""status":"skipped""#) } == [false, true, false])
    }

    @Test func namesComeFromFieldsAChosenIdAndJoinedTables() throws {
        let box = try Sandbox(template: "<Card><Text>{{no}}</Text></Card>", data: "no,firm\n7,b\n8,a\n")
        try box.write("name,code\nAcme,a\nBolt,b\n", to: "firms.csv")
        let options = "--id no --with firms=firms.csv --id firms=code --with unused=absent.csv --field 'next=no+1'"
        try box.output(of: "placard render t.xml d.csv \(options) -o 'out/{{firms[firm].name}}-{{id}}-{{next}}.pdf'")
        #expect(box.list("out") == ["Acme-8-9.pdf", "Bolt-7-8.pdf"])
        #expect(try box.render("--id nr").errors.contains(#"there is no column "nr" for the ids"#))
        #expect(try box.render("--field 'a=firn'").errors.contains(#"did you mean "firm"?"#))
    }

    @Test func aProgramAddsFieldsWithAQuery() throws {
        var query = RecordQuery(where: "net > 4")
        query.fields = ["net=(qty | default 0) * price"]
        #expect(try query.records(from: DataFixture(Self.lines).records()).map { $0["net"] } == ["6.00"])
    }
}
