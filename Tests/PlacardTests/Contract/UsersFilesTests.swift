import Foundation
import Testing

/// What a run may replace, pass over and remove.
@Suite struct UsersFilesTests {
    private static let card =
        "<Card size='a7'><Text>{{sum}}</Text><Image name='{{photo}}' width='20' height='20'/></Card>"
    private static let rows = "id,sum,photo,private\na,5,one,hush\nb,6,two,hush\nc,7,two,hush\n"

    private func sandbox() throws -> Sandbox {
        let box = try Sandbox(template: Self.card, data: Self.rows)
        try box.output(of: "convert -size 90x90 xc:red one.png && convert -size 90x90 xc:blue two.png")
        return box
    }

    /// The records that `--skip-existing` writes again.
    private func renewed(_ box: Sandbox, _ options: String = "") throws -> [String] {
        try box.output(of: "placard render t.xml d.csv --skip-existing --json -o out \(options)")
            .matches(of: /"id":"(\w+)"[^\n]*"status":"ok"/).map { String($0.1) }
    }

    @Test(arguments: ["pdf", "png", "svg", "jpeg", "webp"])
    func aDerivedNameReplacesOnlyPlacardsOwnFile(format: String) throws {
        let box = try sandbox()
        let name = "out/b." + (format == "jpeg" ? "jpg" : format)
        // A copy keeps the mark that is in the file, and no more.
        try box.output(
            of:
                "placard render t.xml d.csv -f \(format) -o first && cp -r first out && placard render t.xml d.csv -f \(format) -o out"
        )
        try box.write("mine", to: name)
        let result = try box.render("-f \(format) -o out")
        #expect(result.status == 1 && result.errors.contains("--replace"))
        #expect(try box.read(name) == Data("mine".utf8))
        #expect(try box.render("-f \(format) --replace -o out").status == 0 && box.read(name).count > 4)
        try box.write("mine", to: name)
        #expect(try box.render("--only b -o \(name)").status == 0)
    }

    @Test(arguments: ["-o scans --replace", "-o scans/a.pdf"])
    func anInputIsNeverReplaced(options: String) throws {
        let box = try Sandbox(
            template: "<Card><Image name='scans/a.pdf' width='20' height='20'/></Card>", data: "id\na\n")
        try box.output(of: "mkdir scans && gs -q -sDEVICE=pdfwrite -o scans/a.pdf -c showpage")
        let before = try box.read("scans/a.pdf")
        #expect(try box.render(options).status == 1 && box.read("scans/a.pdf") == before)
    }

    @Test(
        arguments: [
            ("true", "", []), ("sed -i s/b,6/b,60/ d.csv", "", ["b"]),
            ("convert -size 90x90 xc:green two.png", "", ["b", "c"]),
            ("touch -r one.png two.png && mv one.png x && mv two.png one.png && mv x two.png", "", ["a", "b", "c"]),
            ("sed -i s/a7/a6/ t.xml", "", ["a", "b", "c"]), ("true", "--theme dark", ["a", "b", "c"]),
            ("rm out/c.pdf", "", ["c"]),
            ("cp -r out copy && rm -r out && mv copy out && sed -i s/a,5/a,50/ d.csv", "", ["a"]),
            ("mkdir Fonts && cp /usr/share/fonts/*/inter/Inter-Bold.* Fonts", "", ["a", "b", "c"]),
        ] as [(String, String, [String])])
    func skippingRenewsWhatChanged(change: String, options: String, expected: [String]) throws {
        let box = try sandbox()
        #expect(try renewed(box) == ["a", "b", "c"])
        try box.output(of: change)
        #expect(try renewed(box, options) == expected)
        try box.output(of: "placard render t.xml d.csv \(options) -o fresh && diff -r out fresh")
    }

    @Test func aFileGivesAwayNoUnprintedField() throws {
        let box = try sandbox()
        try box.output(
            of:
                "placard render t.xml d.csv -o out && sed -i s/hush/other/ d.csv && placard render t.xml d.csv -o again && diff -r out again"
        )
        // Without the user's key, a guess at a field cannot be tested against a file's state.
        let states = try ["k1", "k2"].map { key in
            try box.output(of: "XDG_STATE_HOME=$PWD/\(key) placard render t.xml d.csv -o out")
            return try box.python(
                "import os; print([os.getxattr('out/a.pdf', n) for n in os.listxattr('out/a.pdf') if n.startswith('user.')])"
            )
        }
        #expect(states[0] != states[1] || states[0] == "[]\n")
    }

    @Test func olderFilesAreNamedAndRemovedOnlyOnRequest() throws {
        let box = try sandbox()
        try box.write("id,sum,photo\nz,1,one\n", to: "other.csv")
        try box.output(
            of:
                "placard render t.xml d.csv -o out && cp t.xml other.xml && placard render other.xml other.csv -o out && echo mine > out/y.pdf"
        )
        try box.write("id,sum,photo\na,5,one\nb,6,lost\n", to: "d.csv")
        #expect(try box.render("-o out").errors.contains("out/b.pdf"))
        #expect(box.list("out") == ["a.pdf", "b.pdf", "c.pdf", "y.pdf", "z.pdf"])
        for choice in ["--only a", "--where 'sum > 1'", "--shard 0/2"] {
            #expect(try box.render("--prune \(choice) -o out").status == 2)
        }
        try box.write("id,sum,photo\na,5,one\nb,6,two\n", to: "d.csv")
        #expect(try box.render("--prune -o out").errors.contains("c.pdf"))
        #expect(box.list("out") == ["a.pdf", "b.pdf", "y.pdf", "z.pdf"])
    }

    @Test(arguments: [("id\n7\n7\n", "out"), ("id,town\n1,Rye\n2,Rye\n", "'out/{{town}}.pdf'")])
    func twoRecordsNeverShareAFile(data: String, output: String) throws {
        let box = try Sandbox(template: "<Card><Text>{{id}}</Text></Card>", data: data)
        #expect(try box.render("-o \(output)").errors.contains("error: d.csv:3:") && box.list("out").count == 1)
    }

    @Test func shardsDeriveANameEachForABook() throws {
        let box = try sandbox()
        try box.output(of: "for k in 0 1; do placard render t.xml d.csv --sheet a4 --shard $k/2 -o out || exit; done")
        #expect(try box.list("out").map { try box.text(ofPDF: "out/\($0)") } == ["5 7", "6"])
    }

    @Test func aSlashUnderAnAccentIsStillASlash() throws {
        let box = try Sandbox(template: "<Card><Text>x</Text></Card>", data: "id\n/\u{301}a\n")
        try box.output(of: "placard render t.xml d.csv -o '{{id}}.pdf'")
        #expect(box.exists("-\u{301}a.pdf"))
    }
}
