/// The finished pages of one or more documents, not yet in any format.
struct Composition: Sendable {
    struct Part: Sendable {
        var pages: [Page]
        let hasBack: Bool
    }

    /// Where a composition stands in a book.
    struct Numbering: Sendable {
        let first: Int
        let total: Int
        /// How many sections come before it.
        var firstAnchor: Int = 0
    }

    var parts: [Part]
    var warnings: [Diagnostic]
    /// Set for a page that was given in pixels.
    let fixedScale: CGFloat?
    /// Whether it has a header or a footer, which may show page numbers.
    let hasRunningBands: Bool

    var pages: [Page] { parts.flatMap(\.pages) }
    var hasBacks: Bool { parts.contains(where: \.hasBack) }
    var titles: [String] { pages.flatMap(\.titles) }

    func pdfWarnings(setup: PrintSetup) -> [Diagnostic] {
        let sides =
            pages.flatMap { [$0.size.width, $0.size.height] } + [setup.sheet?.width ?? 0, setup.sheet?.height ?? 0]
        guard let longest = sides.max(), longest > Limits.pdfSide else { return [] }
        return [
            .warning(
                .limit,
                "the page is \(longest.brief) pt long, and Acrobat shows only \(Limits.pdfSide.brief) pt; use a page of a fixed height, or a smaller one"
            )
        ]
    }

    /// Whether its pages lead to sections, which the PDF must then know in advance.
    var hasSectionLinks: Bool {
        var found = false
        for page in pages {
            page.forEachLeaf { item, _, _ in
                switch item {
                case .link(_, .section), .link(_, .anchor): found = true
                default: break
                }
            }
        }
        return found
    }
}
