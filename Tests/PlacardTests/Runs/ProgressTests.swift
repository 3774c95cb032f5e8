import Testing

@Suite struct ProgressTests {
    @Test func barShowsOnATerminalAloneAndIsCleared() throws {
        let box = try Sandbox.withResortRows(count: 2)
        let command = "placard resorts resorts.csv --check"
        let shown = try box.output(of: "script -qec '\(command)' /dev/null")
        #expect(shown.contains("░ 1/2") && shown.contains("\r\u{1B}[KChecked 2 records"))
        #expect(try box.run(command).errors.hasPrefix("Checked 2 records (2 pages)"))
        #expect(try box.output(of: "script -qec '\(command) -q' /dev/null").isEmpty)
    }
}
