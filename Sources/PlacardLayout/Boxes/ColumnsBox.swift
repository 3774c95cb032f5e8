import Foundation

/// Content that has no page break, from some point on, poured into columns.
///
/// It is balanced if it may fit a page. Otherwise it keeps its height as one column, which is enough to have it split.
final class ColumnsBox: Box {
    struct Plan {
        let count: Int
        let gap: CGFloat
        let isMirrored: Bool
        let pageHeight: CGFloat
        var columnWidth: CGFloat = 0

        var width: CGFloat { (columnWidth + gap) * CGFloat(count) - gap }

        func row(of columns: [Box]) -> Box {
            let members = columns.enumerated().map { index, box in
                let start = CGPoint(x: (columnWidth + gap) * CGFloat(index), y: 0)
                return PlacedBox(box: box, origin: start.mirrored(isMirrored, width: box.size.width, in: width))
            }
            let height = columns.reduce(0) { max($0, $1.size.height) }
            return LayeredBox(size: CGSize(width: width, height: height), members: members, inheritsKeeping: false)
        }

        /// Fills one column after another.
        func pour(_ content: Box, into room: Room) -> (columns: [Box], rest: Box?) {
            var columns: [Box] = []
            var rest: Box? = content
            while columns.count < count, let split = rest?.take(room) {
                columns.append(split.head)
                rest = split.tail
            }
            return (columns, rest)
        }

        /// The lowest columns that hold it all, or else `columns`, which do.
        func balancing(_ content: Box, from columns: [Box]) -> Box {
            var best = row(of: columns)
            var tooLow: CGFloat = 0
            var enough = best.size.height
            for _ in 0..<40 where enough - tooLow > 0.25 {
                let room = Room(height: (tooLow + enough) / 2, pageHeight: pageHeight, isAtTop: false)
                let trial = pour(content, into: room)
                if trial.rest == nil, trial.columns.allSatisfy(room.holds) {
                    best = row(of: trial.columns)
                    enough = min(room.height, best.size.height)
                } else {
                    tooLow = room.height
                }
            }
            return best
        }
    }

    private let content: Box
    private let plan: Plan
    private let balanced: Box?

    init(_ content: Box, plan: Plan) {
        self.content = content
        self.plan = plan
        let mayFit = content.size.height <= plan.pageHeight * CGFloat(plan.count)
        balanced = mayFit ? plan.balancing(content, from: [content]) : nil
        super.init(size: CGSize(width: plan.width, height: (balanced ?? content).size.height))
    }

    override var name: String? { "columns" }
    override var contents: [PlacedBox] { [PlacedBox(box: balanced ?? content, origin: .zero)] }

    override func draw(at origin: CGPoint, on canvas: Canvas) {
        (balanced ?? plan.balancing(content, from: [content])).draw(at: origin, on: canvas)
    }

    override func split(in room: Room) -> Split? {
        let (columns, rest) = plan.pour(content, into: room)
        guard !columns.isEmpty else { return nil }
        guard let rest else { return Split(head: plan.balancing(content, from: columns), tail: nil) }
        return Split(head: plan.row(of: columns), tail: ColumnsBox(rest, plan: plan))
    }
}
