import Foundation

/// Takes cards one by one, and gives back each sheet as it fills.
package struct SheetFeeder {
    private let setup: PrintSetup
    private var imposition: Imposition?
    private var fronts: [Page] = []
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
        guard isDuplex || !hasBack || !hasGivenSheets else {
            throw .error(
                .output,
                "a card with a back follows one-sided sheets, so the printer would lose step; put a card with a back first"
            )
        }
        isDuplex = isDuplex || hasBack
        guard setup.sheet != nil || setup.bleed != 0 || setup.hasCropMarks else {
            hasGivenSheets = true
            return isDuplex && !hasBack ? pages.flatMap { [$0, Page(size: $0.size, items: [])] } : pages
        }
        var finished: [Page] = []
        for front in hasBack ? Array(pages.prefix(1)) : pages {
            if let first = fronts.first, first.size != front.size { finished += flush() }
            if fronts.isEmpty { imposition = try Imposition(setup, card: front.size) }
            fronts.append(front)
            backs.append(hasBack ? pages.last : nil)
            if fronts.count == imposition?.capacity { finished += flush() }
        }
        return finished
    }

    /// The part-filled sheet, if there is one.
    package mutating func flush() -> [Page] {
        guard let imposition, !fronts.isEmpty else { return [] }
        defer {
            fronts = []
            backs = []
            hasGivenSheets = true
        }
        return [imposition.side(fronts, isBack: false)] + (isDuplex ? [imposition.side(backs, isBack: true)] : [])
    }
}
