import Foundation
import Placard
import Testing

@Suite struct ScriptAndFontTests {
    private let box: Sandbox

    init() throws { box = try Sandbox() }

    /// Each word of `drawn.pdf` with its box.
    private func words() throws -> [(text: String, left: Double, top: Double, right: Double)] {
        try box.output(of: "pdftotext -bbox drawn.pdf - | grep '<word'").split(separator: "\n").map { line in
            let numbers = line.split(separator: "\"").compactMap { Double($0) }
            let text = line.drop { $0 != ">" }.dropFirst().prefix { $0 != "<" }
            return (String(text), numbers[0], numbers[1], numbers[2])
        }
    }

    @Test(arguments: [
        "5:40 (AS-204) 4x4 -> office", "<b>bold</b> &amp; **stars** {{id}} 'q' \\n",
        "Vie\u{323}\u{302}t Cafe\u{301} Łódź",
        "北海道のニセコ 长白山 용평", "हिन्दी क्षत्रिय", "ภาษาไทย",
    ])
    func comesOutOfAPDFAsTyped(text: String) throws {
        #expect(try box.draw(Text(verbatim: text), as: .pdf).isEmpty)
        #expect(try box.text(ofPDF: "drawn.pdf", options: "").filter { $0 != " " } == text.filter { $0 != " " })
        let fonts = try box.popplerRows("pdffonts drawn.pdf")
        #expect(!fonts.isEmpty && fonts.allSatisfy { $0.suffix(5).starts(with: ["yes", "yes", "yes"]) })
    }

    @Test(arguments: ["שלום", "مرحبا"])
    func wrapsRightToLeftTextInReadingOrder(word: String) throws {
        let text = (10...21).map { "\(word) \($0)" }.joined(separator: " ") + " \(word) Mount Hermon \(word)"
        #expect(try box.draw(Text(verbatim: text), as: .pdf, width: 220).isEmpty)
        let all = try words()
        let numbers = all.filter { Int($0.text) != nil }.sorted { ($0.top, -$0.left) < ($1.top, -$1.left) }
        #expect(numbers.map(\.text) == (10...21).map(String.init))
        #expect(Set(numbers.map(\.top)).count > 2)
        try box.draw(Text(verbatim: "\(word) 12 \(word) Mount Hermon \(word)"), as: .pdf)
        let latin = try words().filter { $0.text.allSatisfy(\.isASCII) }.sorted { $0.left < $1.left }
        #expect(latin.map(\.text) == ["Mount", "Hermon", "12"])
    }

    @Test func breaksThaiBetweenWords() throws {
        try box.draw(Text(verbatim: String(repeating: "ประเทศ", count: 9)), as: .pdf, width: 135)
        let lines = try words().map(\.text)
        #expect(lines.count > 2 && lines.allSatisfy { $0.hasPrefix("ประเทศ") })
    }

    @Test func wrapsALongAddressInsideItsBox() throws {
        let address = "https://example.com/" + String(repeating: "path", count: 40)
        #expect(try box.draw(Text(verbatim: address), as: .pdf, width: 150).isEmpty)
        #expect(try words().map(\.text).joined() == address)
        #expect(try words().allSatisfy { $0.right <= 150.5 })
    }

    @Test(arguments: ["👨‍👩‍👧‍👦", "👍🏽", "🇨🇭", "1️⃣"])
    func joinsAnEmojiSequence(emoji: String) throws {
        let layout = try drawingRenderer.measure(Text(emoji))
        #expect(layout.diagnostics.isEmpty)
        #expect(try layout.size.width == drawingRenderer.measure(Text("😀")).size.width)
    }

    @Test(arguments: [OutputFormat.png, .pdf, .svg])
    func drawsEmojiInColor(format: OutputFormat) throws {
        let pixels = try box.drawnPixels(Text("🟥🟩").font(.system(size: 20)), as: format)
        let (left, right) = (
            pixels[pixels.width / 4, pixels.height / 2], pixels[pixels.width * 3 / 4, pixels.height / 2]
        )
        #expect(left[0] > left[1] + 100 && right[1] > right[0] + 30)
    }

    @Test func namesAMissingCharacter() throws {
        #expect(
            drawingFailure { try box.draw(Text("a\u{378}b\u{200B}\u{FE0F}"), as: .png) }.hasPrefix(
                "no font has U+0378;"))
    }

    @Test func suggestsAFamily() throws {
        let warnings = try box.draw(Text("a").font(.custom("Intre", size: 12)), as: .png)
        #expect(warnings.map(\.kind) == [.font] && warnings.description.contains("\"Inter\""))
    }

    @Test func refusesTextWithoutFonts() throws {
        try box.write("not a font", to: "fonts/broken.ttf")
        let renderer = Renderer(fonts: [box.url("fonts")], usesSystemFonts: false)
        #expect(drawingFailure { try renderer.pdf(Text("a")) }.contains("no usable font"))
    }

    @Test(arguments: [true, false])
    func prefersTheFolderToTheSystem(usesSystemFonts: Bool) throws {
        // The system's regular face is the better match, so only a preference for the folder gives the bold one.
        try box.output(of: "mkdir fonts && cp /usr/share/fonts/*/inter/Inter-Bold.* fonts")
        let renderer = Renderer(fonts: [box.url("fonts")], usesSystemFonts: usesSystemFonts)
        let warnings = try box.draw(Text("a 山"), as: .pdf, renderer: renderer, options: .allowing(.missingCharacter))
        let names = try box.popplerRows("pdffonts drawn.pdf").map { $0[0].dropFirst(7) }
        #expect(Set(names.filter { $0.hasPrefix("Inter") }) == ["Inter-Bold"])
        #expect(warnings.map(\.kind) == (usesSystemFonts ? [] : [.missingCharacter]))
    }

    @Test func imitatedBoldIsAsHeavyInAPNGAsOnPaper() throws {
        try box.output(of: "mkdir fonts && cp /usr/share/fonts/*/inter/Inter-Regular.* fonts")
        let renderer = Renderer(fonts: [box.url("fonts")], usesSystemFonts: false)
        let ink = try [OutputFormat.png, .pdf].map { format in
            let text = Text("Illinois").font(.system(size: 40, weight: .bold)).padding(4)
            return Double(try box.drawnPixels(text, as: format, renderer: renderer).bytes.count { $0 < 128 })
        }
        #expect(abs(ink[0] / ink[1] - 1) < 0.06)
    }

    @Test func needsNoneOfTheSystemsRules() throws {
        try box.output(
            of:
                "mkdir fonts && cp /usr/share/fonts/*/inter/Inter-Regular.* /usr/share/fonts/*/noto/NotoColorEmoji.ttf fonts"
        )
        let result = try box.run("placard resorts \"$ASSETS/resorts.csv\" --no-system-fonts --fonts fonts --check -q")
        #expect(result.status == 0 && result.errors.isEmpty)
        let pinned = Renderer(fonts: [box.url("fonts")], usesSystemFonts: false)
        #expect(try pinned.png(Text("a 🎿 1️⃣")).data == drawingRenderer.png(Text("a 🎿 1️⃣")).data)
        let faces = try [Text("Ski"), Text("Ski").fontWeight(.bold), Text("Ski").italic()].map {
            try pinned.png($0).data
        }
        #expect(Set(faces).count == 3)
    }
}
