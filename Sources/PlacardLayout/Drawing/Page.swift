import Foundation

/// A finished page.
package struct Page: Sendable {
    package var size: CGSize
    package var items: [DisplayItem]
    /// Where the page is to be cut, if that is not at its edge.
    package var trimBox: CGRect?
    package var bleedBox: CGRect?
    /// Whether a booklet of it is bound on the right.
    var isRightToLeft: Bool = false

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

    /// Visits barcodes, and all that is no group, in drawing order, each with its map to the page and the bounds of its clip.
    package func forEachLeaf<Failure>(
        _ visit: (DisplayItem, Transform, CGRect?) throws(Failure) -> Void
    ) throws(Failure) {
        func walk(_ items: [DisplayItem], _ transform: Transform, _ clip: CGRect?) throws(Failure) {
            for item in items {
                switch item {
                case .group(.transform(let inner), let members):
                    try walk(members, inner.then(transform), clip)
                case .group(.clip(let path, _), let members):
                    let bounds = transform.bounds(of: path.boundingRect)
                    try walk(members, transform, clip?.intersection(bounds) ?? bounds)
                case .group(let effect, let members):
                    if case .modules = effect { try visit(item, transform, clip) }
                    try walk(members, transform, clip)
                case .fill, .stroke, .glyphs, .picture, .link, .anchor, .fault:
                    try visit(item, transform, clip)
                }
            }
        }
        try walk(items, .identity, nil)
    }

    /// The page with no anchors. Links to the web stay in any case.
    package func withoutSections(keepingLinks: Bool) -> Page {
        func stays(_ item: DisplayItem?) -> Bool {
            switch item {
            case .anchor: false
            case .link(_, .section), .link(_, .anchor): keepingLinks
            default: true
            }
        }
        func stripped(_ items: [DisplayItem]) -> [DisplayItem] {
            items.filter(stays).flatMap { item -> [DisplayItem] in
                switch item {
                case .group(.role(.link), let members) where !stays(members.last): stripped(members)
                case .group(let effect, let members): [.group(effect, stripped(members))]
                default: [item]
                }
            }
        }
        var page = self
        page.items = stripped(items)
        return page
    }

    func moved(by offset: CGSize) -> Page {
        guard offset != .zero else { return self }
        var page = Page(size: size, items: [.group(.transform(Transform(x0: offset.width, y0: offset.height)), items)])
        page.trimBox = trimBox?.offsetBy(dx: offset.width, dy: offset.height).intersection(bounds)
        page.bleedBox = bleedBox?.offsetBy(dx: offset.width, dy: offset.height).intersection(bounds)
        return page
    }
}

extension Page {
    /// The page with its links to those titles leading to these anchors.
    package func linking(to anchors: [String: Int]) -> Page {
        func linked(_ item: DisplayItem) -> DisplayItem {
            switch item {
            case .link(let frame, .section(let title)): anchors[title].map { .link(frame, .anchor(index: $0)) } ?? item
            case .group(let effect, let members): .group(effect, members.map(linked))
            default: item
            }
        }
        var page = self
        page.items = items.map(linked)
        return page
    }
}
