import Foundation

/// Draws cards of one size onto sheets.
package struct Imposition {
    private static let markLength: CGFloat = 12
    private static let markClearance: CGFloat = 3

    private let setup: PrintSetup
    package let plan: SheetPlan

    package init(_ setup: PrintSetup, card: CGSize) throws(Diagnostic) {
        self.setup = setup
        let border = setup.bleed + (setup.hasCropMarks ? Self.markClearance + Self.markLength : 0)
        plan = try SheetPlan(setup, card: card, border: border)
    }

    /// One side of a sheet. On the back each card lands behind its own front, the same way up.
    package func side(_ cards: [Page?], isBack: Bool) -> Page {
        let (sheet, block) = (plan.sheet, plan.block)
        // Turned about its upright edge, a sheet swaps left and right; about the other, it also stands on its head.
        let turnsAboutUprightEdge = setup.sheet == nil || (setup.flip == .long) == (sheet.height >= sheet.width)
        var items: [DisplayItem] = []
        for (slot, card) in cards.enumerated() {
            guard let card else { continue }
            let front = plan.frame(ofSlot: slot)
            var transform = Transform(x0: isBack ? sheet.width - front.maxX : front.minX, y0: front.minY)
            if isBack, !turnsAboutUprightEdge {
                transform = transform.then(Transform(xx: -1, yy: -1, x0: sheet.width, y0: sheet.height))
            }
            let window = Path(window(ofSlot: slot, isBack: isBack))
            items.append(.group(.transform(transform), [.group(.clip(window), card.items(bleeding: setup.bleed))]))
        }
        if setup.hasCropMarks, !isBack || setup.origin == nil { items.append(cropMarks) }
        var page = Page(size: sheet, items: items)
        if setup.sheet == nil {
            page.trimBox = block
            page.bleedBox = block.insetBy(dx: -setup.bleed, dy: -setup.bleed)
        }
        return page
    }

    /// A card with its bleed, which reaches at most halfway to a neighbour.
    private func window(ofSlot slot: Int, isBack: Bool) -> CGRect {
        let column = isBack ? plan.columns - 1 - slot % plan.columns : slot % plan.columns
        let row = slot / plan.columns
        func reach(_ axis: Axis, isOuter: Bool) -> CGFloat {
            isOuter ? setup.bleed : min(setup.bleed, plan.gap[axis] / 2)
        }
        let left = reach(.horizontal, isOuter: column == 0)
        let top = reach(.vertical, isOuter: row == 0)
        return CGRect(
            x: -left, y: -top, width: left + plan.card.width + reach(.horizontal, isOuter: column == plan.columns - 1),
            height: top + plan.card.height + reach(.vertical, isOuter: row == plan.rows - 1))
    }

    /// Marks stand around the whole block, so none can cross a card or its bleed.
    private var cropMarks: DisplayItem {
        let outer = plan.block.insetBy(dx: -setup.bleed - Self.markClearance, dy: -setup.bleed - Self.markClearance)
        let across = (0..<plan.columns).map { plan.frame(ofSlot: $0) }.flatMap { [$0.minX, $0.maxX] }
        let down = (0..<plan.rows).map { plan.frame(ofSlot: $0 * plan.columns) }.flatMap { [$0.minY, $0.maxY] }
        var path = Path()
        for x in across {
            for y in [outer.minY - Self.markLength, outer.maxY] {
                path.addLines([CGPoint(x: x, y: y), CGPoint(x: x, y: y + Self.markLength)])
            }
        }
        for y in down {
            for x in [outer.minX - Self.markLength, outer.maxX] {
                path.addLines([CGPoint(x: x, y: y), CGPoint(x: x + Self.markLength, y: y)])
            }
        }
        return .stroke(path, Color.black._paint(in: EnvironmentValues()), box: outer, StrokeStyle(lineWidth: 0.25))
    }
}
