import Foundation

/// Sets cells in a table's columns, for one layout of them.
final class TableRows {
    struct PlacedCell {
        let box: Box
        let extent: CellExtent
    }

    /// With the columns that are shown.
    let content: TableContent
    let layout: ColumnLayout
    let style: TableStyle
    let alignments: [TextAlignment]
    let folded: [TableContent.Column]
    private let tagsByRow: Bool
    private let hasViews: [Bool]
    /// That of the columns whose cells are all alike in height, and the other columns.
    private let even: CellExtent?
    private let uneven: [Int]
    /// Most columns repeat their cells, and a box can be drawn in many places.
    private var cellsByKey: [Memo<Int, PlacedCell>]
    private var cellsByText: [Memo<String, PlacedCell>]

    init(
        _ whole: TableContent, showing shown: [(index: Int, needs: ColumnNeeds)], layout: ColumnLayout,
        style: TableStyle
    ) {
        var content = whole
        content.columns = shown.map { whole.columns[$0.index] }
        self.content = content
        self.layout = layout
        self.style = style
        // Figures line up at their units, which are on the right in any script.
        alignments = shown.map {
            style.isMirrored && whole.columns[$0.index].alignment == nil ? .leading : $0.needs.alignment
        }
        folded = whole.columns.indices.filter { index in !shown.contains { $0.index == index } }.map {
            whole.columns[$0]
        }
        hasViews = shown.map(\.needs.hasViews)
        tagsByRow = content.isLong && !style.environment.isFullyTagged
        let extents = zip(shown, layout.spans).map { $0.needs.evenExtent(within: $1.width) }
        uneven = extents.indices.filter { extents[$0] == nil }
        even = uneven.count == extents.count ? nil : .union(extents.compactMap { $0 })
        cellsByKey = shown.map { _ in Memo(capacity: content.memoCapacity) }
        cellsByText = shown.map { _ in Memo(capacity: content.memoCapacity) }
    }

    /// The height of a row that has nothing but texts and fills, from as few of its cells as tell it; `nil` for any other.
    func plainHeight(of row: Int) throws -> CGFloat? {
        guard folded.isEmpty, content.isLong else { return nil }
        var extent = even
        for column in uneven {
            // A cell that cannot be remembered would be made again for the row's box.
            guard let cell = try rememberedCell(of: row, in: column), cell.box is StampBox else { return nil }
            extent = extent.map { .union([$0, cell.extent]) } ?? cell.extent
        }
        return max(0, (extent?.height ?? 0) + style.padding.vertical)
    }

    func box(of row: Int) throws -> Box {
        let cells = try content.columns.indices.map { (column: Optional($0), cell: try cell(of: row, in: $0)) }
        let isOneText = tagsByRow && cells.allSatisfy { $0.cell.box is StampBox }
        let line = line(of: cells, role: isOneText ? .line(columns: alignments.count) : nil)
        return noting(try folded.map { ($0.title, try $0.cell(row, style.environment).text ?? "") }, under: line)
    }

    /// A line, and under it the cells of the columns that are folded away.
    func noting(_ cells: [(title: String, text: String)], under line: Box) -> Box {
        let notes = cells.filter { !$0.text.isEmpty }
        guard !notes.isEmpty else { return line }
        // It starts under the first column of prose, and takes the place of the row's lower padding.
        let indent = layout.spans[alignments.firstIndex(of: .leading) ?? 0].x
        let insets = EdgeInsets(
            top: -0.3 * style.padding.bottom, leading: indent, bottom: style.padding.bottom,
            trailing: style.edges.trailing)
        return ColumnBox(stacking: [line, spanning(style.note(of: notes), insets: insets)], width: layout.width)
    }

    /// A cell with no column stands before the first that has one. `extra` is added above and below.
    func line(of cells: [(column: Int?, cell: PlacedCell)], extra: CGFloat = 0, role: Role? = nil) -> Box {
        let firstColumn = cells.lazy.compactMap(\.column).first ?? alignments.count
        let members = cells.map { column, cell in
            let start = CGPoint(x: column.map { x(of: cell.box, in: $0) } ?? style.edges.leading, y: 0)
            return CellRowBox.Cell(
                box: cell.box, extent: cell.extent,
                x: start.mirrored(style.isMirrored, width: cell.box.size.width, in: layout.width).x,
                columns: column.map { $0..<$0 + 1 } ?? 0..<max(1, firstColumn))
        }
        let insets = EdgeInsets(
            top: style.padding.top + extra, leading: 0, bottom: style.padding.bottom + extra, trailing: 0)
        return CellRowBox(
            members, width: layout.width, insets: insets, role: role ?? .row(columns: alignments.count, isTitles: false)
        )
    }

    /// A row of one cell.
    func spanning(_ node: Node, insets: EdgeInsets) -> Box {
        let box = node.place(ProposedViewSize(width: max(0, layout.width - insets.horizontal), height: nil))
        var filling = insets
        filling.trailing = layout.width - insets.leading - box.size.width
        return InsetBox(
            box.playing(.cell(columns: 0..<max(1, alignments.count))), insets: filling.mirrored(style.isMirrored)
        )
        .playing(.row(columns: alignments.count, isTitles: false))
    }

    /// With no width, it does not wrap.
    func place(_ node: Node, width: CGFloat?, byLastLine: Bool = false) -> PlacedCell {
        let offer = ProposedViewSize(width: width, height: nil)
        return PlacedCell(
            box: node.place(offer),
            extent: CellExtent(node.dimensions(for: offer), em: style.em, byLastLine: byLastLine))
    }

    /// From the leading edge.
    func x(of box: Box, in column: Int) -> CGFloat {
        let fraction: CGFloat = alignments[column] == .leading ? 0 : alignments[column] == .center ? 0.5 : 1
        return layout.spans[column].x + (layout.spans[column].width - box.size.width) * fraction
    }

    private func cell(of row: Int, in column: Int) throws -> PlacedCell {
        try rememberedCell(of: row, in: column)
            ?? place(content.columns[column].cell(row, style.environment), in: column)
    }

    private func rememberedCell(of row: Int, in column: Int) throws -> PlacedCell? {
        let source = content.columns[column]
        if let key = source.key(row) {
            return try cellsByKey[column].value(for: key) { place(try source.cell(row, style.environment), in: column) }
        }
        guard !hasViews[column] else { return nil }
        let cell = try source.cell(row, style.environment)
        return cell.text.map { text in cellsByText[column].value(for: text) { place(cell, in: column) } }
    }

    private func place(_ cell: TableContent.Cell, in column: Int) -> PlacedCell {
        let node = style.cell(cell, of: content.columns[column], alignment: alignments[column])
        let placed = place(node, width: cell.isRigid ? nil : layout.spans[column].width)
        guard content.isLong else { return placed }
        let maySplit = placed.extent.below > style.em
        let stamp = StampBox(placed.box, maySplit: maySplit, keepsRoles: !tagsByRow, session: style.session)
        return PlacedCell(box: stamp ?? placed.box, extent: placed.extent)
    }
}
