import Foundation

/// A picture on a page, and the part of it that can be seen. Rectangles are in its upright unit square.
package struct SeenPicture {
    package let picture: any Picture
    /// That of the whole picture on the page.
    package let size: CGSize
    private let map: Transform
    private let sight: Sight

    fileprivate init(_ picture: any Picture, in frame: CGRect, at place: SightWalk.Place) {
        self.picture = picture
        map = Transform(unitSquareTo: frame).then(place.transform)
        size = CGSize(width: hypot(map.xx, map.yx), height: hypot(map.xy, map.yy))
        sight = place.sight.narrowed(to: map.bounds(of: .unitSquare), thinnest: 2)
    }

    /// A rectangle around all that is seen; null if nothing is.
    package var window: CGRect {
        let frame = map.bounds(of: .unitSquare)
        guard map.isInvertible, sight.showsAny(of: frame) || hasSliver(in: sight.window(on: frame)) else {
            return .null
        }
        return map.inverse.bounds(of: sight.window(on: frame)).intersection(.unitSquare)
    }

    package func showsAny(of rect: CGRect) -> Bool { sight.showsAny(of: map.bounds(of: rect)) }

    /// A quick answer, which may be `false` though all of it shows.
    package func surelyShowsAll(of rect: CGRect) -> Bool { sight.relation(to: map.bounds(of: rect)) == .inside }

    /// The same for none of it.
    package func surelyShowsNone(of rect: CGRect) -> Bool { sight.relation(to: map.bounds(of: rect)) == .outside }

    /// A thin frame of a photo may show around what covers the rest.
    private func hasSliver(in rect: CGRect) -> Bool { !rect.isEmpty && sight.relation(to: rect) != .outside }
}

extension Page {
    /// Each picture that a file would store, from the front to the back, as it shows with this much bleed.
    package func seenPictures(bleed: CGFloat) -> [SeenPicture] {
        var hasPictures = false
        forEachLeaf { item, _, _ in if case .picture = item { hasPictures = true } }
        guard hasPictures else { return [] }
        var place = SightWalk.Place()
        place.sight.clips = [Sight.Clip(region: Region(bounds.grown(by: bleed)), cause: .pageEdge)]
        var seen: [SeenPicture] = []
        var walk = SightWalk()
        _ = walk.walk(items(bleeding: bleed)[...], at: place) { item, place in
            if case .picture(let picture, let frame) = item, !place.isBlurred {
                seen.append(SeenPicture(picture, in: frame, at: place))
            }
            return nil
        }
        return seen
    }

    /// The page with others in place of its ``seenPictures(bleed:)``. For `nil`, a picture is left out.
    package func replacingPictures(with pictures: [(any Picture)?]) -> Page {
        guard !pictures.isEmpty else { return self }
        var rest = pictures[...]
        var walk = SightWalk()
        var page = self
        page.items =
            walk.walk(items[...], at: SightWalk.Place()) { item, place in
                guard case .picture(_, let frame) = item, !place.isBlurred, let next = rest.popFirst() else {
                    return nil
                }
                return next.map { [.picture($0, frame)] } ?? []
            } ?? items
        return page
    }
}
