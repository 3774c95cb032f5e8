import Foundation

/// The curve of a round corner.
public enum RoundedCornerStyle: Sendable {
    /// A quarter of a circle.
    case circular
    /// An arc that eases into the straight sides, where they are long enough.
    case continuous

    /// The `radii` run clockwise from the upper right.
    func outline(of rect: CGRect, radii: [CGFloat]) -> Path {
        let turns: [(UnitPoint, back: CGPoint, onward: CGPoint)] = [
            (.topTrailing, CGPoint(x: -1, y: 0), CGPoint(x: 0, y: 1)),
            (.bottomTrailing, CGPoint(x: 0, y: -1), CGPoint(x: -1, y: 0)),
            (.bottomLeading, CGPoint(x: 1, y: 0), CGPoint(x: 0, y: -1)),
            (.topLeading, CGPoint(x: 0, y: 1), CGPoint(x: 1, y: 0)),
        ]
        var path = Path()
        var corner: [CGPoint] = []
        for (index, (vertex, back, onward)) in turns.enumerated() {
            let radius = radii[index]
            if index == 0 || radius != radii[index - 1] {
                // A smoothing of 0.6 reaches 1.6 radii along each side, close to the corners of iOS.
                let room = radius > 0 ? min(rect.width, rect.height) / 2 / radius - 1 : 0
                corner = Self.corner(smoothing: self == .continuous ? max(0, min(0.6, room)) : 0)
            }
            let tip = vertex.point(in: rect)
            let points = corner.map { point in
                CGPoint(
                    x: tip.x + radius * (back.x * point.x + onward.x * point.y),
                    y: tip.y + radius * (back.y * point.x + onward.y * point.y))
            }
            path.addLine(to: points[0])
            for index in stride(from: 1, to: points.count, by: 3) {
                path.addCurve(to: points[index + 2], control1: points[index], control2: points[index + 1])
            }
        }
        path.closeSubpath()
        return path
    }

    /// A start point and cubic curves, in radii from the corner's tip: an easing, a circular arc, an easing.
    private static func corner(smoothing: CGFloat) -> [CGPoint] {
        let eased = smoothing * .pi / 4
        let handle = 4 / 3 * tan((.pi / 2 - 2 * eased) / 4)
        let arcStart = CGPoint(x: 1 - sin(eased), y: 1 - cos(eased))
        var half = [arcStart, CGPoint(x: arcStart.x - handle * cos(eased), y: arcStart.y + handle * sin(eased))]
        if smoothing > 0 {
            let reach = 1 + smoothing
            let tangent = 1 - tan(eased / 2)
            half = [reach, (reach + 2 * tangent) / 3, tangent].map { CGPoint(x: $0, y: 0) } + half
        }
        return half + half.reversed().map { CGPoint(x: $0.y, y: $0.x) }
    }
}
