import Foundation

/// Takes cards one by one, and gives back each sheet as it fills.
package struct SheetFeeder {
    private let setup: PrintSetup
    private var imposition: Imposition?
    private var fronts: [Page] = []
    private var backs: [Page?] = []
    /// Once one card has a back, every later sheet needs a second side or the printer would lose step.
    private var isDuplex: Bool = false

    package init(_ setup: PrintSetup) { self.setup = setup }

    /// Adds one document's pages; with `hasBack`, they are a front and its back.
    package mutating func add(_ pages: [Page], hasBack: Bool) throws(Diagnostic) -> [Page] {
        guard setup.sheet != nil || setup.bleed != 0 || setup.cropMarks else { return pages }
        var finished: [Page] = []
        for front in hasBack ? Array(pages.prefix(1)) : pages {
            if let first = fronts.first, first.size != front.size { finished += flush() }
            if fronts.isEmpty { imposition = try Imposition(setup, card: front.size) }
            fronts.append(front)
            backs.append(hasBack ? pages.last : nil)
            isDuplex = isDuplex || hasBack
            if fronts.count == imposition?.capacity { finished += flush() }
        }
        return finished
    }

    /// The part-filled sheet, if there is one.
    package mutating func flush() -> [Page] {
        guard let imposition, !fronts.isEmpty else { return [] }
        defer { (fronts, backs) = ([], []) }
        return [imposition.side(fronts, isBack: false)] + (isDuplex ? [imposition.side(backs, isBack: true)] : [])
    }
}
