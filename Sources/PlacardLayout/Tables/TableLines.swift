import Foundation

/// Makes the boxes of a table's lines, for one layout of its columns. It keeps only those near the page in hand.
final class TableLines {
    let outline: TableOutline
    private let rows: TableRows
    /// `nil` where its groups are no bookmarks.
    private let sectionDepth: Int?
    private var made: [Int: Box] = [:]

    init(_ rows: TableRows, outline: TableOutline, sectionDepth: Int?) {
        self.rows = rows
        self.outline = outline
        self.sectionDepth = sectionDepth
    }

    var layout: ColumnLayout { rows.layout }
    private var content: TableContent { rows.content }
    private var style: TableStyle { rows.style }

    /// `nil` if no column has a title.
    private(set) lazy var titles: Box? = makeTitles()

    /// A line by itself, as one that is split must be.
    func box(at index: Int) -> Box {
        let box = bareBox(at: index)
        guard let grounds = TableGrounds(style), isOnGround(index) else { return box }
        return DecoratedBox(box) { piece in
            grounds.draw(under: [piece.frame], hasGap: piece.isFirst, on: piece.canvas)
            piece.draw()
        }
    }

    func height(at index: Int) -> CGFloat { plainHeight(at: index) ?? bareBox(at: index).size.height }

    /// A line of one page.
    struct Line {
        let height: CGFloat
        /// `nil` for a plain row in a sketch, which needs only its height.
        let box: Box?
        let isOnGround: Bool
    }

    func lines(_ range: Range<Int>, isSketch: Bool) -> [Line] {
        range.map { index in
            let plain = plainHeight(at: index)
            let box = isSketch && plain != nil ? nil : bareBox(at: index)
            return Line(height: plain ?? box?.size.height ?? 0, box: box, isOnGround: isOnGround(index))
        }
    }

    /// Returns their height. The rows' grounds come first, which spares a PDF two changes of colour for each.
    func draw(_ lines: [Line], at origin: CGPoint, on canvas: Canvas) -> CGFloat {
        var y = origin.y
        let frames = lines.map { line in
            defer { y += line.height }
            return CGRect(x: origin.x, y: y, width: layout.width, height: line.height)
        }
        if !canvas.isSketch {
            let grounded = lines.indices.filter { lines[$0].isOnGround }.map { frames[$0] }
            TableGrounds(style)?.draw(under: grounded, areMany: content.isLong, on: canvas)
        }
        for (line, frame) in zip(lines, frames) {
            if let box = line.box { box.draw(at: frame.origin, on: canvas) } else { canvas.noteContent() }
        }
        return y - origin.y
    }

    private func bareBox(at index: Int) -> Box {
        if let known = made[index] { return known }
        let box = reportingFaults { try makeLine(at: index) }
        made[index] = box
        return box
    }

    private func isOnGround(_ index: Int) -> Bool {
        guard case .row(let position, let group) = outline.lines[index] else { return false }
        return style.bands != nil || (position - (group.map { outline.groups[$0].rows.lowerBound } ?? 0)) % 2 == 1
    }

    func forgetLines(before index: Int) { made = made.filter { $0.key >= index } }

    private func plainHeight(at index: Int) -> CGFloat? {
        guard case .row(let position, _) = outline.lines[index] else { return nil }
        return (try? rows.plainHeight(of: position)).map { $0 + (style.bands?.gap ?? 0) }
    }

    func continuedHeading(of group: Int, isFirst: Bool) -> Box {
        heading(of: group, isContinued: true, isSpaced: isFirst)
    }

    /// The sums of so many rows; `nil` if none are carried.
    func carried(rows count: Int, isBrought: Bool) -> Box? {
        guard content.carriesSums, count > 0 else { return nil }
        return reportingFaults {
            let text = isBrought ? style.words.broughtForward : style.words.carriedForward
            let label = style.label(text, group: nil, isCarried: true)
            let line = try totalsLine(of: 0..<count, label: label, sumsOnly: true, extra: style.em * 0.15)
            return (isBrought ? ruled(line, below: style.rule, width: 0.5) : ruled(line, above: 0.6)).playing(.artifact)
        }
    }

    private func reportingFaults(_ make: () throws -> Box) -> Box {
        do { return try make() } catch {
            style.session.report(.wrapping(error))
            return Box(size: CGSize(width: layout.width, height: style.em))
        }
    }

    private func makeTitles() -> Box? {
        guard content.columns.contains(where: { !$0.title.isEmpty || !$0.spanningTitles.isEmpty }) else { return nil }
        let cells = content.columns.indices.map { column in
            let node = style.title(content.columns[column].title, alignment: rows.alignments[column])
            return (Optional(column), rows.place(node, width: layout.spans[column].width, byLastLine: true))
        }
        let row = rows.line(of: cells, extra: style.em * 0.15, role: .row(columns: cells.count, isTitles: true))
        let spanning = content.spanningLevels.map(rows.spanningTitles)
        let line = ruled(
            spanning.isEmpty ? row : ColumnBox(stacking: spanning + [row], width: layout.width), below: style.titleRule,
            width: 0.75)
        return style.titleBackground.map { filled(line, with: $0) } ?? line
    }

