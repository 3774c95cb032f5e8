import Foundation
import PlacardLayout
import Testing

struct DirectionTests {
    private var sample: some View {
        VStack(alignment: .leading, spacing: 2) {
            HStack(spacing: 3) {
                block(10, 5).id(0)
                block(20, 5).id(1).padding(.leading, 4).offset(x: 2)
            }
            ZStack(alignment: .bottomTrailing) {
                block(30, 10)
                block(5, 5).id(2)
            }
            block(40, 5).overlay(alignment: .trailing) { block(3, 3).id(3) }
            Grid(alignment: .leading) {
                GridRow {
                    block(10, 5).id(4)
                    block(15, 5).id(5)
                }
                GridRow { block(20, 5).id(6) }
            }
            ScrollView(.horizontal) { HStack { ForEach(7..<10) { block(40, 5).id($0) } } }
            GeometryReader { _ in block(7, 5).id(10) }
            Columns(count: 2) { ForEach(11..<13) { block(7, 5).id($0) } }
            block(9, 5).id(13).alignmentGuide(.leading) { _ in -6 }.frame(width: 50, alignment: .leading)
            Table([1]) {
                TableColumn("a") { _ in block(5, 5).id(14) }
                TableColumn("b") { _ in block(5, 5).id(15) }
            }
        }
        .frame(width: 100, alignment: .leading)
    }

    @Test func everyContainerIsMirrored() throws {
        let plain = try measure(width: 100) { sample }.pagination.frames
        let mirrored = try measure(width: 100) { sample.environment(\.layoutDirection, .rightToLeft) }
        for id in 0..<16 {
            var frame = try #require(plain[id])
            frame.origin.x = 100 - frame.maxX
            #expect(mirrored[id] == frame.brief, "\(id)")
        }
    }

    @Test func aStatedDirectionWinsOverTheFirstWord() throws {
        #expect(try measure { Text("abאב") }.origins == ["0,8", "10,8"])
        #expect(try measure { Text("abאב").environment(\.layoutDirection, .rightToLeft) }.origins == ["10,8", "0,8"])
        #expect(try measure { Text("אבab").environment(\.layoutDirection, .leftToRight) }.origins == ["0,8", "10,8"])
    }

    @Test func latinTextKeepsItsOrderAndStartsAtTheRight() throws {
        let result = try measure { Text("a b c\nd").environment(\.layoutDirection, .rightToLeft) }
        #expect(result.texts == ["a b c", "d"] && result.origins == ["0,8", "20,18"])
    }
}
