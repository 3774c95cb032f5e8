import Foundation
import PlacardLayout
import Testing

struct GuideTests {
    private enum Third: AlignmentID {
        static func defaultValue(in context: ViewDimensions) -> CGFloat { context.width / 3 }
    }

    @Test func aGuideMovesAViewAndWidensItsStack() throws {
        let result = try measure {
            VStack(alignment: .leading, spacing: 0) {
                block(20, 5).id(0)
                block(20, 5).id(1).alignmentGuide(.leading) { $0[.trailing] }
            }
        }
        #expect(result.size == "40x10" && result[0] == "20,0 20x5" && result[1] == "0,5 20x5")
    }

    @Test func aCustomGuideReachesOutOfStacksAndPadding() throws {
        let guide = HorizontalAlignment(Third.self)
        let result = try measure {
            VStack(alignment: guide, spacing: 0) {
                HStack(spacing: 0) {
                    block(20, 5)
                    block(10, 5).id(0).alignmentGuide(guide) { $0[.leading] }
                }.padding(.leading, 4)
                block(30, 5).id(1)
            }
        }
        #expect(result[0] == "24,0 10x5" && result[1] == "14,5 30x5")
    }

    @Test func aBadgeHangsOnTheCornerOfWhatItOverlays() throws {
        let result = try measure {
            block(40, 20).overlay(alignment: .topTrailing) {
                block(10, 10).id(0).alignmentGuide(.top) { $0.height / 2 }.alignmentGuide(.trailing) { $0.width / 2 }
            }.padding(10)
        }
        #expect(result[0] == "45,5 10x10")
    }

    @Test func aViewCanBeGivenABaseline() throws {
        let result = try measure {
            HStack(alignment: .firstTextBaseline) {
                block(5, 20).alignmentGuide(.firstTextBaseline) { $0[.bottom] - 5 }
                Text("a")
            }
        }
        #expect(result.origins == ["13,15"])
    }
}
