import Foundation

/// Surveys a table's columns once, and lays them out in whatever width it is offered.
final class TableNode: Node {
    private let content: TableContent
    private let context: _ResolveContext
    private let style: TableStyle
    private let outline: TableOutline
    private let needs: [ColumnNeeds]
    private var arrangements: [CGFloat?: (table: TableBox, layout: ColumnLayout)] = [:]

    init(_ content: TableContent, in context: _ResolveContext) throws {
        let style = TableStyle(in: context)
        let outline = TableOutline(content)
        needs = try ColumnSurvey.needs(of: content, outline: outline, style: style, monitor: context.session.monitor)
        self.content = content
        self.context = context
        self.style = style
        self.outline = outline
    }

    override func measure(_ proposal: ProposedViewSize) -> Dimensions {
        let (table, layout) = arrangement(within: proposal.width)
        var size = CGSize(width: table.size.width * layout.scale, height: table.size.height * layout.scale)
        // Were it to answer more than it is offered, its neighbours would be widened to match.
        if let offered = proposal.width, offered > 0 {
            size.width = offered == .infinity ? offered : min(offered, size.width)
        }
        return Dimensions(size: size)
    }

    override func place(_ proposal: ProposedViewSize) -> Box {
        let (table, layout) = arrangement(within: proposal.width)
        table.layOutIfShort()
        let box = layout.scale == 1 ? table : ScaledBox(table, scale: layout.scale)
        if context.isBody, layout.isCramped || layout.spans.count < needs.count {
            context.pass.findings.hasWideTable = true
        }
        guard let lacked = layout.lackedWidth, let offered = proposal.width else { return box }
        let excess = EdgeInsets(trailing: min(0, size(for: proposal).width - box.size.width)).mirrored(
            context.isMirrored)
        return DecoratedBox(InsetBox(box, insets: excess)) { piece in
            piece.canvas.report(
                Diagnostic(
                    .overflow,
                    "a table needs \(lacked.brief) pt across and has \(offered.brief); show fewer columns, or use a wider page or a smaller font"
                ))
            piece.draw()
        }
    }

    private func arrangement(within offer: CGFloat?) -> (table: TableBox, layout: ColumnLayout) {
        let width = offer.flatMap { $0.isFinite ? $0 : nil }
        if let known = arrangements[width] { return known }
        let factor = context.environment.minimumScaleFactor
        let minimumScale = factor < 1 ? max(0.1, factor) : 1
        let shown = shownColumns(within: (width ?? .infinity) / minimumScale)
        let layout = ColumnLayout(shown.map { needs[$0] }, within: width, minimumScale: minimumScale, style: style)
        let rows = TableRows(content, showing: shown.map { ($0, needs[$0]) }, layout: layout, style: style)
        let lines = TableLines(rows, outline: outline, in: context)
        let pageHeight = context.flows ? context.environment.contentSize.height / layout.scale : .infinity
        let arrangement = (TableBox(lines, pageHeight: pageHeight), layout)
        arrangements[width] = arrangement
        return arrangement
    }

    /// Those that may fold do so from the last, until the others fit. Columns with totals go after all the rest.
    private func shownColumns(within width: CGFloat) -> [Int] {
        var shown = Array(needs.indices)
        let rooms = needs.indices.map { index in
            let need = needs[index]
            let phrase = content.columns[index].folding == .beforeWordsBreak ? 0 : min(need.ideal, 6 * style.em)
            return max(need.least, need.rigid, phrase) + style.padding.horizontal
        }
        let foldable = shown.filter { content.columns[$0].folding != .never }
        var waiting =
            foldable.filter { !content.columns[$0].totals.isEmpty }
            + foldable.filter { content.columns[$0].totals.isEmpty }
        var total = rooms.reduce(0, +)
        while total > width, shown.count > 1, let last = waiting.popLast() {
            shown.removeAll { $0 == last }
            total -= rooms[last]
        }
        return shown
    }
}
