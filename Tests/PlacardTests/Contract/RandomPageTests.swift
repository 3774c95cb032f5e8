import Foundation
import Testing

/// Random templates and data, read back by Poppler, ZBar and librsvg. A record may fail; one that is written must be right.
@Suite struct RandomPageTests {
    private struct Maker {
        var random: SeededGenerator
        /// The fields, by what the template does with them.
        var shown: [String] = []
        var hidden: [String] = []
        var mayBeCut: [String] = []
        var codes: [String] = []

        mutating func number(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &random) }

        mutating func field(in list: WritableKeyPath<Maker, [String]>) -> String {
            let name = "f\(shown.count + hidden.count + mayBeCut.count + codes.count)"
            self[keyPath: list].append(name)
            return "{{\(name)}}"
        }

        mutating func views(_ depth: Int) -> String { (0..<number(1...3)).map { _ in view(depth - 1) }.joined() }

        mutating func view(_ depth: Int) -> String {
            switch number(depth > 0 ? 0...15 : 0...6) {
            case 0...2: "<Text font='\(number(7...16))'>\(field(in: \.shown))</Text>"
            case 3: "<Text lineLimit='\(number(1...2))'>\(field(in: \.mayBeCut))</Text>"
            case 4: "<ZStack><Text>\(field(in: \.hidden))</Text><Color value='indigo'/></ZStack>"
            case 5: "<QRCode value='\(field(in: \.codes))' width='\(number(25...90))'/>"
            case 6: "<Image name='photo' width='\(number(10...60))' height='\(number(10...40))' clipShape='capsule'/>"
            case 7: "<Barcode type='code128' value='\(field(in: \.codes))' height='\(number(20...50))'/>"
            case 8, 9: "<HStack alignment='top'>\(views(depth))</HStack>"
            case 10:
                "<VStack padding='\(number(0...12))' background='#ffe9b0' cornerRadius='\(number(0...20))'>\(views(depth))</VStack>"
            case 11: "<VStack width='\(number(50...260))'>\(views(depth))</VStack>"
            case 12: "<VStack height='\(number(20...160))' clipShape='rectangle'>\(views(depth))</VStack>"
            case 13: "<Text opacity='0'>\(field(in: \.hidden))</Text>"
            case 14: "<Text fixedSize='true'>\(field(in: \.shown))</Text>"
            default: "<VStack alignment='leading'>\(views(depth))</VStack>"
            }
        }

        /// Letters alone, and no word is a part of another.
        mutating func words(_ count: Int) -> [String] {
            (0..<count).map { _ in
                "z"
                    + (0..<6).compactMap { _ in "abdeghkmnopsuw".randomElement(using: &random) }.map(String.init)
                    .joined()
            }
        }
    }

    @Test(arguments: 0..<4 as Range<UInt64>)
    func aPageThatIsWrittenIsRight(batch: UInt64) throws {
        var (written, failed, scanned) = (0, 0, 0)
        for seed in batch * 10..<(batch + 1) * 10 {
            var maker = Maker(random: SeededGenerator(state: seed))
            let root = seed.isMultiple(of: 3) ? "Document" : "Card"
            let box = try Sandbox(
                template: "<\(root) size='300x260' margin='12' font='9'>\(maker.views(3))\(maker.view(1))</\(root)>")
            let records = [2, 14].map { most in
                Dictionary(
                    uniqueKeysWithValues: (maker.shown + maker.hidden + maker.mayBeCut).map {
                        ($0, maker.words(maker.number(1...most)))
                    }
                        + maker.codes.map { ($0, maker.words(1)) })
            }
            let rows = records.enumerated().map {
                $1.mapValues { $0.joined(separator: " ") }.merging(["id": "r\($0)"]) { $1 }
            }
            try box.write(JSONEncoder().encode(rows), to: "d.json")
            let run = try box.run(
                "\(Quarters.command(width: 400, height: 300)) photo.jpg; placard render t.xml d.json -f pdf,png,svg --json -o out"
            )
            try #require(run.status < 2 && !run.output.contains(#""kind":"template""#), "\(run.output)")
            for (index, record) in records.enumerated() {
                guard box.exists("out/r\(index).pdf") else {
                    failed += 1
                    continue
                }
                written += 1
                scanned += maker.codes.count
                try check(record, named: "r\(index)", of: maker, in: box, note: "seed \(seed), record \(index)")
            }
        }
        #expect(written >= 5 && failed > 0 && scanned > 0, "\(written) written, \(failed) failed, \(scanned) codes")
    }

    private func check(
        _ record: [String: [String]], named name: String, of maker: Maker, in box: Sandbox, note: Comment
    ) throws {
        let words: ([String]) -> [String] = { $0.flatMap { record[$0] ?? [] } }
        // A word that is wider than its column goes on in the next line.
        let text = try box.text(ofPDF: "out/\(name).pdf", options: "-raw").filter(\.isLetter)
        #expect(words(maker.shown).filter { !text.contains($0) } == [], note)
        let stored = try text + box.output(of: "qpdf --json out/\(name).pdf; cat out/\(name).svg")
        #expect(words(maker.hidden).filter(stored.contains) == [], note)
        if !maker.codes.isEmpty {
            let readings = try box.run(
                "pdftoppm -r 400 -gray out/\(name).pdf scan-\(name) && zbarimg --nodbus -q scan-\(name)*"
            ).output
            let inPictures = try box.run("zbarimg --nodbus -q out/\(name)*.png; ZXingReader out/\(name)*.png").output
            #expect(words(maker.codes).filter { !readings.contains($0) || !inPictures.contains($0) } == [], note)
        }
        // Readers smooth edges in their own ways, which a blur hides.
        try box.output(
            of: """
                pdftoppm -r 144 -singlefile out/\(name).pdf pdf && rsvg-convert -d 144 -p 144 out/\(name).svg > svg.png &&
                cp out/\(name).png png.png && mogrify -format miff -scale 25% -blur 0x1 pdf.ppm svg.png png.png
                """)
        for other in ["pdf.miff", "svg.miff"] { #expect(try box.psnr("png.miff", other) > 28, note) }
    }
}
