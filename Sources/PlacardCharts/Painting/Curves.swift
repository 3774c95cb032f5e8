import Foundation
import PlacardLayout

extension InterpolationMethod {
    /// What draws the same line from its other end.
    var reversed: InterpolationMethod { self == .stepStart ? .stepEnd : self == .stepEnd ? .stepStart : self }
}

extension Array where Element == CGPoint {
    /// Of the points in each sliver of the width, the first, the highest, the lowest and the last, which draw the same line.
    func thinned() -> [CGPoint] {
        let sliver: CGFloat = 0.25
        var kept: [CGPoint] = []
        var start = 0
        while start < count {
            let column = (self[start].x / sliver).rounded(.down)
            let end = self[start...].firstIndex { ($0.x / sliver).rounded(.down) != column } ?? count
            if end - start <= 4 {
                kept += self[start..<end]
            } else {
                let isHigher: (Int, Int) -> Bool = { self[$0].y < self[$1].y }
                let chosen = [
                    start, (start..<end).min(by: isHigher) ?? start, (start..<end).max(by: isHigher) ?? start, end - 1,
                ]
                kept += Set(chosen).sorted().map { self[$0] }
            }
            start = end
        }
        return kept
    }
}

extension Path {
    /// A polygon with each corner rounded by its radius.
    init(corners: [CGPoint], radii: [CGFloat]) {
        self.init()
        for (index, corner) in corners.enumerated() {
            let before = corner.moved(towards: corners[(index + corners.count - 1) % corners.count], by: radii[index])
            if index == 0 { move(to: before) } else { addLine(to: before) }
            guard radii[index] > 0 else { continue }
            addQuadCurve(
                to: corner.moved(towards: corners[(index + 1) % corners.count], by: radii[index]), control: corner)
        }
        closeSubpath()
    }

    /// If it `isJoined`, a line leads to the first point.
    mutating func addCurve(through points: [CGPoint], method: InterpolationMethod, isJoined: Bool) {
        guard let first = points.first else { return }
        if isJoined { addLine(to: first) } else { move(to: first) }
        for index in points.indices.dropFirst() {
            let (from, to) = (points[index - 1], points[index])
            switch method {
            case .linear: addLine(to: to)
            case .stepStart, .stepCenter, .stepEnd:
                let x = method == .stepStart ? from.x : method == .stepEnd ? to.x : (from.x + to.x) / 2
                for point in [CGPoint(x: x, y: from.y), CGPoint(x: x, y: to.y), to] { addLine(to: point) }
            case .monotone:
                let third = (to.x - from.x) / 3
                addCurve(
                    to: to,
                    control1: CGPoint(x: from.x + third, y: from.y + third * Self.slope(at: index - 1, of: points)),
                    control2: CGPoint(x: to.x - third, y: to.y - third * Self.slope(at: index, of: points)))
            case .catmullRom, .cardinal:
                let (before, after) = (points[Swift.max(0, index - 2)], points[Swift.min(points.count - 1, index + 1)])
                addCurve(
                    to: to, control1: CGPoint(x: from.x + (to.x - before.x) / 6, y: from.y + (to.y - before.y) / 6),
                    control2: CGPoint(x: to.x - (after.x - from.x) / 6, y: to.y - (after.y - from.y) / 6))
            }
        }
    }

    /// The harmonic mean of the slopes on both sides, and none at a peak, so that the curve never overshoots.
    private static func slope(at index: Int, of points: [CGPoint]) -> CGFloat {
        let slopes = [index - 1, index].filter { $0 >= 0 && $0 + 1 < points.count }.map { start -> CGFloat in
            let run = points[start + 1].x - points[start].x
            return run == 0 ? 0 : (points[start + 1].y - points[start].y) / run
        }
        guard slopes.count == 2 else { return slopes.first ?? 0 }
        return slopes[0] * slopes[1] > 0 ? 2 * slopes[0] * slopes[1] / (slopes[0] + slopes[1]) : 0
    }
}

extension CGPoint {
    fileprivate func moved(towards other: CGPoint, by length: CGFloat) -> CGPoint {
        let share = length / max(1e-9, hypot(other.x - x, other.y - y))
        return CGPoint(x: x + (other.x - x) * share, y: y + (other.y - y) * share)
    }
}
