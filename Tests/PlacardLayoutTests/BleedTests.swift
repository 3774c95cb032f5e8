import Foundation
import PlacardLayout
import Testing

/// The card is 100 x 60 pt, and with 10 pt of bleed its corner lies at 10,10.
struct BleedTests {
    private func bled(@ViewBuilder _ content: () -> some View) throws -> Page {
        let card = Document.card(page: PageSize(width: 100, height: 60)) {
            column(content).frame(maxHeight: .infinity, alignment: .top)
        }
        var feeder = SheetFeeder(PrintSetup(bleed: 10))
        return try #require(try feeder.add(Rendered(card, isTransparent: false).pages, hasBack: false).first)
    }

    @Test func groundsAndBandsRunOnAndInnerShapesStay() throws {
        let page = try bled {
            block(100, 10)
            block(100, 10).opacity(0.5)
            block(10, 10).padding(5)
        }
        #expect(page.fills == ["0,0 120x80", "0,0 120x20", "0,20 120x10", "15,35 10x10"])
    }

    @Test func textStaysWhereItWasWithItsUnderline() throws {
        let page = try bled { Text("ab").underline() }
        let origins = page.leaves { if case .glyphs(let run) = $0 { $1.apply(to: run.origin).brief } else { nil } }
        #expect(origins == ["10,18"])
        #expect(page.fills.last == "10,19.2 10x0.6")
    }

    @Test func photoGrowsInProportionAndKeepsOffItsNeighbours() throws {
        let page = try bled { Image("200x100").resizable().scaledToFill().frame(width: 100, height: 30).clipped() }
        let picture = try #require(page.pictures.first)
        #expect(picture.size.brief == "120x60")
        #expect(picture.contains(CGRect(x: 0, y: 0, width: 120, height: 40)))
        var window: CGRect?
        page.forEachLeaf { _, _, clip in window = clip }
        #expect(window?.brief == "0,0 120x40")
    }

    @Test func photoAwayFromTheEdgeStays() throws {
        #expect(try bled { Image("20x20").padding(5) }.pictures.map(\.brief) == ["15,15 20x20"])
    }
}
