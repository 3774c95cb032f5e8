import Foundation
import Placard
import Testing

/// A column settles how its cells are read, for printing, sums, tests, sorts and groups alike.
@Suite struct ColumnKindTests {
    private func text(_ content: String, _ cells: [String], locale: String = "en_US") throws -> String {
        let data = "id,v\n" + cells.enumerated().map { "\($0),\"\($1)\"\n" }.joined()
        return try TemplateFixture(data: data, locale: locale).lines(
            "<Card for='all' size='a3' font='8'>\(content)</Card>"
        ).joined()
            .joined(separator: "/").replacing("\u{A0}", with: " ")
    }

    @Test(arguments: [
        ["Jan", "February", "Apr", "Dec"], ["Nov 2024", "Dec 2024", "Feb 2025"], ["Dec-24", "Jan-25"],
        ["Q4 2024", "Q1 2025"],
        ["Januar", "März", "Oktober", "Dezember"], ["Mon", "Wed", "Fri"], ["11/2024", "02/2025"],
        ["April", "June", "May", "Zoe"],
        ["1.25 kg", "1.5 kg", "900 kg", "1,200 kg"], ["900 g", "1.5 kg", "1 t"], ["-12 °C", "-5 °C", "3 °C"],
        ["0:45", "9:00", "26:30"],
        ["2025/03/04 9:05 AM EST", "2025/03/04 11:05 AM EST", "2025/03/04 1:05 PM EST"],
    ])
    func sortsByWhatCellsMean(expected: [String]) throws {
        let sorted = try text("<ForEach in='records' sortBy='v'><Text>{{item.v}}</Text></ForEach>", expected.reversed())
        #expect(sorted == expected.joined(separator: "/"))
    }

    @Test(arguments: [
        (["5", "5.0", "5.00", "6"], "3 3/1 1"), (["Rye", "RYE", "Ｒｙｅ", "Ely"], "1 1/3 3"), (["007", "7"], "1 1/1 1"),
        (["2025-03-14", "14 March 2025", "2025-03-15"], "2 2/1 1"), (["Jan", "January", "Feb"], "2 2/1 1"),
    ])
    func whatIsEqualIsOneGroup(cells: [String], expected: String) throws {
        let groups =
            "<ForEach in='records' groupBy='v' as='g'><Text>{{count(rows)}} {{count(records, v == g.key)}}</Text></ForEach>"
        #expect(try text(groups, cells) == expected)
    }

    @Test(arguments: [
        (["1:30:00", "23:45:10"], "25:15:10"), (["8:00", "26:30", "-0:15"], "34:15"), (["1.5 kg", "2 kg"], "3.5 kg"),
    ])
    func aSumKeepsItsUnit(cells: [String], expected: String) throws {
        #expect(try text("<Text>{{sum(records, v)}}</Text>", cells) == expected)
    }

    @Test(arguments: [
        ("sum(records, v)", ["900 g", "1.5 kg"], "not all of its column"),
        ("sum(records, v)", ["3:45", "1:02:03"], "hours or minutes"),
        ("sum(records, v * 40)", ["1:30"], "divide it by '1:00'"),
        ("sum(records, v)", ["1.250 €", "900 €"], "could be a fraction"),
        ("count(records, v != 2025-03-04)", ["03/04/2025"], "day/month or month/day"),
        ("count(records, v > '$5')", ["€6"], "cannot be compared"),
        ("records[0].v | date", ["16-Jul-45"], "1945 or in 2045"),
        ("records[0].v | date", ["16-Jul-45", "1-Jan-62", "1-Jan-05"], "four digits"),
        ("average(records, id - v)", ["1", ""], "default 0"),
    ])
    func aDoubtIsAnError(expression: String, cells: [String], words: String) {
        let message = drawingFailure { try text("<Text>{{\(expression)}}</Text>", cells) }
        #expect(message.contains(words), "\(message)")
    }

    @Test(arguments: [("1-Jan-62", "1945"), ("1-Jan-28", "2045")])
    func otherYearsShowTheCentury(other: String, year: String) throws {
        #expect(try text("<Text>{{records[0].v | date year}}</Text>", ["16-Jul-45", other]) == year)
    }

    @Test func aDurationGivesItsHours() throws {
        #expect(try text("<Text>{{sum(records, v / '1:00' * 40) | number}}</Text>", ["1:30", "0:15"]) == "70")
    }

    @Test func theColumnChoosesAListsSeparator() throws {
        #expect(
            try text(
                "<ForEach in='records'><Text>{{count(item.v)}}</Text></ForEach>", ["Rain, wind;Sun", "Rain, wind"])
                == "2/1")
    }

    @Test(arguments: [
        ("kg,price\n1.250,4.50", "5,63"), ("kg;price\n1.250;4,50", "5.625,00"), ("kg,price\n1.250,4", nil),
    ])
    func theFileShowsTheDecimalMarkAndThePagesLocaleNeverDoes(data: String, expected: String?) throws {
        let box = try Sandbox(template: "<Card><Text>{{kg * price | number 2}}</Text></Card>", data: data)
        let result = try box.render("--locale de_DE -o a.pdf")
        #expect(try (result.status == 0 ? box.text(ofPDF: "a.pdf") : nil) == expected)
        #expect(result.errors.contains("--data-locale") == (expected == nil))
    }

    @Test func aNumberInATemplateHasAPoint() throws {
        let part = "<Part name='P' parameters='f'><Text>{{200 * f | number 2}}</Text></Part><P f='1.075'/>"
        #expect(try text(part, ["1"], locale: "de_DE") == "215,00")
    }

    @Test(arguments: [("", "€1\n$2\n€4", "€5 $2"), (",currency", "1,EUR\n2,USD\n4,EUR", "5 EUR 2 USD")])
    func eachCurrencyHasItsTotal(column: String, rows: String, expected: String) throws {
        let box = try Sandbox(template: "", data: "amount\(column)\n\(rows)\n")
        try box.output(of: "placard table d.csv --sum amount --columns amount --page-numbers none --strict -o a.pdf")
        #expect(try box.text(ofPDF: "a.pdf", options: "-raw").ranges(of: expected).count == 2)
    }
}
