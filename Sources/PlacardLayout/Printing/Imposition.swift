import Foundation

/// Where cards of one size go on a sheet, and the sheets that result.
package struct Imposition {
    private static let markLength: CGFloat = 12
    private static let markClearance: CGFloat = 3
    /// Standard sizes are rounded to the millimetre, so two halves can exceed their whole by a hair.
    private static let slack: CGFloat = 1.5

    private let setup: PrintSetup
    private let card: CGSize
    private let gap: CGFloat
    package let sheet: CGSize
    package let columns: Int
    package let rows: Int

    package var capacity: Int { columns * rows }

    package init(_ setup: PrintSetup, card: CGSize) throws(Diagnostic) {
        guard [setup.bleed, setup.gap, setup.sheetMargin].allSatisfy({ $0 >= 0 && $0 <= Limits.pageSide }) else {
            throw .error(.layout, "bleed, gap and sheet margin must be lengths of 0 or more")
        }
        let gap = max(setup.gap, 2 * setup.bleed)
        self.setup = setup
        self.card = card
        self.gap = gap
        let border = setup.bleed + (setup.hasCropMarks ? Self.markClearance + Self.markLength : 0)
        guard let paper = setup.sheet else {
            sheet = CGSize(width: card.width + 2 * border, height: card.height + 2 * border)
            columns = 1
            rows = 1
            return
        }
        guard let height = paper.height, paper.width <= Limits.pageSide, height <= Limits.pageSide else {
            throw .error(.layout, "a sheet needs a fixed width and height of at most \(Limits.pageSide.brief) pt")
        }
        // Rounding may cost a card a hair of its edge, but may not push marks or bleed out of the printer's reach.
        let slack = border + setup.sheetMargin > 0 ? tolerance : Self.slack
        func fit(_ sheet: CGSize) -> (sheet: CGSize, columns: Int, rows: Int) {
            func count(_ axis: Axis) -> Int {
                let room = sheet[axis] - 2 * (border + setup.sheetMargin) + gap + slack
                return Int(max(0, min(1000, room / max(1, card[axis] + gap))))
            }
            return (sheet, count(.horizontal), count(.vertical))
        }
        let given = fit(CGSize(width: paper.width, height: height))
        let turned = fit(CGSize(width: height, height: paper.width))
        (sheet, columns, rows) = turned.columns * turned.rows > given.columns * given.rows ? turned : given
        guard capacity > 0 else {
            throw .error(
                .layout,
                "a card of \(card.width.brief) x \(card.height.brief) pt, with its bleed, marks and margin, does not fit a "
                    + "sheet of \(paper.width.brief) x \(height.brief) pt; use a larger sheet or a smaller page")
        }
    }

    /// The cut lines of the card in a slot. Slots run across, then down.
    package func frame(ofSlot slot: Int) -> CGRect {
        let origin = CGPoint(
            x: block.minX + CGFloat(slot % columns) * (card.width + gap),
            y: block.minY + CGFloat(slot / columns) * (card.height + gap))
        return CGRect(origin: origin, size: card)
    }

    private var block: CGRect {
        let size = CGSize(
            width: CGFloat(columns) * (card.width + gap) - gap, height: CGFloat(rows) * (card.height + gap) - gap)
        return CGRect(origin: Alignment.center.origin(of: size, in: sheet), size: size)
    }

    /// One side of a sheet. On the back each card lands behind its own front, the same way up.
    package func side(_ cards: [Page?], isBack: Bool) -> Page {
        // Turned about its upright edge, a sheet swaps left and right; about the other, it also stands on its head.
        let turnsAboutUprightEdge = setup.sheet == nil || (setup.flip == .long) == (sheet.height >= sheet.width)
        var items: [DisplayItem] = []
        for (slot, card) in cards.enumerated() {
            guard let card else { continue }
            let front = frame(ofSlot: slot)
            var transform = Transform(x0: isBack ? sheet.width - front.maxX : front.minX, y0: front.minY)
            if isBack, !turnsAboutUprightEdge {
                transform = transform.then(Transform(xx: -1, yy: -1, x0: sheet.width, y0: sheet.height))
            }
            let window = Path(card.bounds.insetBy(dx: -setup.bleed, dy: -setup.bleed))
            items.append(.group(.transform(transform), [.group(.clip(window), card.items(bleeding: setup.bleed))]))
        }
        if setup.hasCropMarks { items.append(cropMarks) }
        var page = Page(size: sheet, items: items)
        if setup.sheet == nil {
            page.trimBox = block
            page.bleedBox = block.insetBy(dx: -setup.bleed, dy: -setup.bleed)
        }
        return page
    }

    /// Marks stand around the whole block, so none can cross a card or its bleed.
    private var cropMarks: DisplayItem {
        let outer = block.insetBy(dx: -setup.bleed - Self.markClearance, dy: -setup.bleed - Self.markClearance)
        let across = (0..<columns).map { frame(ofSlot: $0) }.flatMap { [$0.minX, $0.maxX] }
        let down = (0..<rows).map { frame(ofSlot: $0 * columns) }.flatMap { [$0.minY, $0.maxY] }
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
