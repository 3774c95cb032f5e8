import Foundation

/// Takes cards one by one, and gives back each sheet as it fills.
package struct SheetFeeder {
    private let setup: PrintSetup
    private var imposition: Imposition?
    private var booklet: Booklet?
    private var fronts: [Page?] = []
    private var backs: [Page?] = []
    /// If one card has a back, every sheet needs a second side or the printer would lose step.
    private var isDuplex: Bool
    private var hasGivenSheets: Bool = false

    /// `isDuplex` says that a back is to come. Without it, the first back must be on the first sheet.
    package init(_ setup: PrintSetup, isDuplex: Bool = false) {
        self.setup = setup
        self.isDuplex = isDuplex
    }

    /// Adds one document's pages; with `hasBack`, they are a front and its back.
    package mutating func add(_ pages: [Page], hasBack: Bool) throws(Diagnostic) -> [Page] {
        try setup.check()
        guard !setup.isBooklet else {
            for page in pages {
                if booklet == nil { booklet = try Booklet(setup, page: page.size) }
                try booklet?.add(page)
            }
            return []
        }
        guard isDuplex || !hasBack || !hasGivenSheets else {
            throw Diagnostic(
                .output,
                "a card with a back follows one-sided sheets, so the printer would lose step; put a card with a back first"
            )
        }
        isDuplex = isDuplex || hasBack
        guard setup.sheet != nil || setup.bleed != 0 || setup.hasCropMarks else {
            hasGivenSheets = true
            guard !hasBack else { return pages.first.map { sides(front: $0, back: pages.last) } ?? [] }
            return pages.flatMap { sides(front: $0, back: isDuplex ? Page(size: $0.size, items: []) : nil) }
        }
        var finished: [Page] = []
        for front in hasBack ? Array(pages.prefix(1)) : pages {
            if imposition?.plan.card != front.size {
                finished += flush()
                try begin(card: front.size)
            }
            fronts.append(front)
            backs.append(hasBack ? pages.last : nil)
            if fronts.count == imposition?.plan.capacity { finished += flush() }
        }
        return finished
    }

    /// The part-filled sheet, if there is one, or all of a booklet.
    package mutating func flush() -> [Page] {
        if let booklet = booklet.take() { return booklet.sheets.flatMap { sides(front: $0.front, back: $0.back) } }
        guard let imposition, !fronts.isEmpty else { return [] }
        defer {
            fronts = []
            backs = []
            hasGivenSheets = true
        }
        return sides(
            front: imposition.side(fronts, isBack: false), back: isDuplex ? imposition.side(backs, isBack: true) : nil)
    }

    private mutating func begin(card: CGSize) throws(Diagnostic) {
        let isFirst = imposition == nil
        let made = try Imposition(setup, card: card)
        imposition = made
        guard isFirst else { return }
        guard (1...made.plan.capacity).contains(setup.startAt) else {
            throw Diagnostic(
                .layout, "a sheet has places 1 to \(made.plan.capacity), so it cannot start at \(setup.startAt)")
        }
        fronts = Array(repeating: nil, count: setup.startAt - 1)
        backs = fronts
    }

    private func sides(front: Page, back: Page?) -> [Page] {
        [front.moved(by: setup.offset)] + (back.map { [$0.moved(by: setup.backOffset ?? setup.offset)] } ?? [])
    }
}
