import Placard
import Testing

struct JobTests {
    @Test func aJobRunsWithNoCommandLine() throws {
        let box = try Sandbox()
        try box.write("shop,amount\nOslo,2\nRome,3\n", to: "sales.csv")
        var arguments = Arguments(operands: [box.url("sales.csv").path])
        for (name, value) in ["sum": "amount", "output": box.url("a.pdf").path] {
            arguments.add(try #require(Option.ofJobs.first { $0.name == name }), value)
        }
        let run = try JobRun(Job(.table, arguments))
        let source = try run.open()
        #expect(run.batch.run(source) { _ in }.succeeded)
        #expect(try box.text(ofPDF: "a.pdf").contains("Total 5"))
    }

    @Test func theTableSaysWhichOptionsNameAPath() {
        #expect(
            Set(Option.ofJobs.filter(\.value.namesPath).map(\.name)) == [
                "astronauts", "missions", "with", "output", "images", "fonts", "back", "attach", "output-profile",
                "letterhead", "includes", "logo",
            ])
    }

    @Test func anOptionIsSpelledInFull() throws {
        let result = try Sandbox().run("placard table a.csv --letterh a.pdf")
        #expect(result.status == 2)
        #expect(result.errors.contains(#"did you mean "--letterhead""#))
    }

    @Test func boxesArePrintedEvenForACardThatOverflows() throws {
        let box = try Sandbox()
        try box.write("<Card size='100x50pt'><Text fixedSize='true' padding='80'>{{name}}</Text></Card>", to: "t.xml")
        try box.write("name\nAda\n", to: "d.csv")
        #expect(try box.output(of: "placard render t.xml d.csv --boxes").contains("text \"Ada\""))
        #expect(try box.run("test -e Output").status == 1)
    }

    @Test func aPartMayTakeAnyElementsName() throws {
        let box = try Sandbox()
        try box.write(
            "<Card><Part name='Text' parameters='of'><Text>[{{of}}]</Text></Part><Part name='If'><Text of='if'/></Part>"
                + "<Part name='Else'><Text of='else'/></Part><If/><Else/><Text of='{{name}}'/></Card>", to: "t.xml")
        try box.write("name\nAda\n", to: "d.csv")
        try box.output(of: "placard render t.xml d.csv -o a.pdf")
        #expect(try box.text(ofPDF: "a.pdf") == "[if] [else] [Ada]")
    }

    @Test func iconsAreLookedForOnTheSearchPath() throws {
        let box = try Sandbox()
        try box.output(of: "mkdir -p share/bootstrap-icons/svg work")
        try box.write(
            #"<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0h16v16z"/></svg>"#,
            to: "share/bootstrap-icons/svg/wedge9.svg")
        // The icon lies outside the picture folders, so only the search path leads to it.
        try box.write("<Card><Image systemName='wedge9'/></Card>", to: "work/t.xml")
        try box.write("name\nAda\n", to: "work/d.csv")
        let command = "placard render work/t.xml work/d.csv --images work -o a.pdf"
        let missing = try box.run(command)
        #expect(missing.status == 1 && missing.errors.contains("no symbol"))
        #expect(try box.run("XDG_DATA_DIRS=$PWD/share \(command)").status == 0)
    }
}
