import Placard
import Testing

struct DataEventTests {
    func table(_ text: String, zone: String? = nil, time: String? = nil) throws -> EventTable {
        try EventTable(
            DataFixture(text).with { $0.timeZone = zone.flatMap(TimeZone.init(identifier:)) }.reader(), time: time)
    }

    func hours(_ table: EventTable) -> [Double] {
        zip(table.events, table.events.dropFirst()).map { $0.time.distance(to: $1.time) / 3600 }
    }

    @Test(arguments: ["", " 00:00:00"]) func separateDateAndTimeColumnsAreJoined(midnight: String) throws {
        let table = try table("What,Time,Date\na,11:30 PM,15.02.2025\(midnight)\nb,1:00 AM,16.02.2025\(midnight)\n")
        #expect(table.columns == ["What"])
        #expect(table.events.map { $0.time.ISO8601Format() } == ["2025-02-15T23:30:00Z", "2025-02-16T01:00:00Z"])
    }

    @Test func clockChangesKeepElapsedTime() throws {
        #expect(try hours(table("t,n\n2025-03-09 01:30,a\n2025-03-09 03:30,b\n", zone: "America/New_York")) == [1])
        #expect(try hours(table("t,n\n2025-11-02 00:30,a\n2025-11-02 02:30,b\n", zone: "America/New_York")) == [3])
        let repeated = try table("t,n\n2025-11-02T01:30-04:00,a\n2025-11-02T01:30-05:00,b\n")
        #expect(hours(repeated) == [1])
        #expect(repeated.events.map { $0.timeZone.secondsFromGMT() / 3600 } == [-4, -5])
    }

    @Test(arguments: [
        ("2025-11-02,01:30", "\"01:30\" happens twice"), ("2025-03-09,02:30", "\"02:30\" does not exist"),
    ])
    func aTimeThatAClockChangeBlursIsRefused(row: String, words: String) {
        expectDataFault(words) { try table("date,time\n\(row)\n", zone: "America/New_York") }
    }

    @Test(arguments: ["America/Sao_Paulo", "Pacific/Kiritimati", "Pacific/Honolulu"])
    func aBareDateKeepsItsDay(zone: String) throws {
        let event = try #require(try table("t,n\n2018-11-04,a\n", zone: zone).events.first)
        #expect(Calendar(identifier: .gregorian).dateComponents(in: event.timeZone, from: event.time).day == 4)
    }

    @Test func theColumnOfTimesMustBeClear() throws {
        let text = "start,end\n10:00,11:00\n"
        expectDataFault("EventTable's time") { try table(text) }
        expectDataFault("EventTable's time") { try table("a,b\nx,y\n") }
        expectDataFault("did you mean \"start\"") { try table(text, time: "strat") }
        #expect(try table(text, time: "End").events.map(\.cells) == [["10:00"]])
    }

    @Test func noRowIsTakenForTheHeader() {
        expectDataFault("add a row of headers") { try table("10:00,a\n11:00,b\n") }
        expectDataFault("4 cells under 2 headers") { try table("time,what\n10:00,a,b,c\n11:00,d,e,f\n") }
    }

    @Test func aFaultyRowCanBeLeftOut() throws {
        var lines: [Int?] = []
        let reader = try DataFixture("t,n\n10:00,a\nsoon,b\n,c\n11:00,d\n").reader()
        #expect(try EventTable(reader) { lines.append($0.line) }.events.map(\.cells) == [["a"], ["d"]])
        #expect(lines == [3, 4])
    }
}
