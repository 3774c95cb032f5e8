import Foundation
import PlacardCore

/// Makes the boxes of a table's lines, for one layout of its columns. It keeps only those near the page in hand.
final class TableLines {
    private struct PlacedCell {
        let box: Box
        let baseline: CGFloat?
    }

    private static let mostRememberedCells: Int = 1024

    let outline: TableOutline
    let layout: ColumnLayout
    private let content: TableContent
    private let alignments: [TextAlignment]
    private let style: TableStyle
    private let session: LayoutSession
    private let sectionDepth: Int
    private var made: [Int: Box] = [:]
    /// Most columns repeat their texts, and a box can be drawn in many places.
    private var cells: [[String: PlacedCell]]

    init(
        _ content: TableContent, outline: TableOutline, layout: ColumnLayout, alignments: [TextAlignment],
        style: TableStyle, in context: _ResolveContext
    ) {
        self.content = content
        self.outline = outline
        self.layout = layout
        self.alignments = alignments
        self.style = style
        session = context.session
        sectionDepth = context.sections.count
        cells = alignments.map { _ in [:] }
    }

    /// `nil` if no column has a title.
    private(set) lazy var titles: Box? = makeTitles()

    func box(at index: Int) -> Box {
        if let known = made[index] { return known }
        let box = reportingFaults { try makeLine(at: index) }
        made[index] = box
        return box
    }

