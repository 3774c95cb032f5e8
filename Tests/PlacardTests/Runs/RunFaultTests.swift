import Foundation
import Testing

@Suite struct RunFaultTests {
    @Test(arguments: [("", ["good.pdf", "plain.pdf"]), ("--strict", ["good.pdf"]), ("--check", [])])
    func aBadRecordCostsItsOwnFile(options: String, files: [String]) throws {
        let box = try Sandbox.withFaultyResortRows()
        let result = try box.resorts("-o out --allow missing-picture \(options)")
        #expect(result.status == 1 && result.errors.contains("error: resorts.csv:4: resort bad, size:"))
        #expect(box.list("out") == files)
    }

    @Test func aBookNeedsKeepGoing() throws {
        let box = try Sandbox.withFaultyResortRows()
        #expect(try box.resorts("-o out/book.pdf").errors.contains("--keep-going"))
        #expect(try box.resorts("-o -").data.isEmpty)
        #expect(
            try box.resorts("-o out/book.pdf --allow missing-picture --check").errors.contains(
                "Checked 2 records (2 pages)"))
        #expect(box.list("out") == [])
        #expect(try box.resorts("-o out/book.pdf --allow missing-picture --keep-going --contents").status == 1)
        #expect(try box.text(ofPDF: "out/book.pdf").contains("Good, Land 2 Plain, Land 3 Contents 1 of 3"))
    }

    @Test func jsonHasALineForEachRecordThenTotals() throws {
        let lines = try Sandbox.withFaultyResortRows().resorts("-o out --allow missing-picture --json").output.split(
            separator: "\n"
        ).map {
            try #require(JSONSerialization.jsonObject(with: Data($0.utf8)) as? [String: Any])
        }
        try #require(lines.map { $0["status"] as? String } == ["ok", "ok", "failed", nil])
        #expect(lines[0]["files"] as? [String] == ["out/good.pdf"])
        #expect((lines[1]["diagnostics"] as? [[String: Any]])?.first?["kind"] as? String == "missing-picture")
        #expect(
            lines[3]["totals"] as? [String: Int]
                == ["ok": 2, "failed": 1, "skipped": 0, "files": 2, "pages": 2, "warnings": 1, "errors": 1])
    }

    @Test func repeatedWarningsAreSummarised() throws {
        let result = try Sandbox.withResortRows((1...12).map { "r\($0),Name,Land,1,absent" }).resorts(
            "--allow missing-picture --check -q")
        #expect(result.status == 0)
        #expect(result.errors.split(separator: "\n").count == 3 && result.errors.contains("and 10 more"))
    }

    @Test(arguments: ["out", "out/r1.pdf"])
    func aFullDiskLeavesTheEarlierFile(destination: String) throws {
        let box = try Sandbox.withResortRows(count: 1)
        try box.write("earlier", to: "out/r1.pdf")
        let result = try box.run("ulimit -f 2; placard resorts resorts.csv --replace -o \(destination)")
        #expect(!result.errors.contains(/Wrote \d/), "\(result.errors)")
        #expect(result.status == 1 && result.errors.contains("cannot write out/r1.pdf: File too large"))
        #expect(box.list("out") == ["r1.pdf"])
        #expect(try box.read("out/r1.pdf") == Data("earlier".utf8))
    }

    @Test func aKilledRunLeavesWholeFilesAndResumes() throws {
        let box = try Sandbox.withResortRows(count: 100)
        try box.output(
            of: """
                placard resorts resorts.csv --dpi 18 -f png -o out &
                until [ -e out/r3.png ] || ! kill -0 $!; do sleep 0.01; done
                kill -KILL $!; wait; pngcheck -q out/*.png
                """)
        let kept = try box.output(of: "stat -c %i out/r3.png")
        try box.write("left by a kill", to: "out/.r100.png.part")
        try box.output(of: "rm -f out/r100.png")
        #expect(try box.resorts("-f png -o out --skip-existing").status == 0)
        #expect(box.list("out") == (1...100).map { "r\($0).png" }.sorted())
        #expect(try box.output(of: "stat -c %i out/r3.png") == kept)
    }
}
