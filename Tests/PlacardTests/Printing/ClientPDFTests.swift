import Placard
import Testing

@Suite struct ClientPDFTests {
    /// Makes `paper.pdf`, of 200 x 100 pt. Its first page has a red upper left quarter and a link, and its second a blue one.
    private func sandbox(_ template: String, data: String = "name\nAda\n") throws -> Sandbox {
        let box = try Sandbox(template: template, data: data)
        try box.write(
            """
            << /PageSize [200 100] >> setpagedevice
            1 0 0 setrgbcolor 0 50 100 50 rectfill
            [ /Rect [0 0 50 50] /Action << /Subtype /URI /URI (https://example.com) >> /Subtype /Link /ANN pdfmark showpage
            0 0 1 setrgbcolor 0 50 100 50 rectfill showpage
            """, to: "paper.ps")
        try box.output(of: "gs -q -dNOPAUSE -dBATCH -sDEVICE=pdfwrite -o paper.pdf paper.ps")
        return box
    }

    /// The middles of a picture's quarters, from the upper left, as red, blue or white.
    private func quarters(_ box: Sandbox, _ path: String, page: Int = 1) throws -> String {
        let drawing =
            path.hasSuffix(".pdf")
            ? "pdftoppm -f \(page) -l \(page) \(path)" : path.hasSuffix(".svg") ? "rsvg-convert \(path)" : "cat \(path)"
        let colors = try box.output(
            of:
                "\(drawing) | convert - -sample '2x2!' -alpha off -type TrueColor -separate -threshold 50% -combine -depth 8 txt:- | grep -o '#[0-9A-F]\\{6\\}'"
        )
        return colors.split(separator: "\n").map { ["#FF0000": "r", "#0000FF": "b", "#FFFFFF": "w"][$0] ?? "?" }
            .joined()
    }