    func forgetLines(before index: Int) { made = made.filter { $0.key >= index } }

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
            return tagged(
                isBrought ? ruled(line, below: style.rule, width: 0.5) : ruled(line, above: 0.6), as: .artifact)
        }
    }

    private func reportingFaults(_ make: () throws -> Box) -> Box {
        do { return try make() } catch {
            session.report(.wrapping(error))
            return Box(size: CGSize(width: layout.width, height: style.em))
        }
    }

    private func makeTitles() -> Box? {
        guard content.columns.contains(where: { !$0.title.isEmpty }) else { return nil }
        let cells = content.columns.indices.map { column in
            let node = style.title(content.columns[column].title, alignment: alignments[column])
            return (column, place(node, in: column, byLastLine: true))
        }
        let line = ruled(row(of: cells, extra: style.em * 0.15, isTitles: true), below: style.titleRule, width: 0.75)
        return style.titleBackground.map { filled(line, with: $0) } ?? line
    }

    private func makeLine(at index: Int) throws -> Box {
        switch outline.lines[index] {
        case .row(let position, let group):
            let line = row(
                of: try content.columns.indices.map { ($0, try cell(of: position, in: $0)) }, extra: 0)
            let isOdd = (position - (group.map { outline.groups[$0].rows.lowerBound } ?? 0)) % 2 == 1
            let striped = style.stripe.flatMap { isOdd ? filled(line, with: $0) : nil } ?? line
            return ruled(striped, below: style.rule, width: 0.5)
        case .heading(let group):
            let followsHeading = index > 0 && outline.groups[group].parent == group - 1
            let box = heading(of: group, isContinued: false, isSpaced: !followsHeading)
            guard outline.groups[group].level == 0 else { return box }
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
        let node = style.heading(group.title, level: group.level, count: group.rows.count, isContinued: isContinued)
        return spanning(node, above: isSpaced ? style.em * (group.level == 0 ? 0.7 : 0.4) : 0)
    }

    private func spanning(_ node: Node, above: CGFloat) -> Box {
        let room = layout.width - style.edges.leading - style.edges.trailing
        let box = tagged(
            node.place(ProposedViewSize(width: max(0, room), height: nil)),
            as: .cell(columns: 0..<max(1, alignments.count)))
        let insets = EdgeInsets(
            top: style.padding.top + above, leading: style.edges.leading, bottom: style.padding.bottom,
            trailing: layout.width - style.edges.leading - box.size.width)
        return tagged(InsetBox(box, insets: insets), as: .row(columns: alignments.count, isTitles: false))
    }

    /// The label stands in the columns before the first total or, where it does not fit there, on a line of its own.
    private func totalsLine(of rows: Range<Int>, label: Node, sumsOnly: Bool, extra: CGFloat) throws -> Box {
        var cells: [(column: Int, cell: PlacedCell)] = []
        for (index, column) in content.columns.enumerated() {
            let totals = try column.totals.filter { !sumsOnly || $0.kind == .sum }.map {
                ($0.kind, try $0.text(rows, style.environment))
            }
            if !totals.isEmpty {
                cells.append(
                    (index, place(style.totals(totals, alignment: alignments[index]), in: index, isRigid: true)))
            }
        }
        let room =
            (cells.first.map { x(of: $0.cell.box, in: $0.column) } ?? layout.width) - style.edges.leading
            - style.padding.horizontal
        guard cells.first?.column != 0, room >= min(label.size(for: .unspecified).width, 12 * style.em) else {
            let lines = [spanning(label, above: extra), row(of: cells, extra: 0)]
            return ColumnBox(stacking: lines, width: layout.width)
        }
        let offer = ProposedViewSize(width: room, height: nil)
        let placed = PlacedCell(box: label.place(offer), baseline: label.dimensions(for: offer).firstBaseline)
        return row(of: [(nil, placed)] + cells.map { ($0.column, $0.cell) }, extra: extra)
    }

    private func cell(of row: Int, in column: Int) throws -> PlacedCell {
        let cell = try content.columns[column].cell(row, style.environment)
        if let known = cell.text.flatMap({ cells[column][$0] }) { return known }
        let placed = place(style.cell(cell, alignment: alignments[column]), in: column, isRigid: cell.isRigid)
        if let text = cell.text, cells[column].count < Self.mostRememberedCells { cells[column][text] = placed }
        return placed
    }

    private func place(_ node: Node, in column: Int, isRigid: Bool = false, byLastLine: Bool = false) -> PlacedCell {
        let offer = ProposedViewSize(width: isRigid ? nil : layout.spans[column].width, height: nil)
        let answer = node.dimensions(for: offer)
        return PlacedCell(box: node.place(offer), baseline: byLastLine ? answer.lastBaseline : answer.firstBaseline)
    }

    private func x(of box: Box, in column: Int) -> CGFloat {
        let fraction: CGFloat = alignments[column] == .leading ? 0 : alignments[column] == .center ? 0.5 : 1
        return layout.spans[column].x + (layout.spans[column].width - box.size.width) * fraction
    }

    /// Cells share their first baseline. One that has none, such as a picture, is centred on the first line of text.
    private func row(of cells: [(column: Int?, cell: PlacedCell)], extra: CGFloat, isTitles: Bool = false) -> Box {
        let guides = cells.map { $0.cell.baseline ?? $0.cell.box.size.height / 2 + style.em * 0.36 }
        let guide = guides.max() ?? 0
        let firstColumn = cells.lazy.compactMap(\.column).first ?? alignments.count
        let members = zip(cells, guides).map { entry, own -> PlacedBox in
            let box = tagged(
                entry.cell.box, as: .cell(columns: entry.column.map { $0..<$0 + 1 } ?? 0..<max(1, firstColumn)))
            let lowered =
                own == guide
                ? box : InsetBox(box, insets: EdgeInsets(top: guide - own, leading: 0, bottom: 0, trailing: 0))
            return PlacedBox(
                box: lowered, origin: CGPoint(x: entry.column.map { x(of: box, in: $0) } ?? style.edges.leading, y: 0))
        }
        let height = members.reduce(0) { max($0, $1.box.size.height) }
        let insets = EdgeInsets(
            top: style.padding.top + extra, leading: 0, bottom: style.padding.bottom + extra, trailing: 0)
        return tagged(
            InsetBox(RowBox(size: CGSize(width: layout.width, height: height), members: members), insets: insets),
            as: .row(columns: alignments.count, isTitles: isTitles))
    }

    private func tagged(_ box: Box, as role: Role) -> Box {
        DecoratedBox(box) { piece in piece.canvas.group(.role(role), piece.draw) }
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
