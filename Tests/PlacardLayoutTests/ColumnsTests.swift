import Foundation
import PlacardLayout
import Testing

struct ColumnsTests {
    private func rows(_ numbers: Range<Int>) -> some View { ForEach(numbers, id: \.self) { Text("\($0)") } }

    private func heights(_ result: Rendered) -> [[Int]] {
        result.pages.map { page in
            Dictionary(grouping: page.runs, by: \.origin.x).sorted { $0.key < $1.key }.map(\.value.count)
        }
    }

    @Test func fillsPagesAndBalancesTheLast() throws {
        let result = try flow {
            Columns(count: 3, spacing: 5) { rows(0..<38) }
            Text("end").padding(.leading, 90)
        }
        #expect(heights(result).prefix(2) == [[5, 5, 5], [5, 5, 5]] && heights(result)[2].prefix(3) == [3, 3, 2])
        #expect(result.texts.prefix(38).elementsEqual((0..<38).map(String.init)))
        #expect(result.origins[5] == "35,8" && result.origins[38] == "90,38")
    }

    @Test func startsInWhatIsLeftOfAPage() throws {
        let result = try flow {
            block(10, 30)
            Columns(count: 2) { rows(0..<8) }
        }
        #expect(heights(result) == [[2, 2], [2, 2]])
    }

    @Test func aPageBreakEndsThePageAtAnyDepth() throws {
        let result = try flow {
            Columns(count: 2) {
                VStack(spacing: 0) {
                    rows(0..<4)
                    PageBreak()
                }
                rows(4..<6)
                PageBreak()
            }
            Text("end")
        }
        #expect(result.outline == "0 1 2 3 | 4 5 | end" && heights(result) == [[2, 2], [1, 1], [1]])
    }

    @Test func aHeadingDoesNotEndAColumn() throws {
        let result = try measure(width: 100) {
            Columns(count: 2) {
                rows(0..<2)
                Text("H").keepWithNext()
                rows(2..<5)
            }
        }
        #expect(heights(result) == [[4, 2]])
    }

    @Test(arguments: [0, -1, 25, Int.max])
    func anAbsurdCountIsRefused(count: Int) {
        #expect(failure { try flow { Columns(count: count) { Text("a") } } } == .limit)
    }

    @Test func aWideViewIsAWarningAndWidensNoOther() throws {
        let result = try flow {
            Columns(count: 2, spacing: 0) {
                Text("aaaa bbbb cccc")
                block(80, 5)
            }
        }
        #expect(result.warnings == [.overflow] && result.texts == ["aaaa bbbb", "cccc"])
    }

    @Test func aWideTableWidensNoTextBesideIt() throws {
        let result = try flow {
            Text("aaaaaaaaaa bbbbbbbbbb")
            Table([1]) { TableColumn("") { _ in block(130, 5) } }
        }
        #expect(result.warnings.contains(.overflow) && result.texts == ["aaaaaaaaaa", "bbbbbbbbbb"])
    }
}
