import Foundation
import PlacardData
import Testing

struct CalculationTests {
    private let row = try? Row(
        "date,due,at,zero,n,gap,name\n2024-01-31,2024-03-01,2024-01-31T18:00+01:00,0,1234567.5,,ADA O'NEIL-smith McKay\n"
    )

    private func text(_ expression: String) throws -> String { try #require(row).text(expression) }

    @Test(arguments: [
        ("date + 30", "2024-03-01"), ("1 + date", "2024-02-01"), ("date - 31", "2023-12-31"), ("due - date", "30"),
        ("date + 0.5", "2024-01-31 12:00"), ("at + '6:30'", "2024-02-01 00:30+01:00"), ("due - at", "29.25"),
        ("due - 2024-01-01", "60"), ("2024-12-31 - due", "305"), ("(due - date) * 2", "60"),
        ("addMonths(date, 1)", "2024-02-29"), ("addMonths(date, 13)", "2025-02-28"),
        ("addMonths(due, -3)", "2023-12-01"),
        ("startOfWeek(date)", "2024-01-28"), ("startOfMonth(at)", "2024-01-01"),
        ("startOfQuarter(due + 31)", "2024-04-01"),
        ("startOfYear(due)", "2024-01-01"), ("startOfMonth(gap)", ""), ("date + 30 | date 'd MMM'", "1 Mar"),
    ])
    func datesCountInDays(expression: String, expected: String) throws { #expect(try text(expression) == expected) }

    @Test(arguments: [
        ("date + due", "a date cannot be added to a date"), ("date * 2", "cannot be multiplied"),
        ("3 - date", "cannot be subtracted from a number"), ("date + 5%", "no number of days"),
        ("date + n * n", "between the years"), ("addMonths(date, 999999999999)", "between the years"),
        ("date + gap", "is empty"), ("addMonths(date, gap)", "is empty"),
        ("running(n)", "a Table, a ForEach or a Chart"),
        ("concat(name, ' ', name)", "concat joins two lists"), ("n | signed", "follows number"),
        ("name | replace 'a'", "is written as"),
    ])
    func whatHasNoMeaningNamesItsCause(expression: String, words: String) {
        #expect(fault { try text(expression) }.contains(words))
    }

    @Test func onlyTheChosenSideIsComputed() throws {
        #expect(try text("if(zero == 0, 'none', n / zero)") == "none")
        #expect(try text("if(n > 1 and not gap, if(zero, 1, 2), 3) * 10") == "20")
        #expect(try text("if(gap, n)") == "")
    }

    @Test(arguments: [
        ("0.05 | percent 1 | signed", "+5.0%"), ("-0.05 | percent 1 | signed", "-5.0%"),
        ("0.0001 | percent 1 | signed", "0.0%"),
        ("-1234.4 | number 0 | accounting", "(1,234)"), ("-0.2 | number 0 | accounting", "0"),
        ("-5 | currency 'USD' | accounting", "($5.00)"),
        ("n | currency 'USD' | compact", "$1.2M"), ("999950 | number | compact", "1M"),
        ("-n | number 2 | compact | accounting", "(1.23M)"),
        ("12.5 | currency 'USD' | compact", "$12.50"), ("name | titleCase", "Ada O'Neil-Smith McKay"),
        ("name | replace ' ' '_'", "ADA_O'NEIL-smith_McKay"), ("zero | pad 4 '0'", "0000"), ("-7 | pad 4", "-007"),
        ("'a/ b//c, d' | split '/' | list", "a, b, and c, d"), ("'é &/x~' | urlEncoded", "%C3%A9%20%26%2Fx~"),
        ("gap | pad 3", ""),
        (
            "'<p>A  <b>b</b>&amp;é</p><script>x</script><ol><li>c<li>d<br>e</ol>f < g' | plainText",
            "A b&é\n\n1. c\n2. d\ne\n\nf < g"
        ),
    ])
    func formatters(expression: String, expected: String) throws { #expect(try text(expression) == expected) }

    @Test func htmlThatCannotBeReadWholeIsAnError() throws {
        let deep = try Row("a\n" + String(repeating: "<div>x", count: 5000) + "end\n")
        #expect(fault { try deep.text("a | plainText") }.contains("nested too deeply"))
    }

    @Test func mediansAndDistinctCounts() throws {
        let rows = try Row("a,b\n5,x\n1.50,X\n,y\n1.5,\n9,z\n")
        #expect(try rows.text("median(records, a)") == "3.25")
        #expect(try rows.text("median(records, if(a > 1.5, a))") == "7")
        #expect(try rows.text("countDistinct(records, a)") == "3")
        #expect(try rows.text("countDistinct(records, b)") == "3")
        #expect(try rows.text("sum(concat(records, records), a)") == "34.00")
    }
}
