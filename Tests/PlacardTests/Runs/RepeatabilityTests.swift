import Testing

@Suite struct RepeatabilityTests {
    @Test(arguments: [
        "resorts \"$ASSETS/resorts.csv\" --page a6 --dpi 36 -f png,pdf,svg --proof -o $out",
        "resorts \"$ASSETS/resorts.csv\" --page a6 --bleed 3mm -o $out/book.pdf",
        "missions \"$ASSETS/missions.json\" --with-astronauts --contents -o $out/book.pdf",
    ])
    func bytesDoNotDependOnJobs(command: String) throws {
        let box = try Sandbox()
        try box.output(of: "set -e; for out in 1 5; do placard \(command) -j $out; done; diff -r 1 5 >&2")
        #expect(!box.list("1").isEmpty)
    }

    @Test func shardsAddUpToTheWholeRun() throws {
        let box = try Sandbox.withResortRows((1...7).map { ",R\($0 % 5),Land,1,photo" })
        #expect(try box.resorts("-f png -o whole").status == 0)
        for shard in 0..<3 { #expect(try box.resorts("-f png -o part\(shard) --shard \(shard)/3").status == 0) }
        #expect(box.list("part0") == ["r1.png", "r2-2.png", "r4.png"])
        #expect((0..<3).flatMap { box.list("part\($0)") }.sorted() == box.list("whole"))
        try box.output(of: "mkdir union && cp part?/* union && diff -r whole union >&2")
    }
}
