import Foundation

/// Gathers a book's pages, and sets them on sheets that are nested and folded down the middle.
struct Booklet {
    private let imposition: Imposition
    private var pages: [Page] = []

    init(_ setup: PrintSetup, page: CGSize) throws(Diagnostic) { imposition = try Imposition(setup, card: page) }

    mutating func add(_ page: Page) throws(Diagnostic) {
        guard page.size == imposition.plan.card else {
            throw Diagnostic(
                .layout,
                "a booklet's pages need one size, and page \(pages.count + 1) is \(page.size.inMillimeters) where the first is "
                    + imposition.plan.card.inMillimeters)
        }
        guard pages.count < Limits.bookletPages else {
            throw Diagnostic(.limit, "a booklet has at most \(Limits.bookletPages) pages; print it in parts")
        }
        // In folding order, a bookmark or a link would lead nowhere useful.
        pages.append(page.withoutSections(keepingLinks: false))
    }

    /// From the outermost to the innermost. Blank pages at the end make up a multiple of four.
    var sheets: [(front: Page, back: Page)] {
        let count = (pages.count + 3) / 4 * 4
        let isRightToLeft = pages.contains(where: \.isRightToLeft)
        func pair(_ index: Int) -> [Page?] {
            (isRightToLeft ? [index, count - 1 - index] : [count - 1 - index, index]).map {
                $0 < pages.count ? pages[$0] : nil
            }
        }
        return stride(from: 0, to: count / 2, by: 2).map {
            (imposition.side(pair($0), isBack: false), imposition.side(pair($0 + 1), isBack: true))
        }
    }
}
