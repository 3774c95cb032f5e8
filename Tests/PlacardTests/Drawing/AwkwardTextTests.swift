import Foundation
import Testing

@testable import Placard

/// Users' text stays text wherever it enters a file.
@Suite struct AwkwardTextTests {
    private static let pieces = [
        "(", ")", "\\", "'", "\"", "<", ">", "&", "%", "%41", "#", "/", " ", "]]>", "-->", "ü", "語", "\u{FFFE}",
        "\u{1FFFF}",
        "\u{10FFFF}", "\u{1}", "\u{202E}", "\n   /XObject << /x1 1 0 R /x1 1 0 R", "endobj", " id=\"a\"", "url(#a)",
        "<svg ",
        ")/Extra(", "<script>", "{{x}}",
    ]

    @Test(arguments: [1, 2, 3] as [UInt64])
    func anyStringGivesSoundFiles(seed: UInt64) throws {
        var random = SeededGenerator(state: seed)
        let texts = (0..<12).map { _ in
            "a" + (0..<6).compactMap { _ in Self.pieces.randomElement(using: &random) }.joined() + "z"
        }
        let box = try Sandbox(
            template: """
                <Card size="a6"><Text navigationTitle="{{text}}">{{text}}</Text><QRCode value="{{text}}"/>
                <Link destination="https://example.org/{{text}}"><Text>link</Text></Link></Card>
                """)
        try box.write(JSONEncoder().encode(texts.map { ["text": $0] }), to: "d.json")
        try box.output(
            of: """
                set -e
                placard render t.xml d.json --allow missing-character -f svg --proof --title '<b>&' -o out
                placard render t.xml d.json --allow missing-character --contents --title ')(\\' -o book.pdf
                xmllint --noout out/*.svg
                """)
        #expect(try box.pageCount(ofPDF: "book.pdf") ?? 0 > texts.count)
        #expect(
            try box.output(of: "xmllint --html --xpath 'count(//script | //h1/* | //b/* | //li/*)' out/index.html")
                .trimmed == "0")
        let objects = try box.output(of: "qpdf --json book.pdf")
        #expect(!objects.contains("\"/Extra\""))
        #expect(objects.matches(of: /"\/URI": "u:https:\/\/example\.org\/a[^"]*z"/).count == texts.count)
    }

    @Test(arguments: [
        ("a)b", "a%29b"), ("Mercury_(planet)", "Mercury_(planet)"), ("a)/B(c", "a%29/B%28c"),
        ("Shared%20Files/Müller", "Shared%20Files/M%C3%BCller"), ("100% ü", "100%25%20%C3%BC"),
    ])
    func aLinkIsEscapedOnce(typed: String, stored: String) throws {
        let box = try Sandbox(
            template: #"<Card><Link destination="https://example.org/{{name}}"><Text>go</Text></Link></Card>"#,
            data: "name\n\(typed)")
        #expect(
            try box.output(of: "placard render t.xml d.csv --strict -o a.pdf && pdfinfo -url a.pdf").hasSuffix(
                "/\(stored)\n"))
    }

    @Test func aNoncharacterIsABoxWhereThatIsAllowed() throws {
        let box = try Sandbox()
        let warnings = try box.draw(
            Text("a\u{FFFE}b").navigationTitle("\u{10FFFF}"), as: .pdf, options: .allowing(.missingCharacter))
        #expect(warnings.map(\.kind) == [.missingCharacter])
        #expect(try box.text(ofPDF: "drawn.pdf").hasSuffix("b"))
    }

    @Test(arguments: ["Müller", "Ünïcödé €5", "東京", "plain"])
    func aQRCodeScansAsItsText(text: String) throws {
        let box = try Sandbox()
        try box.draw(QRCode(text).frame(width: 120, height: 120), as: .png)
        #expect(try box.output(of: "zbarimg -q --raw drawn.png") == text + "\n")
    }

    @Test func aLinkThatIsClippedAwayIsNotLeftBehind() throws {
        let box = try Sandbox()
        let url = try #require(URL(string: "https://example.org/"))
        let links = ScrollView { ForEach(0..<9) { Link("link \($0)", destination: url).frame(height: 20) } }
        try box.draw(links.frame(height: 40).clipped().padding(.bottom, 300), as: .pdf)
        #expect(try box.output(of: "pdfinfo -url drawn.pdf | grep -c example") == "2\n")
    }
}