    @Test func aLetterheadLiesBehindEachPageAndIsStoredOnce() throws {
        let box = try sandbox(
            "<Document size='200x100' margin='2' font='4'><Text>a</Text><PageBreak/><Text>b</Text></Document>",
            data: "id\n1\n2\n3\n")
        try box.output(
            of:
                "placard render t.xml d.csv --letterhead paper.pdf --strict -o a.pdf && placard render t.xml d.csv --letterhead paper.pdf -f png,svg -o out"
        )
        #expect(try [1, 2, 3].map { try quarters(box, "a.pdf", page: $0) } == ["rwww", "bwww", "rwww"])
        #expect(try ["1.png", "1.p2.png", "1.svg"].map { try quarters(box, "out/\($0)") } == ["rwww", "bwww", "rwww"])
        #expect(
            try box.output(of: #"qpdf --json a.pdf | grep -c '"/Subtype": "/Form"'; pdfimages -list a.pdf | wc -l"#)
                == "2\n2\n")
        #expect(
            try !box.output(of: "pdfinfo -url a.pdf").contains("example.com")
                && box.text(ofPDF: "a.pdf") == "a b a b a b")
        #expect(try box.render("--letterhead paper.pdf --page a4 --check").errors.contains("does not cover it"))
    }

    @Test(arguments: [(0, "rwww"), (90, "wrww"), (180, "wwwr"), (270, "wwrw")])
    func aRotatedLogoStandsUpright(degrees: Int, expected: String) throws {
        let box = try sandbox(
            "<Card size='\(degrees % 180 == 0 ? "200x100" : "100x200")'><Image name='logo' opacity='0.9'/></Card>")
        try box.output(
            of: "qpdf --rotate=\(degrees) paper.pdf logo.pdf && placard render t.xml d.csv --strict -f pdf,png -o out")
        #expect(try quarters(box, "out/ada.pdf") == expected && quarters(box, "out/ada.png") == expected)
    }

    @Test func aLogoIsClippedAndFoundInItsOwnFolder() throws {
        let box = try sandbox(
            "<Card size='200x100' alignment='topTrailing'><Image name='b/logo' width='200' height='25' contentMode='fill' focalPoint='0 0'/></Card>"
        )
        try box.output(
            of:
                "mkdir a b && cp paper.pdf a/logo.pdf && qpdf paper.pdf --pages . 2 -- b/logo.pdf && placard render t.xml d.csv --strict -o a.pdf"
        )
        let column = try box.output(
            of: "pdftoppm -r 72 a.pdf | convert - -format '%[pixel:p{20,10}] %[pixel:p{20,40}]' info:")
        #expect(column == "srgb(0,0,255) srgb(255,255,255)" || column == "blue white", "\(column)")
    }

    @Test(arguments: ["-o a.pdf", "-o - > a.pdf"])
    func aLogoMayFirstAppearLateInABook(output: String) throws {
        let box = try sandbox(
            "<Card size='200x100'><Image name='{{id}}'/></Card>",
            data: "id\nzermatt\nniseko\nchamonix\nzermatt\npaper.pdf\n")
        try box.output(of: #"placard render t.xml d.csv --images . --images "$ASSETS" --image-dpi 0 \#(output)"#)
        #expect(try box.read("a.pdf").count > 400_000 && box.pageCount(ofPDF: "a.pdf") == 5)
        #expect(try quarters(box, "a.pdf", page: 5) == "rwww")
    }

    @Test(arguments: [
        ("qpdf --encrypt secret secret 256 -- paper.pdf bad.pdf", "", "it is encrypted"),
        ("qpdf --encrypt '' secret 256 -- paper.pdf bad.pdf", "", "it is encrypted"),
        ("head -c 900 paper.pdf > bad.pdf", "", "the PDF is damaged"), ("cp d.csv bad.pdf", "", "the PDF is damaged"),
        ("true", "", "is not a file that can be read"),
        (
            "gs -q -sDEVICE=pdfwrite -o bad.pdf -c '0 1 0 0 setcmykcolor 0 0 9 9 rectfill showpage'", "--standard a-2b",
            "it has CMYK colours"
        ),
        (
            "gs -q -sDEVICE=pdfwrite -dEmbedAllFonts=false -o bad.pdf -c '/Helvetica 9 selectfont 9 9 moveto (a) show showpage'",
            "--standard ua-1", #"its font "Helvetica" is not embedded"#
        ),
    ])
    func anUnusableOneIsNamed(making: String, options: String, message: String) throws {
        let box = try sandbox("<Card/>")
        try box.output(of: making)
        let result = try box.render("--letterhead bad.pdf \(options) -o a.pdf")
        #expect(result.status == 1 && result.errors.contains(message) && !box.exists("a.pdf"), "\(result.errors)")
    }

    @Test(arguments: [("<41 80>", true), (#"(A\200)"#, true), (#"(A\(80\))"#, false)])
    func aMissingGlyphIsRefusedOnlyWhereItIsShown(text: String, isRefused: Bool) throws {
        let box = try sandbox("<Card size='200x100'/>")
        try box.write(
            """
            /Helvetica findfont dup length dict copy dup /Encoding StandardEncoding 256 array copy dup 128 /.notdef put put
            /Own exch definefont 9 scalefont setfont 9 9 moveto \(text) show showpage
            """, to: "text.ps")
        try box.output(
            of: "gs -q -sDEVICE=pdfwrite -o text.pdf -c '<< /NeverEmbed [] >> setdistillerparams' -f text.ps")
        let result = try box.render("--letterhead text.pdf --standard a-2b --check")
        #expect(
            result.errors.contains("a character that its font lacks") == isRefused && (result.status == 0) != isRefused,
            "\(result.errors)")
    }

    @Test func aCommentThatIsLeftOutIsNamed() throws {
        let box = try sandbox("<Card size='200x100'/>")
        try box.output(
            of:
                "sed -i 's|/Subtype /Link|/Subtype /FreeText /Contents (a) /DA (0 g)|' paper.ps && gs -q -sDEVICE=pdfwrite -o paper.pdf paper.ps"
        )
        #expect(try box.render("--letterhead paper.pdf --check").errors.contains("has comments, stamps or form fields"))
    }

    @Test func withoutPopplerOnlyAPDFCanShowOne() throws {
        let box = try sandbox("<Card size='200x100'/>")
        let result = try box.run(
            #"p=$(command -v placard); for f in pdf png; do PATH=/nowhere "$p" render t.xml d.csv --letterhead paper.pdf -o a.$f; done"#
        )
        #expect(box.exists("a.pdf") && !box.exists("a.png") && result.errors.contains("install poppler-utils"))
    }

    @Test func aRotationThatIsNoNumberIsPassedOver() throws {
        let box = try sandbox("<Card size='200x100'><Image name='logo'/></Card>")
        let turn = "/Rotate \(String(repeating: "9", count: 400)).0"
        try box.output(of: "qpdf --qdf --rotate=90 paper.pdf - | sed 's|/Rotate 90|\(turn)|' | fix-qdf > logo.pdf")
        try box.output(of: "placard render t.xml d.csv -o out")
        #expect(try quarters(box, "out/ada.pdf") == "rwww")
    }
}
