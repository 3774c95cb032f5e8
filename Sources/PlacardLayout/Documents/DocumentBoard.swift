import Foundation

/// What passes between a document and the views in its body that depend on its pages.
final class DocumentBoard {
    struct Section {
        let anchor: Anchor
        /// Its place among the body's anchors.
        let index: Int
        /// Counted from the body's first, which is 0.
        let page: Int
    }

    var pins: [(node: Node, origin: CGPoint)] = []
    /// Set by a table whose columns would fit a turned page better.
    var isCramped: Bool = false
    /// Set by a table of contents, for which the body is laid out a second time, with ``sections`` known.
    var listsSections: Bool = false
    var sections: [Section] = []
    /// The number of the body's first page, and the place of its first anchor in the file. They are known last of all.
    var start: (page: Int, anchor: Int)?
    /// Set while a page is drawn that must be drawn again once ``start`` is known.
    var awaitsStart: Bool = false
}
