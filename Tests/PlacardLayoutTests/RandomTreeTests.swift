import Foundation
import PlacardLayout
import Testing

struct RandomTreeTests {
    @Test(arguments: 0..<4)
    func paginationKeepsEveryLineOnItsPages(batch: UInt64) throws {
        for seed in batch * 100..<(batch + 1) * 100 {
            var maker = TreeMaker(state: seed)
            let tree = maker.stack(depth: 4)
            let result = try flow {
                tree
                Text("end")
            }
            let words = result.pages.flatMap(\.words)
            let note: Comment = "seed \(seed): \(result.outline)"
            // The columns of a row interleave over pages, so order holds within each.
            for (lane, expected) in maker.lanes {
                #expect(
                    words.filter { $0.hasPrefix("\(lane)x") } == expected || result.warnings.contains(.overflow), note)
            }
            #expect(words.last == "end", note)
            // A header counts as content only where it first appears, which its title marks.
            #expect(
                result.pages.allSatisfy {
                    $0.words.contains { $0 != "H" } || !$0.fills.isEmpty || !$0.titles.isEmpty
                }, note)
            let lowest = result.runs.map { $0.origin.y + 2 } + result.pages.flatMap(\.fillFrames).map(\.maxY)
            #expect(
                lowest.allSatisfy { $0 <= 50.5 } || !Set(result.warnings).isDisjoint(with: [.overflow, .look]), note)
            #expect(!result.warnings.contains(.textCut), note)
        }
    }
}

/// Makes the same tree from the same seed on every platform, and lists the lines that it wrote.
private struct TreeMaker {
    var state: UInt64
    var lanes: [Int: [String]] = [:]
    private var lane = 0
    private var laneCount = 1
    private var columnDepth = 0

    init(state: UInt64) { self.state = state }

    private mutating func next(_ bound: Int) -> Int {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return Int(state >> 33) % bound
    }

    mutating func stack(depth: Int) -> AnyView {
        let (members, spacing) = (views(depth: depth), CGFloat(next(3) * 3))
        return AnyView(VStack(alignment: .leading, spacing: spacing) { members })
    }

    private mutating func views(depth: Int) -> AnyView {
        let members = (0...next(4)).map { _ in view(depth: depth - 1) }
        return AnyView(ForEach(members.indices) { members[$0] })
    }

    private mutating func text() -> AnyView {
        let start = lanes[lane, default: []].count
        let lines = (0...next(7)).map { "\(lane)x\(start + $0)" }
        lanes[lane, default: []] += lines
        return AnyView(Text(lines.joined(separator: "\n")).fixedSize())
    }

    private mutating func view(depth: Int) -> AnyView {
        switch next(depth > 0 ? 18 : 6) {
        case 0: return AnyView(PageBreak())
        case 1: return AnyView(Divider())
        case 2: return AnyView(block(10, CGFloat(1 + next(55))))
        case 3...5: return text()
        case 6: return AnyView(stack(depth: depth).padding(CGFloat(next(8))))
        case 7: return AnyView(stack(depth: depth).keepTogether())
        case 8: return AnyView(view(depth: depth - 1).keepWithNext())
        // The clip is wide, so that it hides nothing.
        case 9: return AnyView(stack(depth: depth).padding(.horizontal, 200).clipped().padding(.horizontal, -200))
        case 10:
            let members = views(depth: depth)
            return AnyView(Section(header: Text("H").navigationTitle("T")) { members })
        case 11:
            let (left, outer) = (stack(depth: depth - 1), lane)
            (lane, laneCount) = (laneCount, laneCount + 1)
            let right = stack(depth: depth - 1)
            lane = outer
            return AnyView(
                HStack(alignment: .top) {
                    left
                    right
                })
        case 12:
            let inner = stack(depth: depth)
            return AnyView(ScrollView { inner })
        case 13 where columnDepth < 2, 14 where columnDepth < 2:
            columnDepth += 1
            defer { columnDepth -= 1 }
            let members = views(depth: depth)
            return AnyView(Columns(count: 2 + next(2), spacing: 2, verticalSpacing: CGFloat(next(3))) { members })
        case 15:
            let inner = stack(depth: depth)
            return AnyView(LabelledItem(Text(""), indent: 4, gap: 1) { inner })
        default: return stack(depth: depth)
        }
    }
}
