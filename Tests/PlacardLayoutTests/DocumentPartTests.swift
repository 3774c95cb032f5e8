import Foundation
import Testing

@testable import PlacardLayout

@Suite struct DocumentPartTests {
    @Test func aCoverCountsAsAPageAndHasNoFooter() throws {
        let document = Document(page: PageSize(width: 100, height: 100)) { Text("body") }
            .cover { Text("cover").navigationTitle("T") }
            .footer { Text("\($0.title)\($0.number)/\($0.count)") }
        let result = try Rendered(document)
        #expect(result.outline == "cover | body T2/2" && result.runs[0].origin.x == 37.5)
    }

    @Test func aBackgroundReachesTheEdgesOfEveryPage() throws {
        let document = Document(page: PageSize(width: 100, height: 100)) { Text("body") }.cover { Text("cover") }
            .background { _ in Color.red }
        #expect(try Rendered(document).fills == [["0,0 100x100"], ["0,0 100x100"]])
    }

    @Test func aPinnedViewIsOnTheFirstPageWhereverItStands() throws {
        func pinned(x: CGFloat) throws -> Rendered {
            try flow {
                Text("a\nb\nc\nd\ne\nf\ng")
                Pinned(x: x, y: 20) { Text("pin") }
            }
        }
        let clear = try pinned(x: 40)
        #expect(clear.outline == "a b c d e pin | f g" && clear.warnings.isEmpty)
        #expect(clear.runs[5].origin == CGPoint(x: 40, y: clear.runs[2].origin.y))
        #expect(try Set(pinned(x: 0).warnings) == [.overflow])
    }

    @Test func contentsCountThePagesThatTheyTakeThemselves() throws {
        let result = try flow {
            VStack(alignment: .leading, spacing: 0) {
                Contents()
                ForEach(1..<5) { number in
                    PageBreak()
                    Text("x").navigationTitle("s\(number)")
                }
            }
            .navigationTitle("Whole")
        }
        #expect(result.outline == "s1 3 s2 4 s3 5 | s4 6 | x | x | x | x")
        #expect(result.pages.flatMap(\.links) == (1...4).map { .anchor(index: $0) })
    }

    @Test func whatNeedsTheBodyFailsInAFooter() throws {
        for view in [AnyView(Contents()), AnyView(Pinned(x: 0, y: 0) { Text("a") })] {
            #expect(failure { try Rendered(Document { Text("a") }.footer { _ in view }) } == .layout)
        }
    }
}
