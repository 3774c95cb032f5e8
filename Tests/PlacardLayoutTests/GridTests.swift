import Foundation
import PlacardLayout
import Testing

struct GridTests {
    @Test func cellsLineUpAndAlign() throws {
        let result = try measure {
            Grid(alignment: .topLeading, horizontalSpacing: 2, verticalSpacing: 4) {
                GridRow {
                    block(30, 20)
                    block(10, 10).gridColumnAlignment(.trailing)
                }
                GridRow(alignment: .bottom) {
                    block(10, 10)
                    block(40, 20)
                }
            }
        }
        #expect(result.fills == [["0,0 30x20", "62,0 10x10", "0,34 10x10", "32,24 40x20"]])
    }

    @Test func spanningCellWidensItsColumnsAndADividerCrossesAll() throws {
        let result = try measure(width: 200) {
            Grid(horizontalSpacing: 0, verticalSpacing: 0) {
                GridRow {
                    block(10, 10)
                    block(10, 10)
                }
                Divider()
                GridRow { block(60, 10).gridCellColumns(2) }
            }
        }
        #expect(result.fills == [["10,0 10x10", "40,0 10x10", "0,10 60x1", "0,11 60x10"]])
    }

    @Test func longColumnWrapsAndAShortOneDoesNot() throws {
        let result = try measure(width: 100) {
            Grid {
                GridRow {
                    Text("ab cd")
                    paragraph("a", 2)
                }
            }
        }
        #expect(result.outline == "ab cd a1 a2")
        #expect(result.runs.count == 3)
    }

    @Test func headerRepeatsOverPages() throws {
        let result = try flow {
            Grid(verticalSpacing: 5) {
                Section(
                    header: GridRow {
                        Text("N")
                        Text("V")
                    }
                ) {
                    ForEach(1..<4) { row in
                        GridRow {
                            Text("n\(row)")
                            Text("v\(row)")
                        }
                    }
                }
            }
        }
        #expect(result.outline == "N V n1 v1 n2 v2 | N V n3 v3")
    }
}
