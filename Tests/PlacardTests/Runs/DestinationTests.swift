import Foundation
import Testing

@Suite struct DestinationTests {
    @Test(arguments: [
        ("", ["Output/r1.pdf", "Output/r2.pdf"]),
        ("-o a/b -f png,svg --only r2", ["a/b/r2.png", "a/b/r2.svg"]),
        ("-o a/book.pdf", ["a/book.pdf"]),
        ("-o one.PNG --only r1", ["one.PNG"]),
        ("-o 'a/{{country}}/{{ name }}.png'", ["a/Land/Resort1.png", "a/Land/Resort2.png"]),
        ("-o 'a/{{country}}/'", ["a/Land/r1.pdf", "a/Land/r2.pdf"]),
        ("-o a --page a6 --sheet a4", ["a/resorts.pdf"]),
    ])
    func writesWhereAsked(options: String, files: [String]) throws {
        let box = try Sandbox.withResortRows(count: 2)
        #expect(try box.resorts(options).status == 0)
        let found = try box.output(of: "rm photo.png resorts.csv; find . -type f -printf '%P\\n'")
        #expect(found.split(separator: "\n").map(String.init).sorted() == files)
    }

    @Test(arguments: ["pdf", "png", "svg"])
    func standardOutputGetsTheFilesBytes(format: String) throws {
        let box = try Sandbox.withResortRows(count: 1)
        #expect(try box.resorts("-o file.\(format)").status == 0)
        #expect(try box.resorts("-o - -f \(format)").data == box.read("file.\(format)"))
    }

    @Test(arguments: [
        ("-o one.png", 1, "choose one with --only"), ("-o 'a/{{id'", 2, "{{ with no }}"),
        ("-o 'a/{{id}}.gif'", 2, "expected pdf, png"), ("-o resorts.csv/a", 1, "a file, not a folder"),
        ("-o resorts.csv --check", 1, "a file, not a folder"), ("-o - -f png,pdf", 2, "only one format"),
        ("--only r1 -o 'a/{{contry}}.png'", 1, "did you mean \"country\""), ("--only r9", 1, "no record has the id"),
    ])
    func saysOnceWhatCannotBeDone(options: String, status: Int, phrase: String) throws {
        let box = try Sandbox.withResortRows(count: 2)
        let result = try box.resorts(options)
        #expect(result.status == status)
        #expect(result.errors.ranges(of: phrase).count == 1, "\(result.errors)")
        #expect(box.list(".") == ["photo.png", "resorts.csv"])
    }

    @Test func namesAreDistinctAndStayInTheFolder() throws {
        let box = try Sandbox.withResortRows(["a", "A", "a-2", "../up", "a.p2"].map { "\($0),Name,Land,1,photo" })
        let result = try box.resorts("-o out -f png")
        #expect(box.list("out") == ["---up.png", "a-2.png", "a-p2.png", "a.png"])
        #expect(
            result.status == 1 && result.errors.contains("error: resorts.csv:3:") && result.errors.contains("1 failed"))
    }

    @Test func inputsAreNeverReplaced() throws {
        let box = try Sandbox.withResortRows(["photo,Name,Land,1,photo"])
        try box.output(of: "cp resorts.csv data.pdf")
        let before = try ["photo.png", "data.pdf"].map(box.read)
        for result in [try box.resorts("-o . -f png"), try box.run("placard resorts data.pdf -o data.pdf")] {
            #expect(result.status == 1 && result.errors.contains("is one of the inputs"), "\(result.errors)")
        }
        #expect(try ["photo.png", "data.pdf"].map(box.read) == before)
    }

    @Test func pagesOfAnEarlierLongerRunAreRemoved() throws {
        let box = try Sandbox()
        let command = "placard timeline \"$ASSETS/departures.csv\" -f png --dpi 10 -o out --page"
        try box.output(of: "\(command) a4")
        #expect(box.list("out") == ["departures.p2.png", "departures.png"])
        try box.output(of: "\(command) 595xauto")
        #expect(box.list("out") == ["departures.png"])
    }
}
