import Foundation
import PlacardCore

/// Surveys a table's columns once, and lays them out in whatever width it is offered.
final class TableNode: Node {
    private let content: TableContent
    private let context: _ResolveContext
    private let style: TableStyle
    private let outline: TableOutline
    private let needs: [ColumnNeeds]
    private var arrangements: [CGFloat?: (box: Box, layout: ColumnLayout)] = [:]

    init(_ content: TableContent, in context: _ResolveContext) throws {
        let style = TableStyle(in: context)
        let outline = TableOutline(content)
        needs = try content.columns.map { try ColumnNeeds(of: $0, in: content, outline: outline, style: style) }
        self.content = content
        self.context = context
        self.style = style
        self.outline = outline
    }

    override func measure(_ proposal: ProposedViewSize) -> Dimensions {
        var size = arrangement(within: proposal.width).box.size
        if proposal.width == .infinity { size.width = .infinity }
        return Dimensions(size: size)
    }

    override func place(_ proposal: ProposedViewSize) -> Box {
        let (box, layout) = arrangement(within: proposal.width)
        if layout.isCramped { context.board?.isCramped = true }
        guard let lacked = layout.lackedWidth, let offered = proposal.width else { return box }
        return DecoratedBox(box) { piece in
            piece.canvas.session.report(
                .warning(
                    .overflow,
                    "a table needs \(lacked.brief) pt across and has \(offered.brief); show fewer columns, or use a wider page or a smaller font"
                ))
            piece.draw()
        }
    }

    private func arrangement(within offer: CGFloat?) -> (box: Box, layout: ColumnLayout) {
        let width = offer.flatMap { $0.isFinite ? $0 : nil }
        if let known = arrangements[width] { return known }
        let factor = context.environment.minimumScaleFactor
        let layout = ColumnLayout(needs, within: width, minimumScale: factor < 1 ? max(0.1, factor) : 1, style: style)
        let lines = TableLines(
            content, outline: outline, layout: layout, alignments: needs.map(\.alignment), style: style, in: context)
        let pageHeight = context.flows ? context.environment.contentSize.height / layout.scale : .infinity
        let table = TableBox(lines, pageHeight: pageHeight)
        let arrangement = (layout.scale == 1 ? table : ScaledBox(table, scale: layout.scale), layout)
        arrangements[width] = arrangement
        return arrangement
    }
}
