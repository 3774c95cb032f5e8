import Foundation
import Testing

@testable import PlacardLayout

@Suite struct ClippingTests {
    @Test func aScrollViewOfFixedHeightStartsAtTheTopAndWarns() throws {
        let page = try measure(width: 100) {
            column {
                Text("above")
                ScrollView { column { ForEach(0..<9) { Text("row\($0)") } } }.frame(height: 20)
                Text("below")
            }
        }
        #expect(page.size == "100x40" && Set(page.warnings) == [.overflow])
        #expect(page.runs[1].text == "row0" && page.runs[1].origin.y == page.runs[0].origin.y + 10)
    }

    @Test(arguments: [100.1, 233.33, 595.276, 481.89] as [CGFloat])
    func roundingNeverPutsTextOutsideItsClip(width: CGFloat) throws {
        let page = try measure(width: width) {
            HStack { ForEach(0..<3) { _ in Text("a").padding(3.3).frame(maxWidth: .infinity).cornerRadius(6) } }
                .padding(1.7)
        }
        #expect(page.warnings.isEmpty)
    }

    @Test func aHeaderOfTheFirstPageAloneHasRoom() throws {
        let document = fiveLinePages { ForEach(0..<7) { Text("\($0)") } }.header { page in
            if page.number == 1 { Text("big").frame(height: 20, alignment: .top) }
        }
        let runs = try Rendered(document).pages[0].runs
        let header = try #require(runs.first { $0.text == "big" })
        #expect(runs.allSatisfy { $0.text == "big" || $0.origin.y >= header.origin.y + 20 })
    }
}
