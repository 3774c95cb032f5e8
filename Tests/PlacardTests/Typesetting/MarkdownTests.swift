import Foundation
import Placard
import Testing

struct MarkdownTests {
    private func render(_ markdown: String, _ options: String = "") throws -> (box: Sandbox, result: Sandbox.Result) {
        let box = try Sandbox(
            template: "<Document size='a6' font='9' title='T'><Markdown pictures='true'>{{text}}</Markdown></Document>")
        try box.write(try JSONEncoder().encode([["text": markdown]]), to: "m.json")
        return (
            box, try box.run("convert -size 20x10 xc:red dot.png; placard render t.xml m.json -q -o a.pdf \(options)")
        )
    }

    @Test func marksGoAndHTMLStays() throws {
        let (box, _) = try render("**a** *b* ~~c~~ `<d>` <b>e</b> &auml;&#x41; &bogus; \\*")
        #expect(try box.text(ofPDF: "a.pdf") == "a b c <d> <b>e</b> äA &bogus; *")
        #expect(try box.output(of: "pdffonts a.pdf").contains("Italic"))
    }

    @Test func justifiedBlocksStartAtTheLeadingEdgeAndListsAreJustifiedToo() throws {
        let box = try Sandbox()
        let text = Markdown("Hi\n\n- HH HH HHHHHHHHH").font(.system(size: 10)).multilineTextAlignment(.justified)
        try box.draw(text, as: .pdf, width: 100)
        let words = try box.output(of: "pdftotext -bbox drawn.pdf -").matches(
            of: /xMin="([\d.]+)".*xMax="([\d.]+)".*>(\w+)</)
        #expect(try #require(words.first { $0.3 == "Hi" }.flatMap { Double($0.1) }) < 1)
        #expect(try #require(words.last { $0.3 == "HH" }.flatMap { Double($0.2) }) > 99)
    }

    @Test func aPlainTextIsShownAsGiven() throws {
        #expect(try TemplateFixture().text("<Text>**a**</Text>") == "**a**")
    }

    @Test(arguments: ["", "--standard ua-1"])
    func isTaggedForWhatItIs(options: String) throws {
        let (box, result) = try render(
            "# H\n\n3. a\n   - b\n\n> q `c` [l](https://example.org)\n\n|x|\n|---|\n|y|\n\n![red](dot)", options)
        let tags = try box.output(of: "pdfinfo -struct a.pdf").split(separator: "\n").compactMap {
            $0.split { " :".contains($0) }.first
        }
        let expected = "Document H1 L LI Lbl LBody P L LI Lbl LBody P BlockQuote P Code Link Table TR TH TR TD Figure"
        #expect(
            tags.filter { expected.split(separator: " ").contains($0) }.joined(separator: " ") == expected,
            "\(result.errors)")
        #expect(try box.text(ofPDF: "a.pdf").contains("3. a"))
    }

    @Test(arguments: ["javascript:alert(1)", "file:///etc/passwd", "../other.pdf"])
    func onlyAllowedSchemesAreLinked(address: String) throws {
        let (box, result) = try render("[good](https://example.org/?a=1&amp;b=2) [bad](\(address))")
        let links = try box.output(of: "pdfinfo -url a.pdf")
        #expect(links.contains("https://example.org/?a=1&b=2") && links.split(separator: "\n").count == 2)
        #expect(result.errors.contains("is shown as plain text"))
    }

    @Test func picturesComeFromTheFoldersAlone() throws {
        let (box, result) = try render("![a](\(Sandbox.assets.path)/zermatt.jpg)")
        #expect(!box.exists("a.pdf") && result.errors.contains("picture"))
    }

    @Test func aListFlowsOverPagesWithEachNumberOnce() throws {
        let (box, result) = try render(
            (1...60).map { "1. item\($0) " + String(repeating: "word ", count: 30) }.joined(separator: "\n"))
        let words = try box.output(of: "pdftotext -layout a.pdf -").split(whereSeparator: \.isWhitespace)
        #expect(words.filter { $0 != "word" }.map(String.init) == (1...60).flatMap { ["\($0).", "item\($0)"] })
        #expect(words.count == 60 * 32 && result.errors.isEmpty)
    }

    @Test func theTemplatesOwnIndentationIsNoCode() throws {
        #expect(try TemplateFixture().text("<Markdown>\n      *{{name}}*\n\n      - a\n    </Markdown>") == "Ada/•a")
    }

    @Test func endlessNestingIsRefused() throws {
        #expect(try render(String(repeating: "> ", count: 5000) + "a").result.errors.contains("nested more than"))
    }

    @Test func survivesAnyMarks() throws {
        var random = SeededGenerator(state: 3)
        let parts = [
            "*", "**", "`", "```\n", "\n", "\n\n", "> ", "- ", "1. ", "# ", "|", "|---|\n", "[", "](a)", "![", "&",
            "    ", "word ", "אב",
        ]
        for _ in 0..<200 {
            let source = "start " + (0..<30).compactMap { _ in parts.randomElement(using: &random) }.joined()
            #expect(try drawingRenderer.measure(Markdown(source).frame(width: 300)).size.height > 0, "\(source)")
        }
    }
}
