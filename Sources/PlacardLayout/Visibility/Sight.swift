import Foundation

/// What stands between one item and the reader: the clips around it, and what is painted over it.
struct Sight {
    struct Clip {
        enum Cause { case pageEdge, shape, askedFor }

        let region: Region
        let cause: Cause
    }

    struct Cover {
        let region: Region
        /// Those around the cover itself.
        let clips: [Clip]
        let isOpaque: Bool

        func relation(to rect: CGRect) -> Region.Relation {
            let own = region.relation(to: rect)
            guard own != .outside else { return .outside }
            let others = clips.map { $0.region.relation(to: rect) }
            guard !others.contains(.outside) else { return .outside }
            return others.contains(.crossing) ? .crossing : own
        }
    }

    /// A rectangle in doubt is quartered this often, and then judged by the middles of its parts.
    private static let depth: Int = 3

    var clips: [Clip] = []
    var covers: [Cover] = []

    var isClear: Bool { clips.isEmpty && covers.isEmpty }

    /// The rectangle that all its clips leave of another.
    func window(on rect: CGRect) -> CGRect { clips.reduce(rect) { $0.intersection($1.region.bounds) } }

    /// Only what hides some of a rectangle, which makes questions about its parts quick. Covers thinner than
    /// `thinnest` are taken for lines, which hide nothing.
    func narrowed(to rect: CGRect, thinnest: CGFloat = 0) -> Sight {
        Sight(
            clips: clips.filter { $0.region.relation(to: rect) != .inside },
            covers: covers.filter { cover in
                let bounds = cover.region.bounds
                return cover.isOpaque && bounds.touches(rect) && min(bounds.width, bounds.height) >= thinnest
                    && cover.relation(to: rect) != .outside
            })
    }

    /// How a rectangle lies to the area that is seen.
    func relation(to rect: CGRect) -> Region.Relation {
        var result = Region.Relation.inside
        for clip in clips {
            let relation = clip.region.relation(to: rect)
            guard relation != .outside else { return .outside }
            if relation == .crossing { result = .crossing }
        }
        for cover in covers {
            let relation = cover.relation(to: rect)
            guard relation != .inside else { return .outside }
            if relation == .crossing { result = .crossing }
        }
        return result
    }

    func showsAny(of rect: CGRect) -> Bool {
        let part = window(on: rect)
        return !part.isEmpty && hasPart(of: part, seen: true, depth: Self.depth)
    }

    func showsAll(of rect: CGRect) -> Bool { !hasPart(of: rect, seen: false, depth: Self.depth) }

    private func hasPart(of rect: CGRect, seen: Bool, depth: Int) -> Bool {
        let relation = relation(to: rect)
        guard relation == .crossing else { return (relation == .inside) == seen }
        guard depth > 0 else {
            return (self.relation(to: CGRect(x: rect.midX, y: rect.midY, width: 0, height: 0)) != .outside) == seen
        }
        let half = CGSize(width: rect.width / 2, height: rect.height / 2)
        return CGRect(origin: rect.origin, size: half).corners.contains {
            hasPart(of: CGRect(origin: $0, size: half), seen: seen, depth: depth - 1)
        }
    }
}
