import Foundation
import PlacardLayout
import Testing

struct AdaptiveLayoutTests {
    @Test func containerRelativeFrameMeasuresThePageInsideItsMargins() throws {
        let card = Document.card(page: PageSize(width: 120, height: 220), margins: EdgeInsets(all: 10)) {
            Color.red.containerRelativeFrame([.horizontal, .vertical]) { length, _ in length / 2 }
            Color.red.containerRelativeFrame(.horizontal, count: 3, span: 2, spacing: 5).frame(height: 10)
        }
        #expect(try Rendered(card).pages.flatMap(\.fillFrames).map(\.size.brief) == ["50x100", "65x10"])
    }

    @Test func horizontalScrollViewWrapsItsRow() throws {
        let result = try measure(width: 100) {
            ScrollView(.horizontal) { HStack(spacing: 10) { ForEach(0..<3) { _ in block(45, 20) } } }
        }
        #expect(result.fills == [["0,0 45x20", "55,0 45x20", "0,30 45x20"]])
    }

    @Test func wrappedItemWiderThanThePageIsOfferedThePage() throws {
        let result = try measure(width: 100) {
            ScrollView(.horizontal) {
                HStack {
                    paragraph("a", 2)
                    Text("b")
                }
            }
        }
        #expect(result.origins.prefix(2) == ["0,8", "0,18"])
        #expect(result.warnings.isEmpty)
    }

    @Test(arguments: [(50, "abcdefghij"), (49, "abcde"), (12, "ab")] as [(CGFloat, String)])
    func viewThatFitsTakesTheFirstThatDoes(width: CGFloat, text: String) throws {
        #expect(
            try measure(width: width) {
                ViewThatFits {
                    Text("abcdefghij")
                    Text("abcde")
                    Text("ab")
                }
            }.texts == [text])
    }

    @Test func viewThatFitsSavesAPageBreak() throws {
        let result = try flow {
            ViewThatFits(in: .vertical) {
                paragraph("a", 6)
                paragraph("b", 2)
                Text("c")
            }
        }
        #expect(result.outline == "b1 b2")
    }
}
