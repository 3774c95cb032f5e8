import Foundation

/// A header or a footer.
struct RunningBand {
    private let content: (PageContext) -> AnyView
    /// Whether its height is known to be the same on every page.
    private let isUniform: Bool

    init<Content: View>(_ content: @escaping (PageContext) -> Content) {
        self.content = { AnyView(content($0)) }
        isUniform = Content.self is any UniformBand.Type
    }

    func box(for page: PageContext, width: CGFloat, in context: _ResolveContext) -> Box {
        content(page).node(in: context.inside(nil)).place(
            ProposedViewSize(width: width.isFinite ? width : nil, height: nil))
    }

    /// A margin that holds it, on a document's first page and on the others.
    ///
    /// It is measured on a first, a middle and a last page that are made up, so that the page count cannot depend on what
    /// it says. In a book, a first page may have any number.
    func margins(atLeast margin: CGFloat, width: CGFloat, in context: _ResolveContext) -> (
        first: CGFloat, later: CGFloat
    ) {
        func needed(onPage number: Int) -> CGFloat {
            let page = PageContext(number: number, count: 888, title: "Title", label: "Title")
            return max(margin, box(for: page, width: width, in: context).size.height + 2 * max(6, margin * 0.45))
        }
        let last = needed(onPage: 888)
        guard !isUniform else { return (last, last) }
        let later = max(last, needed(onPage: 2))
        return (max(later, needed(onPage: 1)), later)
    }
}

/// A header or a footer that is as tall on the first page as on any other.
package protocol UniformBand {}
