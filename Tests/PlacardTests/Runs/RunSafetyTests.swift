import Foundation
import Testing

@testable import Placard

/// What other processes, signals and the file system do to a run.
@Suite struct RunSafetyTests {
    private func cards(_ count: Int) throws -> Sandbox {
        try Sandbox(
            template: "<Card size='a7'><Text>{{name}}</Text></Card>",
            data: "id,name\n" + (0..<count).map { "r\($0),Name \($0)\n" }.joined())
    }

    @Test func twoRunsShareAFolder() throws {
        let box = try cards(150)
        let run = "placard render t.xml d.csv --skip-existing -f pdf,svg"
        try box.output(
            of: "\(run) -o out & first=$!; \(run) -o out && wait $first && \(run) -o alone && diff -r out alone")
        #expect(box.list("out").count == 300)
    }

    @Test func dataThatIsSavedMidRunIsAnError() throws {
        let box = try cards(60_000)
        let reader = try RecordReader(contentsOf: box.url("d.csv"))
        try box.output(of: "truncate -s 400000 d.csv")
        expectDataFault("changed during the run") { try reader.records().count }
    }

    @Test func aFieldMayFirstAppearLate() throws {
        let box = try Sandbox(template: "<Card size='a7'><Text>{{note}}</Text></Card>")
        try box.write((0..<1200).map { "{\"id\": \($0)}\n" }.joined() + #"{"id": "z", "note": "late"}"#, to: "d.jsonl")
        try box.output(of: "placard render t.xml d.jsonl --strict --only 0,z -o a.pdf")
        #expect(try box.text(ofPDF: "a.pdf") == "late")
    }

    @Test func anUnknownIdLeavesNoBook() throws {
        let box = try cards(2)
        #expect(try box.render("--only r0,r7 -o a.pdf").status == 1 && !box.exists("a.pdf"))
    }

    @Test(arguments: ["INT", "TERM"])
    func aSignalLeavesNoPartFile(signal: String) throws {
        let box = try cards(60_000)
        try box.output(
            of: """
                set -m; placard render t.xml d.csv -o out/a.pdf & run=$!
                while [ ! -e out/.a.pdf.part ]; do kill -0 $run || exit 1; sleep 0.05; done
                kill -\(signal) $run; ! wait $run
                """)
        #expect(box.list("out").isEmpty)
    }

    @Test func aReportThatCannotBeWrittenFailsTheRun() throws {
        let result = try cards(1).render("-o a.pdf --json > /dev/full")
        #expect(result.status == 1 && result.errors.contains("No space left"))
    }

    @Test func theSystemsOwnReasonIsGiven() throws {
        let box = try cards(1)
        #expect(try box.render("-o d.csv/deeper/a.pdf").errors.contains(/[Nn]ot a (directory|folder)|is a file/))
        let refusal = CocoaError(
            .fileWriteUnknown, userInfo: [NSUnderlyingErrorKey: NSError(domain: NSPOSIXErrorDomain, code: Int(EROFS))])
        #expect(Diagnostic.cannotWrite("a.pdf", refusal).message.hasSuffix("Read-only file system"))
    }

    @Test func anEmptyFileIsNotSkipped() throws {
        let box = try cards(1)
        try box.output(of: "mkdir out && touch out/r0.pdf && placard render t.xml d.csv --skip-existing -o out")
        #expect(try box.text(ofPDF: "out/r0.pdf") == "Name 0")
    }

    @Test func aModeALinkAndAPipeAreKept() throws {
        let box = try cards(1)
        let kinds = try box.output(
            of: """
                set -e; touch real.pdf; chmod 640 real.pdf; ln -s real.pdf link.pdf; mkfifo pipe.pdf
                placard render t.xml d.csv -o link.pdf
                timeout 60 cat pipe.pdf > piped & placard render t.xml d.csv -o pipe.pdf; wait
                cmp piped real.pdf; stat -c %a real.pdf; stat -c %F link.pdf pipe.pdf
                """)
        #expect(kinds == "640\nsymbolic link\nfifo\n")
    }

    @Test(arguments: [("ff", "max 100000", 8), ("0f", "max 100000", 4), ("ff", "150000 100000", 2)])
    func jobsFollowAffinityAndQuota(mask: String, quota: String, cores: Int) {
        let files = [
            "/proc/self/status": "Name:\ta\nCpus_allowed:\t\(mask)\n", "/proc/self/cgroup": "0::/outer/inner\n",
            "/sys/fs/cgroup/outer/cpu.max": quota + "\n",
        ]
        #expect(Cores.count(of: 8) { files[$0] } == cores)
    }

    @Test func aPageTooLongForAcrobatGetsAWarning() throws {
        let tall = Color.red.frame(width: 20, height: 15_000)
        #expect(try drawingRenderer.pdf(tall).diagnostics.map(\.kind) == [.look])
        #expect(try drawingRenderer.svg(tall).diagnostics.isEmpty)
    }

    @Test func oddBytesAreNamedAndNeverReachTheTerminal() throws {
        let box = try Sandbox(template: "<Card><Image name='{{name}}'/></Card>", data: "name\na\u{202E}b\n")
        let errors = try box.render("--check").errors
        #expect(errors.contains("no picture") && !errors.unicodeScalars.contains("\u{202E}"))
        #expect(try DataFixture(#"[{"x": "a\ud83d"}]"#).first()["x"] == "a\u{FFFD}")
        expectDataFault("NUL") { try DataFixture("name,note\nAda,first line\nBob,a\0b\n").records() }
    }

    @Test func formattersWorkInAnOutputPattern() throws {
        let box = try Sandbox(template: "<Card><Text>a</Text></Card>", data: "id,day,note\na,2025-03-01,\n")
        try box.output(of: "placard render t.xml d.csv -o \"out/{{day | date year}}-{{note | default 'none'}}.pdf\"")
        #expect(box.list("out") == ["2025-none.pdf"])
    }
}
