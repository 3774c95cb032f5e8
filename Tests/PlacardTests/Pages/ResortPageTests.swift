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
                == "Photo: Us Peak, Land Size Large Price $$ Elevation 3,230m Snow 150cm word1 Facilities Spa, Bar, and Lift"
        )
    }

    @Test func photoCropsThenTextShrinksThenIsCut() throws {
        let cards = try [5, 135, 250, 2000].map { try card(words: $0) }
        let tops = try cards.map { try $0.first("Land").frame.minY }
        let heights = try cards.map { try $0.first("word1").frame.height }
        #expect(tops[1] < tops[0] && abs(heights[1] - heights[0]) < 0.01)
        // From 2:1 to 3:1.
        #expect(abs(tops[0] - tops[2] - PageSize.a5.width / 6) < 0.1)
        #expect(heights[2] < 0.97 * heights[0])
        #expect(abs(heights[3] / heights[0] - 0.7) < 0.01)
        #expect(cards.map { $0.diagnostics.map(\.kind) } == [[], [], [], [.textCut]])
        #expect(cards.allSatisfy { $0.pageCount == 1 && $0.text.hasSuffix("Spa, Bar, and Lift") })
    }

    @Test func emptyDetailsAreDashesInEqualColumns() throws {
        let row = try PageReading(.cropped(width: 402.5) { ResortDetailRow(Resort(id: "a", name: "A")) })
        let centres = row.all("–").map(\.frame.midX)
        try #require(centres.count == 4)
        #expect(zip(centres, centres.dropFirst()).allSatisfy { abs($1 - $0 - 97.125) < 0.1 })
    }

    @Test func wideCardHasItsPhotoBesideTheText() throws {
        let title = try card(words: 40, page: .a5.landscape).first("Land").frame
        #expect(title.minX > 270 && title.minY < 30)
    }

    @Test func followsLocaleAndWords() throws {
        var options = RenderOptions(locale: Locale(identifier: "de_DE"))
        options.words.currency = "€"
        let text = try card(words: 1, options: options).text
        #expect(text.contains("€€ Elevation 3.230m") && text.hasSuffix("Spa, Bar und Lift"))
    }

    @Test(arguments: [(ColorScheme.light, [255, 255, 255]), (.dark, [26, 26, 51])])
    func groundFollowsTheTheme(scheme: ColorScheme, ground: [Int]) throws {
        let page = try card(words: 1, options: RenderOptions(colorScheme: scheme))
        #expect(try page.box.pixels(ofPDF: "read.pdf", dpi: 18).has(ground, x: 50, y: 140))
    }
}
