import Placard
import Testing

struct DataDateTests {
    func instant(_ file: DataFixture) throws -> String? { try file.x().date()?.ISO8601Format() }

    @Test(arguments: [
        "1969-07-16", "19690716", "1969/7/16", "16.07.1969", "7/16/69", "16-Jul-69", "July 16, 1969",
        "Wednesday, 16th of July 1969",
    ])
    func days(text: String) throws { #expect(try instant(DataFixture(cells: text)) == "1969-07-16T00:00:00Z") }

    @Test(arguments: [
        "1969-07-16T13:32:00Z", "1969-07-16 13:32", "19690716T133200Z", "1969-07-16T09:32-04:00",
        "1969-07-16 02:32:00-11:00", "1969-07-16 09:32 -04:00", "1969-07-16 19:02:00.000+0530", "7/16/1969 1:32 PM",
        "Wed, 16 Jul 1969 13:32:00 GMT", "16 July 1969 at 3:32 p.m. UTC+2",
    ])
    func times(text: String) throws { #expect(try instant(DataFixture(cells: text)) == "1969-07-16T13:32:00Z") }

    @Test(arguments: [
        ("2025-02-29", "not a day in the calendar"), ("2025-13-01", "not a day"), ("25400", "not a date"),
        ("July 1969", "not a date"), ("25:00", "not a date"), ("13:00 pm", "not a date"), ("10:00 XYZ", "not a date"),
        ("10:00-11:00", "a span"), ("2025-02-15 18:00 - 19:30", "a span"), ("11:00-1:00", "a span"),
        ("03/04/2025", "ReadingOptions.dateOrder"),
    ])
    func refusals(text: String, words: String) { expectDataFault(words) { try instant(DataFixture(cells: text)) } }

    @Test func theColumnShowsTheOrder() throws {
        #expect(try instant(DataFixture(cells: "03/04/2025", "13/04/2025")) == "2025-04-03T00:00:00Z")
        #expect(try instant(DataFixture(cells: "03/04/2025", "04/13/2025")) == "2025-03-04T00:00:00Z")
        expectDataFault("mixes") { try instant(DataFixture(cells: "03/04/2025", "13/04/2025", "04/13/2025")) }
    }

    @Test func theLastRecordShowsItToo() throws {
        let file = DataFixture("n,x\n" + String(repeating: "1,3/4/2025\n", count: 3000) + "1,13/4/2025\n")
        #expect(try instant(file) == "2025-04-03T00:00:00Z")
    }

    @Test func aGivenOrderWins() throws {
        #expect(
            try instant(DataFixture(cells: "03/04/2025").with { $0.dateOrder = .monthFirst }) == "2025-03-04T00:00:00Z")
        expectDataFault("month first") {
            try instant(DataFixture(cells: "13/04/2025").with { $0.dateOrder = .monthFirst })
        }
    }

    @Test(arguments: [("de_DE", "3. März 2025"), ("fr_FR", "3 mars 2025"), ("es_ES", "3 de marzo de 2025")])
    func theLocaleNamesMonths(locale: String, text: String) throws {
        #expect(
            try instant(DataFixture(cells: text).with { $0.locale = Locale(identifier: locale) })
                == "2025-03-03T00:00:00Z")
    }
}
