import Foundation
import PlacardLayout

/// Moves the edges of upright rectangles onto whole pixels. Where two softened edges meet, the ground would show
/// through as a hairline.
struct PixelGrid {
    private struct Edge: Hashable {
        let axis: Axis
        let place: CGFloat

        init(_ axis: Axis, _ place: CGFloat) {
            self.axis = axis
            self.place = (place * 64).rounded()
        }
    }

    /// Snapping would change the weight of anything thinner by too much, so rules keep their soft edges.
    private static let leastSide: CGFloat = 3

    /// How far each soft edge runs along its line.
    private var softEdges: [Edge: Range<CGFloat>] = [:]

    /// The bias keeps one edge from going two ways where it is reached by two sums.
    static func snapped(_ place: CGFloat) -> CGFloat { (place + 0.5001).rounded(.down) }

    /// Both rectangles are in pixels.
    mutating func snapping(_ rect: CGRect) -> CGRect {
        guard rect.minX < rect.maxX, rect.minY < rect.maxY else { return rect }
        let across = snapping(rect.minX..<rect.maxX, .horizontal, along: rect.minY..<rect.maxY)
        let down = snapping(rect.minY..<rect.maxY, .vertical, along: rect.minX..<rect.maxX)
        return CGRect(x: across.start, y: down.start, width: across.end - across.start, height: down.end - down.start)
    }

    private mutating func snapping(_ span: Range<CGFloat>, _ axis: Axis, along reach: Range<CGFloat>) -> (
        start: CGFloat, end: CGFloat
    ) {
        let start = span.lowerBound
        let end = span.upperBound
        let side = end - start
        func meetsRule(_ place: CGFloat) -> Bool { softEdges[Edge(axis, place)]?.overlaps(reach) == true }
        if side >= Self.leastSide || side > 0.5 && abs(side - side.rounded()) < 0.001 {
            // A fill that was snapped towards a rule would cover it.
            return (meetsRule(start) ? start : Self.snapped(start), meetsRule(end) ? end : Self.snapped(end))
        }
        // In a run of thin fills, each takes the whole of the pixel that it shares with the last.
        let first = meetsRule(start) ? start.rounded(.down) : start
        for edge in [Edge(axis, start), Edge(axis, end)] {
            let known = softEdges[edge] ?? reach
            softEdges[edge] = min(known.lowerBound, reach.lowerBound)..<max(known.upperBound, reach.upperBound)
        }
        return (first, end)
    }
}
