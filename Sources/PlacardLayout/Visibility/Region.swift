import Foundation

/// An area of a page, which can tell whether a rectangle lies in it. Coordinates are the page's.
final class Region {
    enum Relation { case outside, crossing, inside }

    private typealias Edge = (start: CGPoint, end: CGPoint)

    private enum Form {
        case rectangle
        case fill(Path, Transform, isEvenOdd: Bool)
        case stroke(Path, Transform, reach: CGFloat)
        case picture(any Picture, toUnitSquare: Transform)
        case union([Region])
    }

    let bounds: CGRect
    private let form: Form
    private lazy var edges: [Edge] = makeEdges()

    init(_ rect: CGRect) {
        bounds = rect
        form = .rectangle
    }

    init(filling path: Path, isEvenOdd: Bool = false, transform: Transform) {
        bounds = transform.bounds(of: path.boundingRect)
        form = path.rect != nil && transform.keepsAxes ? .rectangle : .fill(path, transform, isEvenOdd: isEvenOdd)
    }

    init(stroking path: Path, width: CGFloat, transform: Transform) {
        let reach = width * transform.leastScale / 2
        bounds = transform.bounds(of: path.boundingRect).grown(by: reach)
        form = .stroke(path, transform, reach: reach)
    }

    /// The picture's opaque parts are inside, and its clear ones outside.
    init(_ picture: any Picture, in frame: CGRect, transform: Transform) {
        bounds = transform.bounds(of: frame)
        let map = Transform(unitSquareTo: frame).then(transform)
        form = map.isInvertible ? .picture(picture, toUnitSquare: map.inverse) : .union([])
    }

    init(unionOf parts: [Region]) {
        bounds = parts.reduce(.null) { $0.union($1.bounds) }
        form = .union(parts)
    }

    /// Where it cannot tell, the answer is `crossing`.
    func relation(to rect: CGRect) -> Relation {
        guard bounds.touches(rect) else { return .outside }
        switch form {
        case .rectangle: return bounds.holds(rect, slack: 0) ? .inside : .crossing
        case .fill(_, _, let isEvenOdd):
            guard !edges.contains(where: { Self.meets($0, rect) }) else { return .crossing }
            let winding = winding(around: rect.origin)
            return (isEvenOdd ? winding % 2 != 0 : winding != 0) ? .inside : .outside
        case .stroke(_, _, let reach):
            let near = edges.filter { Self.meets($0, rect.grown(by: reach)) }
            let isInside = near.contains { edge in
                rect.corners.allSatisfy { Self.distance(from: $0, to: edge) <= reach }
            }
            return isInside ? .inside : near.isEmpty ? .outside : .crossing
        case .picture(let picture, let map):
            let part = map.bounds(of: rect)
            let opacity = picture.opacity(in: part)
            guard opacity.upperBound >= Opacity.faint else { return .outside }
            return opacity.lowerBound >= Opacity.solid && CGRect.unitSquare.holds(part, slack: 0) ? .inside : .crossing
        case .union(let parts):
            let relations = parts.map { $0.relation(to: rect) }
            return relations.contains(.inside) ? .inside : relations.contains(.crossing) ? .crossing : .outside
        }
    }

    private func winding(around point: CGPoint) -> Int {
        edges.reduce(0) { winding, edge in
            guard (edge.start.y <= point.y) != (edge.end.y <= point.y) else { return winding }
            let share = (point.y - edge.start.y) / (edge.end.y - edge.start.y)
            guard edge.start.x + share * (edge.end.x - edge.start.x) > point.x else { return winding }
            return winding + (edge.end.y > edge.start.y ? 1 : -1)
        }
    }

    private func makeEdges() -> [Edge] {
        switch form {
        case .fill(let path, let transform, _): path.applying(transform).straightEdges(closingAll: true)
        case .stroke(let path, let transform, _): path.applying(transform).straightEdges(closingAll: false)
        case .rectangle, .picture, .union: []
        }
    }

    private static func meets(_ edge: Edge, _ rect: CGRect) -> Bool {
        let (start, end) = edge
        guard max(start.x, end.x) >= rect.minX, min(start.x, end.x) <= rect.maxX, max(start.y, end.y) >= rect.minY,
            min(start.y, end.y) <= rect.maxY
        else { return false }
        let sides = rect.corners.map { (end.x - start.x) * ($0.y - start.y) - (end.y - start.y) * ($0.x - start.x) }
        return !sides.allSatisfy { $0 > 0 } && !sides.allSatisfy { $0 < 0 }
    }

    private static func distance(from point: CGPoint, to edge: Edge) -> CGFloat {
        let (across, down) = (edge.end.x - edge.start.x, edge.end.y - edge.start.y)
        let along =
            ((point.x - edge.start.x) * across + (point.y - edge.start.y) * down) / (across * across + down * down)
        let share = along > 0 ? min(along, 1) : 0
        return hypot(edge.start.x + share * across - point.x, edge.start.y + share * down - point.y)
    }
}

/// The opacities at which paint starts to matter.
enum Opacity {
    /// Below this, nothing is seen of it.
    static let unseen: Double = 0.02
    /// Below this, a code still scans through it.
    static let faint: Double = 0.3
    /// From here on, nothing is seen through it.
    static let solid: Double = 0.95
}
