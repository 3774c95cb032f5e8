import Foundation
import PlacardLayout
import Testing

struct AlignmentTests {
    @Test func baselinesLineUpThroughPaddingAndStacks() throws {
        func baselines(_ alignment: VerticalAlignment) throws -> [CGFloat] {
            let result = try measure {
                HStack(alignment: alignment) {
                    Text("A").font(.system(size: 40))
                    VStack { Text("b\nc") }.padding(3)
                }
            }
            return result.runs.map(\.origin.y)
        }
        #expect(try baselines(.firstTextBaseline) == [32, 32, 42])
        #expect(try baselines(.lastTextBaseline) == [32, 22, 32])
    }

    @Test func viewWithoutTextStandsOnTheBaseline() throws {
        let result = try measure {
            HStack(alignment: .firstTextBaseline) {
                block(10, 30)
                Text("a")
            }
        }
        #expect(result.origins == ["18,30"])
        #expect(result.size == "23x32")
    }

    @Test func defaultSpacingIsTighterBesideText() throws {
        #expect(
            try measure {
                Text("a")
                Text("b")
            }.size == "5x20")
        #expect(
            try measure {
                Text("a")
                Text("b").font(.body)
            }.size == "8.5x32")
        #expect(
            try measure {
                block(5, 10)
                Text("a")
            }.size == "5x23")
        #expect(
            try measure {
                Text("a")
                block(5, 10)
            }.size == "5x24")
        #expect(
            try measure {
                HStack {
                    Text("a")
                    Text("b")
                }
            }.size == "18x10")
    }

    @Test func paddingAndFixedHeightHideATextEdge() throws {
        #expect(
            try measure {
                Text("a").padding(.bottom, 1)
                Text("b").frame(height: 10)
            }.size == "5x29")
        #expect(
            try measure {
                VStack {
                    block(5, 10)
                    Text("a")
                }
                Text("b").frame(width: 5)
            }.size == "5x33")
    }
}
