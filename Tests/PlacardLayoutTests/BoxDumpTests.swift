import Foundation
import Testing

@testable import PlacardLayout

struct BoxDumpTests {
    @Test func listsEachPagesBoxesWithTheirPlaces() throws {
        let document = Document(page: PageSize(width: 100, height: 30), margins: EdgeInsets()) {
            VStack(alignment: .leading, spacing: 0) {
                HStack(spacing: 4) {
                    Text("ab")
                    Text("cd").padding(2)
                }
                PageBreak()
                Text("efg").background { Color.red }
            }
        }
        let expected = [
            """
            column 28 x 14 at 36, 0
              row 28 x 14 at 36, 0
                text "ab" 10 x 10 at 36, 2
                frame 14 x 14 at 50, 0
                  text "cd" 10 x 10 at 52, 2
            """,
            """
            column 28 x 10 at 36, 0
              with background 15 x 10 at 36, 0
                text "efg" 15 x 10 at 36, 0
                drawing 15 x 10 at 36, 0
            """,
        ]
        #expect(try Rendered(document).pagination.boxes.map { $0.joined(separator: "\n") } == expected)
    }

    @Test func aPassThatNeverSettlesIsAnError() {
        #expect(failure { try settle(from: 0) { Settling<Int, Int>.again($0 + 1) } } == .layout)
    }
}
