/// The start of a titled section.
package struct Anchor: Hashable, Sendable {
    /// What links know it by.
    package let title: String
    /// What a bookmark, a contents page and a PDF's title say of it.
    package internal(set) var label: String
    /// Whether its title came from the data unasked, and so may label it only if the page prints that title.
    let isDefault: Bool
    /// How many titled sections lie around it.
    package var depth: Int
    /// That of the heading that it starts with.
    var headingLevel: Int?
    /// Whether headers and footers take its title. A table's groups repeat their own headings.
    var namesPages: Bool = true

    package init(title: String, depth: Int = 0, isDefault: Bool = false) {
        self.title = title
        self.isDefault = isDefault
        label = isDefault ? "" : title
        self.depth = depth
    }

    fileprivate var isTableGroup: Bool { !namesPages && headingLevel == nil }
}

/// Puts sections under one another, as contents and bookmarks show them.
package struct SectionTree {
    private var open: [Anchor] = []

    package init() {}

    /// The level of the next section, from 0. It lies under those around it, and under a higher heading before it. A
    /// table's groups lie under the last title above them.
    package mutating func level(of anchor: Anchor) -> Int {
        while let last = open.last, !Self.lies(anchor, under: last) { open.removeLast() }
        open.append(anchor)
        return open.count - 1
    }

    private static func lies(_ anchor: Anchor, under other: Anchor) -> Bool {
        guard !other.isTableGroup else { return false }
        guard !anchor.isTableGroup else { return true }
        guard anchor.depth == other.depth else { return anchor.depth > other.depth }
        return anchor.headingLevel ?? 0 > other.headingLevel ?? .max
    }
}

extension Array where Element == Anchor {
    /// Each with its level in the tree as its depth.
    package var nested: [Anchor] {
        var tree = SectionTree()
        return map { anchor in
            var placed = anchor
            placed.depth = tree.level(of: anchor)
            return placed
        }
    }
}
