import Foundation
import PlacardLayout
import Testing

struct KeepingTests {
    @Test func keepTogetherMovesAViewUnlessItIsTallerThanAPage() throws {
        #expect(
            try flow {
                rows("a", 3)
                paragraph("b", 4).keepTogether()
            }.outline == "a1 a2 a3 | b1 b2 b3 b4")
        #expect(
            try flow {
                rows("a", 3)
                paragraph("b", 6).keepTogether()
            }.outline == "a1 a2 a3 b1 b2 | b3 b4 b5 b6")
    }

    @Test func keepWithNextHoldsInsideWhateverWrapsIt() throws {
        let heading = Text("h").keepWithNext()
        let views = [
            AnyView(heading), AnyView(Text("h").accessibilityHeading(.h2)), AnyView(VStack { heading }),
            AnyView(heading.frame(height: 10)),
            AnyView(
                HStack {
                    heading
                    Spacer()
                }), AnyView(ZStack { heading }),
            AnyView(heading.rotationEffect(.zero)), AnyView(Grid { GridRow { heading } }),
        ]
        for view in views {
            #expect(
                try flow {
                    rows("a", 4)
                    view
                    Text("b")
                }.outline == "a1 a2 a3 a4 | h b")
        }
    }

    @Test func keepWithNextTakesOnlyTheEndOfALongText() throws {
        #expect(
            try flow {
                paragraph("a", 5).keepWithNext()
                Text("b")
            }.outline == "a1 a2 a3 | a4 a5 b")
    }

    @Test func chainLongerThanAPageGivesWay() throws {
        #expect(try flow { rows("a", 7).keepWithNext() }.outline == "a1 a2 a3 a4 a5 | a6 a7")
    }

    @Test func headingIsNotLeftAloneOnAPage() throws {
        let result = try flow {
            Text("h").keepWithNext()
            paragraph("a", 5).keepTogether()
        }
        #expect(result.outline == "h a1 a2 a3 | a4 a5")
    }

    @Test func sectionHeaderStaysWithItsFirstRowAndRepeats() throws {
        let result = try flow {
            rows("a", 4)
            Section(header: Text("H")) { rows("b", 6) }
            Section(header: Text("I")) { paragraph("c", 4) }
        }
        #expect(result.outline == "a1 a2 a3 a4 | H b1 b2 b3 b4 | H b5 b6 | I c1 c2 c3 c4")
    }

    @Test func nestedHeadersRepeatAboveASplitText() throws {
        let result = try flow {
            Section(header: Text("H")) { column { Section(header: Text("I")) { paragraph("a", 5) } } }
        }
        #expect(result.outline == "H I a1 a2 a3 | H I a4 a5")
    }

    @Test func repeatedHeaderIsBookmarkedOnce() throws {
        let result = try flow { Section(header: Text("H").navigationTitle("T")) { rows("a", 5) } }
        #expect(result.pagination.titles == [["T"], []])
    }

    @Test func headerThatLeavesNoRoomIsNotRepeated() throws {
        let result = try flow { Section(header: paragraph("h", 7)) { rows("a", 5) } }
        #expect(result.outline == "h1 h2 h3 h4 h5 | h6 h7 a1 a2 a3 | a4 a5")
    }
}