    private func makeLine(at index: Int) throws -> Box {
        switch outline.lines[index] {
        case .row(let position, _):
            let line = try rows.box(of: position)
            guard let bands = style.bands else { return ruled(line, below: style.rule, width: 0.5) }
            return InsetBox(line, insets: EdgeInsets(top: bands.gap, leading: 0, bottom: 0, trailing: 0))
        case .heading(let group):
            let followsHeading = index > 0 && outline.groups[group].parent == group - 1
            let box = heading(of: group, isContinued: false, isSpaced: !followsHeading)
            guard let sectionDepth, outline.groups[group].level == 0, outline.groups[group].heading == nil else {
                return box
            }
            let title = outline.groups[group].title
            var anchor = Anchor(title: title.isEmpty ? style.words.noValue : title, depth: sectionDepth)
            anchor.namesPages = false
            return DecoratedBox(box) { [anchor] piece in
                if piece.isFirst { piece.canvas.add(.anchor(anchor, piece.origin)) }
                piece.draw()
            }
        case .subtotal(let number):
            let group = outline.groups[number]
            let label = style.label(
                style.words.subtotal, group: outline.hasLevels ? group.title : nil, isCarried: false)
            let line = try totalsLine(of: group.rows, label: label, sumsOnly: false, extra: style.em * 0.1)
            return ruled(line, above: group.level == 0 ? 0.6 : 0.3)
        case .total:
            let label = style.label(style.words.total, group: nil, isCarried: false)
            let line = try totalsLine(of: 0..<content.rowCount, label: label, sumsOnly: false, extra: style.em * 0.25)
            let space = outline.groups.isEmpty ? 0 : style.em * 0.7
            return InsetBox(ruled(line, above: 1.2), insets: EdgeInsets(top: space, leading: 0, bottom: 0, trailing: 0))
        case .noRows:
            return spanning(style.label(style.words.noRows, group: nil, isCarried: true), above: style.em * 0.4)
        }
    }

    private func heading(of number: Int, isContinued: Bool, isSpaced: Bool) -> Box {
        let group = outline.groups[number]
        if let view = group.heading?() {
            return rows.spanning(
                style.heading(view), insets: EdgeInsets(top: style.bands?.gap ?? 0, leading: 0, bottom: 0, trailing: 0))
        }
        let node = style.heading(
            group.title, level: group.level, count: group.showsCount ? group.rows.count : nil, isContinued: isContinued)
        return spanning(node, above: isSpaced ? style.em * (group.level == 0 ? 0.7 : 0.4) : 0)
    }

    private func spanning(_ node: Node, above: CGFloat) -> Box {
        rows.spanning(
            node,
            insets: EdgeInsets(
                top: style.padding.top + above, leading: style.edges.leading, bottom: style.padding.bottom,
                trailing: style.edges.trailing))
    }

    /// The label stands in the columns before the first total or, where it does not fit there, on a line of its own.
    private func totalsLine(of range: Range<Int>, label: Node, sumsOnly: Bool, extra: CGFloat) throws -> Box {
        let notes = try rows.folded.flatMap { column in
            try column.totals.filter { !sumsOnly || $0.kind == .sum }.map { total in
                let words = [total.kind.mark(in: style.words) ?? "", try total.text(range, style.environment)]
                return (title: column.title, text: words[1].isEmpty ? "" : words.joined(separator: " ").trimmed)
            }
        }
        return rows.noting(notes, under: try shownTotals(of: range, label: label, sumsOnly: sumsOnly, extra: extra))
    }

    private func shownTotals(of range: Range<Int>, label: Node, sumsOnly: Bool, extra: CGFloat) throws -> Box {
        var cells: [(column: Int?, cell: TableRows.PlacedCell)] = []
        var end = layout.width
        for (index, column) in content.columns.enumerated() {
            let totals = try column.totals.filter { !sumsOnly || $0.kind == .sum }.map {
                ($0.kind, try $0.text(range, style.environment))
            }
            guard !totals.isEmpty else { continue }
            let placed = rows.place(style.totals(totals, alignment: rows.alignments[index]), width: nil)
            let cell = rows.aligningDigits(of: placed, in: index, isBracketed: totals.contains { $0.1.hasSuffix(")") })
            if cells.isEmpty { end = rows.x(of: cell.box, in: index) }
            cells.append((index, cell))
        }
        let room = end - style.edges.leading - style.padding.horizontal
        guard cells.first?.column != 0, room >= min(label.size(for: .unspecified).width, 12 * style.em) else {
            return ColumnBox(stacking: [spanning(label, above: extra), rows.line(of: cells)], width: layout.width)
        }
        return rows.line(of: [(nil, rows.place(label, width: room))] + cells, extra: extra)
    }

    private func filled(_ box: Box, with paint: ResolvedStyle) -> Box {
        DecoratedBox(box) { piece in
            piece.canvas.add(.fill(piece.frame, with: paint))
            piece.draw()
        }
    }

    private func ruled(_ box: Box, below paint: ResolvedStyle?, width: CGFloat) -> Box {
        guard let paint else { return box }
        return DecoratedBox(box) { piece in
            piece.draw()
            piece.canvas.add(.fill(piece.frame.divided(atDistance: width, from: .maxYEdge).slice, with: paint))
        }
    }

    /// The rule covers that of the row above.
    private func ruled(_ box: Box, above width: CGFloat) -> Box {
        DecoratedBox(box) { [style] piece in
            let y = piece.frame.minY - (style.rule == nil ? 0 : min(width, 0.5))
            let rule = CGRect(x: piece.frame.minX, y: y, width: piece.frame.width, height: width)
            piece.canvas.add(.fill(rule, with: style.totalRule))
            piece.draw()
        }
    }
}
