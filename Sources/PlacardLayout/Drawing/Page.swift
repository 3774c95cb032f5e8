import Foundation

/// A finished page.
package struct Page: Sendable {
    package var size: CGSize
    package var items: [DisplayItem]
    /// Where the page is to be cut, if that is not at its edge.
    package var trimBox: CGRect?
    package var bleedBox: CGRect?

    package init(size: CGSize, items: [DisplayItem]) {
        self.size = size
        self.items = items
    }

    package var bounds: CGRect { CGRect(origin: .zero, size: size) }

    /// The titles of the sections that start on this page.
    package var titles: [String] { anchors.map(\.title) }

    package var anchors: [Anchor] {
        var anchors: [Anchor] = []
        forEachLeaf { item, _, _ in
            if case .anchor(let anchor, _) = item { anchors.append(anchor) }
        }
        return anchors
    }

    /// Visits all but the groups in drawing order, each with its map to the page and the bounds of its clip.
    package func forEachLeaf<Failure>(
        _ visit: (DisplayItem, Transform, CGRect?) throws(Failure) -> Void
    ) throws(Failure) {
        func walk(_ items: [DisplayItem], _ transform: Transform, _ clip: CGRect?) throws(Failure) {
            for item in items {
                switch item {
                case .group(.transform(let inner), let members):
                    try walk(members, inner.then(transform), clip)
                case .group(.clip(let path), let members):
                    let bounds = transform.bounds(of: path.boundingRect)
                    try walk(members, transform, clip?.intersection(bounds) ?? bounds)
                case .group(_, let members):
                    try walk(members, transform, clip)
                case .fill, .stroke, .glyphs, .picture, .link, .anchor:
                    try visit(item, transform, clip)
                }
            }
        }
        try walk(items, .identity, nil)
    }
}
