import Foundation
import PlacardLayout
import Testing

struct ImpositionTests {
    private static let bleed: CGFloat = 3 * 72 / 25.4
    private let card = CGSize(width: 100, height: 60)

    private func impose(_ page: PageSize, _ setup: PrintSetup) throws -> Imposition {
        try Imposition(setup, card: CGSize(width: page.width, height: #require(page.height)))
    }

    /// A card with a dot near its upper left corner, which shows where it lands and which way up.
    private func dotted(_ size: CGSize) throws -> Page {
        let document = Document.card(page: PageSize(width: size.width, height: size.height)) {
            block(2, 2).padding(4).frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
        }
        return try #require(try Rendered(document).pages.first)
    }

    @Test(arguments: [
        (PageSize.a5, PrintSetup(sheet: .a4), 2, true), (.a6, PrintSetup(sheet: .a4), 4, false),
        (.a7, PrintSetup(sheet: .a4), 8, true),
        (.a6, PrintSetup(sheet: .a3, bleed: bleed, hasCropMarks: true), 4, false),
        (.a6, PrintSetup(sheet: .a4, sheetMargin: 14), 2, true), (.a7, PrintSetup(sheet: .a5.landscape), 4, false),
    ])
    func fitsAsManyAsItCanTurningTheSheet(page: PageSize, setup: PrintSetup, count: Int, isWide: Bool) throws {
        let imposition = try impose(page, setup)
        #expect(imposition.plan.capacity == count)
        #expect((imposition.plan.sheet.width > imposition.plan.sheet.height) == isWide)
    }

    @Test func cardsAreCentredAGapApart() throws {
        func slots(_ setup: PrintSetup) throws -> [String] {
            let imposition = try Imposition(setup, card: card)
            return (0..<imposition.plan.capacity).map { imposition.plan.frame(ofSlot: $0).origin.brief }
        }
        let sheet = PageSize(width: 250, height: 150)
        #expect(try slots(PrintSetup(sheet: sheet, gap: 10)) == ["20,10", "130,10", "20,80", "130,80"])
        #expect(try slots(PrintSetup(sheet: sheet, bleed: 5, gap: 2)) == ["20,10", "130,10", "20,80", "130,80"])
    }

    @Test func marksLieOnCutLinesClearOfCardsAndMargin() throws {
        let imposition = try impose(.a7, PrintSetup(sheet: .a3, sheetMargin: 20, bleed: 6, gap: 15, hasCropMarks: true))
        let cards = (0..<imposition.plan.capacity).map(imposition.plan.frame(ofSlot:))
        let page = imposition.side([], isBack: false)
        let elements = try #require(page.strokes.first).path.elements
        #expect(elements.count == 8 * (imposition.plan.columns + imposition.plan.rows))
        for case (.move(let start), .line(let end)) in zip(elements, elements.dropFirst()) {
            let mark = Path { $0.addLines([start, end]) }.boundingRect.insetBy(dx: -0.1, dy: -0.1)
            #expect(!cards.contains { $0.insetBy(dx: -6, dy: -6).intersects(mark) })
            #expect(page.bounds.insetBy(dx: 20, dy: 20).contains(mark))
            #expect(cards.contains { [$0.minX, $0.maxX].contains(start.x) || [$0.minY, $0.maxY].contains(start.y) })
        }
    }

    @Test(
        arguments: [PrintSetup.Flip.long, .short], [CGSize(width: 230, height: 320), CGSize(width: 320, height: 190)])
    func backsLandBehindTheirFronts(flip: PrintSetup.Flip, paper: CGSize) throws {
        var feeder = SheetFeeder(PrintSetup(sheet: PageSize(width: paper.width, height: paper.height), flip: flip))
        let page = try dotted(card)
        var sides: [Page] = []
        for _ in 0..<13 { sides += try feeder.add([page, page], hasBack: true) }
        sides += feeder.flush()
        try #require(sides.count == 4)
        #expect(sides[0].size == paper)
        #expect(sides[0].fills.count + sides[2].fills.count == 13)
        let turnsSideways = (flip == .long) == (paper.height > paper.width)
        for (front, back) in [(sides[0], sides[1]), (sides[2], sides[3])] {
            let seenThrough = back.fillFrames.map {
                turnsSideways
                    ? CGPoint(x: paper.width - $0.midX, y: $0.midY) : CGPoint(x: $0.midX, y: paper.height - $0.midY)
            }
            // Seen through the paper, an upright back has its dot near the upper right corner of its card.
            #expect(seenThrough.map(\.brief) == front.fillFrames.map { CGPoint(x: $0.midX + 90, y: $0.midY).brief })
        }
    }

    @Test func cardOfAnotherSizeStartsASheet() throws {
        var feeder = SheetFeeder(PrintSetup(sheet: .a4))
        let pages = try [card, card, CGSize(width: 50, height: 50)].map(dotted)
        let sheets = try feeder.add(pages, hasBack: false) + feeder.flush()
        #expect(sheets.map(\.fills.count) == [2, 1])
    }

    @Test func singleCardHasTrimAndBleedBoxes() throws {
        let page = try Imposition(PrintSetup(bleed: 9, hasCropMarks: true), card: card).side(
            [dotted(card)], isBack: false)
        #expect(page.size.brief == "148x108")
        #expect(page.trimBox?.brief == "24,24 100x60")
        #expect(page.bleedBox?.brief == "15,15 118x78")
    }

    @Test(arguments: [
        PrintSetup(sheet: .a7), PrintSetup(bleed: -1), PrintSetup(gap: .nan), PrintSetup(sheetMargin: .infinity),
        PrintSetup(sheet: PageSize(width: 900, height: nil)), PrintSetup(sheet: PageSize(width: .nan, height: -1)),
    ])
    func impossibleSetupIsAnError(setup: PrintSetup) { #expect(failure { try impose(.a5, setup) } == .layout) }
}
