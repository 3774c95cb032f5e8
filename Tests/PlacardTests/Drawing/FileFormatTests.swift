import Foundation
import Placard
import Testing

@Suite struct FileFormatTests {
    private struct Sample: View {
        var title = "Zermatt"

        var body: some View {
            VStack {
                Image("zermatt").resizable().frame(width: 160, height: 80).cornerRadius(12)
                Text(title).font(.title).accessibilityHeading(.h1)
                Text("Glacier skiing at 3,899 m, and a village without cars. 🎿").font(.footnote).fixedSize(
                    horizontal: false, vertical: true)
                HStack {
                    Image("apollo11").resizable().frame(width: 40, height: 40)
                    LinearGradient(colors: [.blue, .clear], startPoint: .leading, endPoint: .trailing)
                    Circle().strokeBorder(Color.red, lineWidth: 3).opacity(0.5)
                }
            }
            .padding(10).frame(width: 180, height: 240)
        }
    }

    private static let renderer = Renderer(images: [Sandbox.assets])
    private let box: Sandbox

    init() throws { box = try Sandbox() }

    @Test(arguments: [OutputFormat.pdf, .svg])
    func looksLikeThePNG(format: OutputFormat) throws {
        try box.draw(Sample(), as: .png, renderer: Self.renderer)
        _ = try box.drawnPixels(Sample(), as: format, renderer: Self.renderer)
        // Readers smooth edges in their own ways, which a blur hides; a shift of a point still fails.
        try box.output(of: "mogrify -blur 0x2 drawn.png drawn.\(format).png && convert drawn.png -roll +2+0 moved.png")
        #expect(try box.psnr("drawn.png", "drawn.\(format).png") > 30)
        #expect(try box.psnr("drawn.png", "moved.png") < 30)
    }

