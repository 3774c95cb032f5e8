import Foundation

extension Path {
    /// A line or a curve, as a cubic. A line's control points divide it in thirds.
    private struct Segment {
        private static let steps: Int = 16

        let points: [CGPoint]
        let startsPiece: Bool
        let isStraight: Bool

        /// The part between two values of its parameter.
        func part(from start: CGFloat, to end: CGFloat) -> [CGPoint] {
            [(start, start, start), (start, start, end), (start, end, end), (end, end, end)].map(blossom)
        }

        var corners: [CGPoint] {
            (0...Self.steps).map { step in
                let share = CGFloat(step) / CGFloat(Self.steps)
                let middle = points[1].towards(points[2], share)
                return points[0].towards(points[1], share).towards(middle, share)
                    .towards(middle.towards(points[2].towards(points[3], share), share), share)
            }
        }

        var lengths: [CGFloat] {
            let corners = corners
            return zip(corners, corners.dropFirst()).map { hypot($1.x - $0.x, $1.y - $0.y) }
        }

        func parameter(at distance: CGFloat) -> CGFloat {
            var left = distance
            for (step, length) in lengths.enumerated() {
                if left < length { return (CGFloat(step) + max(0, left) / length) / CGFloat(Self.steps) }
                left -= length
            }
            return 1
        }

        private func blossom(_ first: CGFloat, _ second: CGFloat, _ third: CGFloat) -> CGPoint {
            [first, second, third].reduce(points) { points, share in
                zip(points, points.dropFirst()).map { $0.towards($1, share) }
            }[0]
        }
    }

    /// The part between two fractions of the path's length.
    public func trimmedPath(from: CGFloat, to: CGFloat) -> Path {
        guard from > 0 || to < 1 else { return self }
        let measured = segments(closingAll: false).map { (segment: $0, length: $0.lengths.reduce(0, +)) }
        let whole = measured.reduce(0) { $0 + $1.length }
        var trimmed = Path()
        var passed: CGFloat = 0
        for (segment, length) in measured where from < to {
            defer { passed += length }
            guard passed + length > from * whole, passed < to * whole else { continue }
            let part = segment.part(
                from: segment.parameter(at: from * whole - passed), to: segment.parameter(at: to * whole - passed))
            if segment.startsPiece || trimmed.elements.isEmpty { trimmed.move(to: part[0]) }
            trimmed.addCurve(to: part[3], control1: part[1], control2: part[2])
        }
        return trimmed
    }

    /// Whether a point lies in what the path would fill.
    public func contains(_ point: CGPoint, eoFill: Bool = false) -> Bool {
        if let rect { return rect.contains(point) }
        return Region(filling: self, isEvenOdd: eoFill, transform: .identity).relation(
            to: CGRect(origin: point, size: .zero)) != .outside
    }

    /// Its lines, and its curves as several lines each.
    func straightEdges(closingAll: Bool) -> [(start: CGPoint, end: CGPoint)] {
        segments(closingAll: closingAll).flatMap { segment in
            let corners = segment.isStraight ? [segment.points[0], segment.points[3]] : segment.corners
            return zip(corners, corners.dropFirst()).map { (start: $0, end: $1) }
        }
    }

    private func segments(closingAll: Bool) -> [Segment] {
        var segments: [Segment] = []
        var first = CGPoint.zero
        var pen = CGPoint.zero
        var startsPiece = true
        func add(_ controls: [CGPoint]?, to end: CGPoint) {
            guard controls != nil || end != pen else { return }
            let middle = controls ?? [pen.towards(end, 1 / 3), pen.towards(end, 2 / 3)]
            segments.append(
                Segment(points: [pen] + middle + [end], startsPiece: startsPiece, isStraight: controls == nil))
            pen = end
            startsPiece = false
        }
        for element in elements {
            switch element {
            case .move(let point):
                if closingAll { add(nil, to: first) }
                (first, pen, startsPiece) = (point, point, true)
            case .line(let point): add(nil, to: point)
            case .curve(let one, let other, let end): add([one, other], to: end)
            case .close: add(nil, to: first)
            }
        }
        if closingAll { add(nil, to: first) }
        return segments
    }
}

extension CGPoint {
    fileprivate func towards(_ other: CGPoint, _ share: CGFloat) -> CGPoint {
        CGPoint(x: x * (1 - share) + other.x * share, y: y * (1 - share) + other.y * share)
    }
}
