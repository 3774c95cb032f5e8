import Foundation
import PlacardLayout
import Testing

struct CompositionTests {
    private struct Item: Identifiable { let id: String }

    private struct Boxed: ViewModifier {
        @Environment(\.lineSpacing) private var inset

        func body(content: Content) -> some View { content.padding(inset) }
    }

    private struct Reader: View {
        @Environment(\.lineSpacing) private var value

        var body: some View {
            Text(value.brief)
            ForEach(0..<1) { _ in Text(value.brief) }.lineSpacing(9)
            GeometryReader { _ in Text(value.brief) }.lineSpacing(9)
            Color.red.containerRelativeFrame(.horizontal) { _, _ in value }.id("sized")
        }
    }

    @Test func aViewWithNoBodyIsAnError() {
        struct Hollow: View {
            typealias Body = Never
        }
        #expect(failure { try measure { Hollow() } } == .layout)
    }

    @Test(arguments: [(0, "zero"), (1, "if some one"), (2, "if some else many")])
    func builderTakesEachBranch(number: Int, outline: String) throws {
        let optional = number > 0 ? "some" : nil
        let result = try measure {
            if number > 0 { Text("if") }
            if let optional { Text(optional) }
            if number < 2 { EmptyView() } else { Text("else") }
            switch number {
            case 0: Text("zero")
            case 1: AnyView(Text("one"))
            default: Text("many").padding()
            }
        }
        #expect(result.outline == outline)
    }

    @Test func forEachTakesRangesIdsAndIdentifiables() throws {
        let result = try measure {
            ForEach(1..<3) { Text("\($0)") }
            ForEach(["x", "x"], id: \.self) { Text($0) }
            ForEach([Item(id: "y")]) { Text($0.id) }
        }
        #expect(result.outline == "1 2 x x y")
    }

    @Test func absentViewAddsNoGap() throws {
        #expect(
            try measure {
                VStack {
                    block(5, 5)
                    Text?.none
                    EmptyView().padding()
                    block(5, 5)
                }
            }.size == "5x18")
        #expect(try measure { VStack {} }.size == "0x0")
    }

    @Test func closuresReadTheEnvironmentOfTheViewThatWroteThem() throws {
        let result = try measure(width: 100) { Reader().lineSpacing(3).lineSpacing(4) }
        #expect(result.texts == ["3", "3", "3"])
        #expect(result.pagination.frames["sized"]?.width == 3)
    }

    @Test func documentEnvironmentReachesFooterAndBack() throws {
        let document = fiveLinePages { Text("a") }.footer { _ in Text("f") }.back { Text("b") }
        #expect(try Rendered(document.environment(\.font, .caption)).runs.map(\.size) == [12, 12, 12])
    }

    @Test func modifierReadsTheEnvironment() throws {
        #expect(try measure { block(10, 10).modifier(Boxed()).lineSpacing(3) }.size == "16x16")
    }

    @Test func preferredColorSchemeReachesTheWholePage() throws {
        let result = try measure {
            Text("a")
            Text("b").preferredColorScheme(.dark)
        }
        #expect(result.runs.map(\.style.color) == [Color.white.light, Color.white.light])
    }

    @Test func paperIsDrawnUnlessTransparent() throws {
        #expect(try Rendered(fiveLinePages { Text("a") }, isTransparent: false).fills == [["0,0 100x50"]])
    }
}