    @Test func pngStatesResolutionAndColorSpace() throws {
        try box.write(drawingRenderer.png(Color.red.frame(width: 36, height: 18), scale: 300 / 72).data, to: "a.png")
        let report = try box.output(of: "pngcheck -v a.png")
        for phrase in ["150 x 75 image, 24-bit RGB", "(300 dpi)", "chunk sRGB"] { #expect(report.contains(phrase)) }
    }

    @Test func transparentEdgesKeepTheirColor() throws {
        // Its hidden pixels are black, and would darken the rim if they were mixed in.
        try box.output(
            of: "convert -size 99x99 xc:none +antialias -fill '#f80' -draw 'circle 50,50 50,9' png32:disc.png")
        let disc = try Image(data: box.read("disc.png")).resizable()
        let view = HStack {
            Circle()
            Text("Og")
            disc
        }
        .foregroundStyle(Color(red: 1, green: 136.0 / 255, blue: 0)).frame(width: 90, height: 21)
        let pixels = try box.drawnPixels(view, as: .png, options: RenderOptions(isTransparent: true))
        let rim = (0..<pixels.width * pixels.height).map { pixels[$0 % pixels.width, $0 / pixels.width] }
            .filter { (32..<255).contains($0[3]) }
        #expect(pixels[0, 0][3] == 0 && rim.count > 200)
        #expect(rim.allSatisfy { $0[0] > 245 && abs($0[1] - 136) < 20 && $0[2] < 10 })
        #expect(try box.drawnPixels(view, as: .svg, options: RenderOptions(isTransparent: true))[0, 0][3] == 0)
    }

    @Test func svgIdsNeitherClashNorDangle() throws {
        let cards = try ["Zermatt", "Niseko"].map {
            String(decoding: try Self.renderer.svg(Sample(title: $0)).data, as: UTF8.self)
        }
        let ids = cards.map { $0.matches(of: #/ id="([^"]*)"/#).map(\.1) }
        #expect(Set(ids.joined()).count == ids.joined().count)
        for (card, own) in zip(cards, ids) {
            let references = card.matches(of: #/(?:href="|url\()(?!data:)#?([^")]*)/#).map(\.1)
            #expect(card.hasPrefix("<svg ") && !references.isEmpty && Set(references).isSubset(of: own))
        }
    }

    @Test func tagsLinksAndBoxesSurviveTogether() throws {
        let address = try #require(URL(string: "https://example.com/it's?a=(1)"))
        let card = Document.card(page: .a6) {
            VStack {
                Sample()
                Link("More", destination: address).opacity(0.5)
            }
            .navigationTitle("It's [a] \\ title")
        }
        let book = Book(title: "Alps", documents: [card, card], hasContents: true)
        let options = RenderOptions(printSetup: PrintSetup(bleed: 8.504))
        try box.write(Self.renderer.pdf(book, options: options).data, to: "a.pdf")
        #expect(try box.pageCount(ofPDF: "a.pdf") == 3)
        let tags = try box.output(of: "pdfinfo -struct a.pdf 2>&1").split(separator: "\n")
            .compactMap { $0.split(separator: " ").first }.filter { $0 != "Object" }
        #expect(tags.first == "Document" && tags.contains(["Figure", "H1", "P", "Figure"]))
        #expect(try box.output(of: "pdfinfo -url a.pdf").ranges(of: "https://example.com/it%27s?a=(1)").count == 2)
        let destinations = try box.output(of: "pdfinfo -dests a.pdf").split(separator: "\n").dropFirst()
        #expect(destinations.compactMap { $0.split(separator: " ").first }.suffix(2) == ["2", "3"])
        let boxes = try box.output(of: "pdfinfo -box a.pdf | tr -s ' '")
        #expect(boxes.contains("TrimBox: 8.50 8.50") && boxes.contains("BleedBox: 0.00 0.00"))
    }

    /// Letter is a whole number of points each way, so a ground covers it exactly.
    @Test(arguments: [false, true])
    func tagsSurviveWhatCoversOrHidesThem(isTransparent: Bool) throws {
        let address = try #require(URL(string: "https://example.com/"))
        let card = Document.card(page: .letter) {
            ZStack {
                Link("Under", destination: address)
                Color.white
                Text("Clear").foregroundStyle(Color.clear)
                Text("Away").offset(x: 200).frame(width: 50).clipped()
                Text("Nothing").fixedSize().frame(width: 0, height: 0).clipped()
                Text("Over").offset(y: 50)
            }
        }
        let book = Book(title: "Letter", documents: [card, card])
        try box.write(drawingRenderer.pdf(book, options: RenderOptions(isTransparent: isTransparent)).data, to: "a.pdf")
        #expect(try box.pageCount(ofPDF: "a.pdf") == 2)
        #expect(try box.output(of: "pdfinfo -struct-text a.pdf").ranges(of: "Over").count == 2)
        #expect(try box.output(of: "pdfinfo -url a.pdf").ranges(of: "example.com").count == 2)
    }

    @Test(arguments: [OutputFormat.png, .pdf, .svg])
    func qrCodeScans(format: OutputFormat) throws {
        let address = "https://example.com/zermatt?day=1"
        _ = try box.drawnPixels(QRCode(address), as: format, options: RenderOptions(colorScheme: .dark))
        let file = format == .png ? "drawn.png" : "drawn.\(format).png"
        #expect(try box.output(of: "zbarimg -q --raw --nodbus \(file)") == address + "\n")
    }

    @Test func givesTheSameBytesFromManyTasks() async throws {
        let renderer = Renderer(images: [Sandbox.assets])
        let results = try await withThrowingTaskGroup(of: [Data].self) { group in
            for _ in 0..<8 {
                group.addTask {
                    try [renderer.png(Sample()), renderer.pdf(Sample()), renderer.svg(Sample())].map(\.data)
                }
            }
            return try await group.reduce(into: Set<[Data]>()) { $0.insert($1) }
        }
        #expect(results.count == 1)
    }

    @Test func givesTheSameBytesOnEveryRun() throws {
        try box.output(
            of: "for n in 1 2; do placard missions \"$ASSETS/missions.json\" --only 8,11 --page a6 -f png,pdf,svg "
                + "-j $n -o $n || exit; done; diff -r 1 2")
        #expect(box.list("1").count >= 6)
    }
}
