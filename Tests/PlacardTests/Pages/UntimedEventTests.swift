import Testing

/// A bare date among times could mean midnight, or that nobody knows.
@Suite struct UntimedEventTests {
    private static let commands = ["timeline events.csv", "render board.xml events.csv"]

    private func errors(of command: String, times: [String]) throws -> String {
        let box = try Sandbox()
        try box.write("at,what\n" + times.map { "\($0),Talk\n" }.joined(), to: "events.csv")
        try box.write(
            #"<Document for="all"><Timeline in="records" time="item.at"><Text>{{item.what}}</Text></Timeline></Document>"#,
            to: "board.xml")
        let result = try box.run("placard \(command) --quiet")
        #expect(result.status == (result.errors.isEmpty ? 0 : 1))
        return result.errors
    }

    @Test(arguments: commands)
    func failsWithTheFirstLine(command: String) throws {
        let text = try errors(of: command, times: ["2025-02-01 09:00", "2025-02-02", "2025-02-03", "2025-02-04"])
        #expect(text.hasPrefix("error: events.csv:3:") && text.contains("midnight"))
        #expect(text.count(where: \.isNewline) == 1)
    }

    @Test func anEmptyTimeBesideADateIsABareDate() throws {
        let box = try Sandbox()
        try box.write("date,time,what\n2025-03-01,09:30,Breakfast\n2025-03-01,,Fair\n", to: "events.csv")
        let result = try box.run("placard timeline events.csv -o events.pdf")
        #expect(result.status == 1 && result.errors.contains("events.csv:3: document events, time: has no time"))
    }

    @Test(arguments: commands, [["2025-02-01", "2025-02-02"], ["2025-02-01 09:00", "2025-02-02 00:00"]])
    func isSilentWhereRowsAreAlike(command: String, times: [String]) throws {
        #expect(try errors(of: command, times: times).isEmpty)
    }
}
