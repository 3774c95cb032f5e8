import Foundation

/// One thing to draw or to mark on a page. Coordinates are points from the page's upper left corner.
package enum DisplayItem: Sendable {
    /// `box` is the view's frame, across which a gradient runs.
    case fill(Path, ResolvedStyle, box: CGRect, isEvenOdd: Bool)
    case stroke(Path, ResolvedStyle, box: CGRect, StrokeStyle)
    case glyphs(GlyphRun)
    case picture(any Picture, CGRect)
    case group(Effect, [DisplayItem])
    case link(CGRect, LinkTarget)
    /// Where a titled section starts: a bookmark, and a place that links can lead to.
    case anchor(title: String, CGPoint)
}

/// What a group does to its items.
package enum Effect: Sendable {
    case clip(Path)
    case opacity(Double)
    case transform(Transform)
    case role(Role)
}

/// What a group means to a reader.
package enum Role: Hashable, Sendable {
    case heading(level: Int)
    case paragraph
    case figure
}

package enum LinkTarget: Hashable, Sendable {
    case web(URL)
    case section(title: String)
    /// By its place among all the file's anchors, which tells equal titles apart.
    case anchor(index: Int)
}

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
    package var titles: [String] {
        var titles: [String] = []
        forEachLeaf { item, _, _ in
            if case .anchor(let title, _) = item { titles.append(title) }
        }
        return titles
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
                default:
                    try visit(item, transform, clip)
                }
            }
        }
        try walk(items, .identity, nil)
    }
}

extension DisplayItem {
    static func fill(_ rect: CGRect, with style: ResolvedStyle) -> DisplayItem {
        .fill(Path(rect), style, box: rect, isEvenOdd: false)
    }
}
