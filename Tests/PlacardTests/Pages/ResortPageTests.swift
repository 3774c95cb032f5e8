import Foundation
import Placard
import Testing

@Suite struct ResortPageTests {
    private func resort(words: Int) -> Resort {
        Resort(
            id: "zermatt", name: "Peak", country: "Land", description: PageReading.prose(words: words), size: .large,
            price: .medium, elevation: 3230, snowDepth: 150, facilities: ["Spa", "Bar", "Lift"], imageCredit: "Us")
    }

    private func card(words: Int, page: PageSize = .a5, options: RenderOptions = RenderOptions()) throws -> PageReading
    {
        try PageReading(.card(page: page) { ResortCard(resort(words: words)) }, options: options)
    }

    @Test func showsEveryField() throws {
        #expect(
            try card(words: 1).text
                == "Photo: Us Peak, Land Size Large Price $$ Elevation 3,230 m Snow 150 cm word1 Facilities Spa, Bar, and Lift"
        )
    }

    /// The photo's height over the card's width, from where the title stands.
    private func photoShare(of card: PageReading) throws -> CGFloat {
        try (card.first("Land").frame.minY - 14) / PageSize.a5.width
    }

    @Test func thePhotoHasOneOfThreeHeightsAndTheTextFillsTheRest() throws {
        let cards = try [5, 40, 70, 100, 130, 160, 250, 2000].map { try card(words: $0, options: .allowing(.textCut)) }
        let ratios = try cards.map { try (10 / photoShare(of: $0)).rounded() / 10 }
        #expect(ratios == ratios.sorted() && Set(ratios) == [1.5, 2, 3])
        let sizes = try cards.map { try $0.first("word1").frame.height }
        #expect(abs(sizes[0] / sizes[7] - 12 / 7) < 0.02)
        #expect(cards.flatMap(\.diagnostics).map(\.kind) == [.textCut] && cards[7].diagnostics.count == 1)
        // The facilities stand at the foot, whatever is above them.
        #expect(try cards.allSatisfy { try $0.pageCount == 1 && abs($0.first("Lift").frame.maxY - 577) < 3 })
    }

    @Test func thePhotoCanBeFixed() throws {
        for count in [5, 250] {
            let page = try PageReading(.card(page: .a5) { ResortCard(resort(words: count)).photoRatio(2.5) })
            #expect(try abs(photoShare(of: page) - 0.4) < 0.005)
        }
    }

    @Test(arguments: [
        (["Spa", "Night skiing", "Sauna"], 2), (["Spacious car park", "Economy", "No night skiing"], 0),
    ])
    func eachKnownFacilityHasOneSymbol(facilities: [String], count: Int) throws {
        let box = try Sandbox()
        let card = Document.card(page: .a5) { ResortCard(Resort(id: "zermatt", name: "A", facilities: facilities)) }
        try box.write(PageReading.renderer.png(card, scale: 1).data, to: "card.png")
        let pixels = try box.pixels(of: "card.png")
        #expect((0..<4).count { pixels.has([227, 237, 252], x: 394 - 32 * $0, y: 564, tolerance: 5) } == count)
    }

    @Test(arguments: [PageSize.a6, .a5, .a4, .a3], [false, true])
    func aLongDescriptionFitsEveryPaper(size: PageSize, isWide: Bool) throws {
        let page = try card(words: 150, page: isWide ? size.landscape : size)
        #expect(page.diagnostics.isEmpty && page.words.count { $0.text.hasPrefix("word") } == 150)
        #expect(try page.first("word1").pointSize >= 6.99 && page.first("Us").pointSize >= 5.99)
    }

    @Test func emptyDetailsAreDashesInEqualColumns() throws {
        let row = try PageReading(.cropped(width: 402.5) { ResortDetailRow(Resort(id: "a", name: "A")) })
        let centres = row.all("–").map(\.frame.midX)
        try #require(centres.count == 4)
        #expect(zip(centres, centres.dropFirst()).allSatisfy { abs($1 - $0 - 97.125) < 0.1 })
    }

    @Test func aWideCardHasItsPhotoBesideTheTitle() throws {
        let paper = try card(words: 40, page: .a5.landscape)
        #expect(try paper.first("Land").frame.minX > 270 && paper.first("word1").frame.minX < 30)
        let strip = try card(words: 20, page: .pixels(1200, 630))
        #expect(try strip.first("Land").frame.minY < 30 && strip.first("word1").frame.minX > 270)
    }

    @Test func followsLocaleAndWords() throws {
        var options = RenderOptions(locale: Locale(identifier: "de_DE"))
        options.words.currency = "€"
        let text = try card(words: 1, options: options).text
        #expect(text.contains("€€ Elevation 3.230 m") && text.hasSuffix("Spa, Bar und Lift"))
    }

    @Test(arguments: [(ColorScheme.light, [255, 255, 255]), (.dark, [26, 26, 51])])
    func groundFollowsTheTheme(scheme: ColorScheme, ground: [Int]) throws {
        let page = try card(words: 1, options: RenderOptions(colorScheme: scheme))
        #expect(try page.box.pixels(ofPDF: "read.pdf", dpi: 18).has(ground, x: 50, y: 140))
    }
}
