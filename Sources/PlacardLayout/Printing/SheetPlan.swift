import Foundation

/// Where cards of one size go on a sheet.
package struct SheetPlan {
    /// Standard sizes are rounded to the millimetre, so two halves can exceed their whole by a hair.
    private static let slack: CGFloat = 1.5

    let card: CGSize
    let gap: CGSize
    package private(set) var sheet: CGSize
    package private(set) var columns: Int = 1
    package private(set) var rows: Int = 1
    private let origin: CGPoint?

    package var capacity: Int { columns * rows }

    /// `border` is the room that bleed and marks need around the cards.
    init(_ setup: PrintSetup, card: CGSize, border: CGFloat) throws(Diagnostic) {
        try setup.check()
        let leastGap = setup.grid == nil && !setup.isBooklet ? 2 * setup.bleed : 0
        self.card = card
        gap = CGSize(width: max(setup.gap, leastGap), height: max(setup.rowGap ?? setup.gap, leastGap))
        origin = setup.origin
        sheet = CGSize(width: card.width + 2 * border, height: card.height + 2 * border)
        guard let paper = setup.sheet else { return }
        guard let height = paper.height, paper.width <= Limits.pageSide, height <= Limits.pageSide else {
            throw Diagnostic(.layout, "a sheet needs a fixed width and height of at most \(Limits.pageSide.brief) pt")
        }
        sheet = CGSize(width: paper.width, height: height)
        if let grid = setup.grid {
            try setup.stock.map(check(against:))
            // The bleed of a label at the paper's edge simply runs off it.
            try lay(grid, margin: setup.sheetMargin + (setup.hasCropMarks ? border : 0))
        } else if setup.isBooklet {
            try laySpread(margin: setup.sheetMargin + border)
        } else {
            try fill(margin: setup.sheetMargin + border)
        }
    }

    /// The cut lines of the card in a slot. Slots run across, then down.
    package func frame(ofSlot slot: Int) -> CGRect {
        let origin = CGPoint(
            x: block.minX + CGFloat(slot % columns) * (card.width + gap.width),
            y: block.minY + CGFloat(slot / columns) * (card.height + gap.height))
        return CGRect(origin: origin, size: card)
    }

    /// The cut lines around all the cards.
    var block: CGRect {
        let size = CGSize(
            width: CGFloat(columns) * (card.width + gap.width) - gap.width,
            height: CGFloat(rows) * (card.height + gap.height) - gap.height)
        return CGRect(origin: origin ?? Alignment.center.origin(of: size, in: sheet), size: size)
    }

    private var turnedSheet: CGSize { CGSize(width: sheet.height, height: sheet.width) }

    private func counts(on sheet: CGSize, margin: CGFloat) -> (columns: Int, rows: Int) {
        // Rounding may cost a card a hair of its edge, but may not push marks or bleed out of the printer's reach.
        let slack = margin > 0 ? tolerance : Self.slack
        func count(_ axis: Axis) -> Int {
            let room = sheet[axis] - 2 * margin + gap[axis] + slack
            return Int(max(0, min(CGFloat(Limits.cardsInLine), room / max(1, card[axis] + gap[axis]))))
        }
        return (count(.horizontal), count(.vertical))
    }

    private mutating func fill(margin: CGFloat) throws(Diagnostic) {
        (columns, rows) = counts(on: sheet, margin: margin)
        let turned = counts(on: turnedSheet, margin: margin)
        if turned.columns * turned.rows > capacity {
            sheet = turnedSheet
            (columns, rows) = turned
        }
        guard capacity > 0 else {
            throw Diagnostic(
                .layout,
                "a card of \(card.width.brief) x \(card.height.brief) pt, with its bleed, marks and margin, does not fit a "
                    + "sheet of \(sheet.width.brief) x \(sheet.height.brief) pt; use a larger sheet or a smaller page")
        }
    }

    private mutating func laySpread(margin: CGFloat) throws(Diagnostic) {
        columns = 2
        let ways = sheet.width >= sheet.height ? [sheet, turnedSheet] : [turnedSheet, sheet]
        guard
            let way = ways.first(where: {
                counts(on: $0, margin: margin).columns >= 2 && counts(on: $0, margin: margin).rows >= 1
            })
        else {
            throw Diagnostic(
                .layout,
                "two pages of \(card.inMillimeters), with their bleed, marks and margin, do not fit side by side on a sheet of "
                    + "\(sheet.inMillimeters); use a larger sheet or a smaller page")
        }
        sheet = way
    }

    private mutating func lay(_ grid: PrintSetup.Grid, margin: CGFloat) throws(Diagnostic) {
        (columns, rows) = (grid.columns, grid.rows)
        let room = CGRect(origin: .zero, size: sheet).insetBy(dx: margin, dy: margin)
        guard block.minX.isFinite, block.minY.isFinite,
            room.holds(block, slack: margin > 0 ? tolerance : Self.slack / 2)
        else {
            let start = origin.map { " from \(CGSize(width: $0.x, height: $0.y).inMillimeters(joinedBy: ", "))" } ?? ""
            throw Diagnostic(
                .layout,
                "a grid of \(columns) x \(rows) cards of \(card.inMillimeters) takes \(block.size.inMillimeters)\(start), which does not fit a sheet of "
                    + "\(sheet.inMillimeters)\(margin > 0 ? " with its marks and margin" : "")")
        }
    }

    private func check(against stock: LabelStock) throws(Diagnostic) {
        let label = CGSize(width: stock.size.width, height: stock.size.height ?? 0)
        guard abs(label.width - card.width) > 0.1 || abs(label.height - card.height) > 0.1 else { return }
        throw Diagnostic(
            .layout, "this page is \(card.inMillimeters), and a label of \(stock.name) is \(label.inMillimeters)")
    }
}

extension CGSize {
    package var inMillimeters: String { inMillimeters(joinedBy: " x ") }

    fileprivate func inMillimeters(joinedBy separator: String) -> String {
        [width, height].map { ($0 * 25.4 / 72).brief }.joined(separator: separator) + " mm"
    }
}
