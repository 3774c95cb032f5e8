import Foundation
import PlacardLayout
import Testing

struct NavigationTests {
    private struct Loop: View {
        var body: some View { NavigationLink("again") { Loop() }.navigationTitle("Loop") }
    }

    @Test func linkLeadsToItsDestinationsTitleWithoutDrawingIt() throws {
        let result = try measure {
            NavigationLink("a") {
                VStack {
                    Image("absent")
                    Text("x").navigationTitle("T")
                }
            }
            NavigationLink("b") { Text("untitled") }
        }
        #expect(result.outline == "a b")
        #expect(result.pages.flatMap(\.links) == [.section(title: "T")])
        #expect(result.pagination.titles == [[]])
        #expect(result.warnings.isEmpty)
    }

    @Test func viewMayLinkToItself() throws {
        #expect(try measure { Loop() }.pages.flatMap(\.links) == [.section(title: "Loop")])
    }

    @Test func webLinkCoversEachPieceOfItsLabel() throws {
        let url = try #require(URL(string: "https://example.com"))
        let result = try flow { Link(destination: url) { paragraph("a", 7) } }
        #expect(result.pages.map(\.links) == [[.web(url)], [.web(url)]])
        #expect(result.runs.first?.style.color == Color.accentColor.light)
    }

    @Test func anchorIsOnThePageWhereItsSectionStarts() throws {
        let result = try flow {
            paragraph("a", 9).navigationTitle("A")
            paragraph("b", 2).navigationTitle("B")
        }
        #expect(result.pagination.titles == [["A"], [], ["B"]])
    }
}
