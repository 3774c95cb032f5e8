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
    private let bracketRooms: [CGFloat]
    private let groundedColumns: [Int]
    /// That of the columns whose cells are all alike in height, and the other columns.
    private let even: CellExtent?
    private let uneven: [Int]
    /// Most columns repeat their cells, and a box can be drawn in many places.
    private var cellsByKey: [Memo<Int, PlacedCell>]
    private var cellsByText: [Memo<String, PlacedCell>]

    private var figureStamps: [Int: FigureStamps] = [:]

    init(
        _ whole: TableContent, showing shown: [(index: Int, needs: ColumnNeeds)], folding: [Int], layout: ColumnLayout,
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
        folded = folding.map { whole.columns[$0] }
        hasViews = shown.map(\.needs.hasViews)
        bracketRooms = shown.map(\.needs.bracketRoom)
        groundedColumns = content.columns.indices.filter { content.columns[$0].ground != nil }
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
        let line = try grounding(line(of: cells, role: isOneText ? .line(columns: alignments.count) : nil), of: row)
        return noting(try folded.map { ($0.title, try $0.cell(row, style.environment).text ?? "") }, under: line)
    }

    /// A cell's ground reaches halfway to a neighbour that has grounds too, and otherwise as far as its padding.
    private func grounding(_ line: Box, of row: Int) throws -> Box {
        let grounds = try groundedColumns.compactMap { column -> (x: CGFloat, width: CGFloat, paint: ResolvedStyle)? in
            guard let color = try content.columns[column].ground?(row, style.environment) else { return nil }
            let edges = [column, column + 1].map { next -> CGFloat? in
                guard groundedColumns.contains(next - 1), groundedColumns.contains(next) else { return nil }
                return (layout.spans[next - 1].x + layout.spans[next - 1].width + layout.spans[next].x) / 2
            }
            let span = layout.spans[column]
            let start = edges[0] ?? span.x - style.padding.leading
            let width = (edges[1] ?? span.x + span.width + style.padding.trailing) - start
            return (
                CGPoint(x: start, y: 0).mirrored(style.isMirrored, width: width, in: layout.width).x, width,
                color._paint(in: style.environment)
            )
        }
        guard !grounds.isEmpty else { return line }
        return DecoratedBox(line) { piece in
            for ground in grounds {
                piece.canvas.add(
                    .fill(
                        CGRect(
                            x: piece.frame.minX + ground.x, y: piece.frame.minY, width: ground.width,
                            height: piece.frame.height), with: ground.paint))
            }
            piece.draw()
        }
    }

    /// A figure with no bracket leaves room for those of the others, so that the digits line up.
    func aligningDigits(of cell: PlacedCell, in column: Int, isBracketed: Bool) -> PlacedCell {
        guard bracketRooms[column] > 0, !isBracketed else { return cell }
        return PlacedCell(
            box: InsetBox(cell.box, insets: EdgeInsets(trailing: bracketRooms[column])), extent: cell.extent)
    }

    /// The titles of one level, each centred over a thin rule.
    func spanningTitles(atLevel level: Int) -> Box {
        let rule = Color.secondary.opacity(0.5)._paint(in: style.environment)
        let cells = content.spans(atLevel: level).filter { !$0.title.text.isEmpty }.map { title, columns in
            let (first, last) = (layout.spans[columns.lowerBound], layout.spans[columns.upperBound - 1])
            let width = last.x + last.width - first.x
            let placed = place(style.title(title.text, alignment: .center), width: width, byLastLine: true)
            let side = (width - placed.box.size.width) / 2
            let box = DecoratedBox(
                InsetBox(placed.box, insets: EdgeInsets(top: 0, leading: side, bottom: 0, trailing: side))
            ) { [style] piece in
                piece.draw()
                piece.canvas.add(
                    .fill(
                        CGRect(x: piece.frame.minX, y: piece.frame.maxY + 0.2 * style.em, width: width, height: 0.5),
                        with: rule))
            }
            let x = CGPoint(x: first.x, y: 0).mirrored(style.isMirrored, width: width, in: layout.width).x
            return CellRowBox.Cell(box: box, extent: placed.extent, x: x, columns: columns)
        }
        let insets = EdgeInsets(top: style.padding.top, leading: 0, bottom: 0.25 * style.em, trailing: 0)
        return CellRowBox(
            cells, width: layout.width, insets: insets, role: .row(columns: alignments.count, isTitles: true))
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
        // Copying a figure costs less than remembering it.
        if let copied = copiedFigure(cell, in: column) { return copied }
        return cell.text.map { text in cellsByText[column].value(for: text) { place(cell, in: column) } }
    }

    private func place(_ cell: TableContent.Cell, in column: Int) -> PlacedCell {
        copiedFigure(cell, in: column) ?? shape(cell, in: column)
    }

    private func copiedFigure(_ cell: TableContent.Cell, in column: Int) -> PlacedCell? {
        guard content.isLong, case .figure(let text) = cell else { return nil }
        let stamps = figureStamps[column] ?? FigureStamps { [unowned self] in shape(.figure($0), in: column) }
        figureStamps[column] = stamps
        return stamps.cell(of: text)
    }

    private func shape(_ cell: TableContent.Cell, in column: Int) -> PlacedCell {
        let node = style.cell(cell, of: content.columns[column], alignment: alignments[column])
        // The pages were counted on an even column's cells not wrapping.
        let mayWrap = !cell.isRigid && (!content.isLong || uneven.contains(column))
        let placed = aligningDigits(
            of: place(node, width: mayWrap ? layout.spans[column].width : nil), in: column,
            isBracketed: cell.isBracketed || !cell.isRigid)
        guard content.isLong else { return placed }
        let maySplit = placed.extent.below > style.em
        let stamp = StampBox(placed.box, maySplit: maySplit, keepsRoles: !tagsByRow, session: style.session)
        return PlacedCell(box: stamp ?? placed.box, extent: placed.extent)
    }
}
