import Foundation

/// A table: rows whose cells line up in columns. It breaks between rows.
///
/// Put the rows in a ``Section`` to repeat its header on every page. A view that is not in a ``GridRow`` spans all
/// columns. Columns that do not fit at their ideal widths share what the narrower ones leave.
public struct Grid<Content: View>: View {
    private let alignment: Alignment
    private let horizontalSpacing: CGFloat?
    private let verticalSpacing: CGFloat?
    private let content: Content

    /// Makes a table of the rows in `content`. Each spacing is 8 points unless given.
    public init(
        alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil,
        @ViewBuilder content: () -> Content
    ) {
        self.alignment = alignment
        self.horizontalSpacing = horizontalSpacing
        self.verticalSpacing = verticalSpacing
        self.content = content()
    }

    public var body: some View {
        Primitive.node { context in
            GridNode(
                content.nodes(in: context.inside(.vertical)), alignment: context.directed(alignment),
                columnGap: context.finite(horizontalSpacing, "horizontalSpacing") ?? SpacingEdges.standardGap,
                rowGap: context.finite(verticalSpacing, "verticalSpacing") ?? SpacingEdges.standardGap)
        }
    }
}

/// One row of a ``Grid``, with a cell for each view. A modifier on the row applies to each cell.
public struct GridRow<Content: View>: View {
    public typealias Body = Never
    private let alignment: VerticalAlignment?
    private let content: Content

    /// Makes a row. With no `alignment` its cells follow the grid's.
    public init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> Content) {
        self.alignment = alignment
        self.content = content()
    }

    public func _resolve(in context: _ResolveContext, into nodes: inout _NodeList) {
        let row = GridCell.Row(alignment: alignment)
        for node in content.nodes(in: context.inside(nil)) {
            node.gridCell.row = row
            nodes.append(node)
        }
    }
}

/// A row adds no container, so its cells carry this mark to their grid.
struct GridCell {
    final class Row {
        let alignment: VerticalAlignment?
        init(alignment: VerticalAlignment?) { self.alignment = alignment }
    }

    static let maximumSpan: Int = 1000

    var row: Row?
    var span: Int = 1
    var band: ResolvedStyle?
    var columnAlignment: HorizontalAlignment?
}

extension View {
    /// Makes this cell span several columns of its ``Grid``.
    public func gridCellColumns(_ count: Int) -> some View {
        wrappingEach { node, _ in
            node.gridCell.span = min(max(1, count), GridCell.maximumSpan)
            return node
        }
    }

    /// Paints a band behind the whole ``GridRow`` that this view is, or is a cell of. It reaches halfway to the next row.
    public func gridRowBackground(_ style: some ShapeStyle) -> some View {
        wrappingEach { node, context in
            node.gridCell.band = node.gridCell.band ?? style._paint(in: context.environment)
            return node
        }
    }

    /// Holds so many columns open if this view turns out to show nothing.
    package func orEmptyCell(columns: Int) -> some View {
        Primitive { context, list in
            let start = list.nodes.count
            _resolve(in: context, into: &list)
            guard list.nodes.count == start else { return }
            for _ in 0..<min(columns, GridCell.maximumSpan) { list.append(Node()) }
        }
    }

    /// Aligns the whole column that this cell is in.
    public func gridColumnAlignment(_ alignment: HorizontalAlignment) -> some View {
        wrappingEach { node, _ in
            node.gridCell.columnAlignment = alignment
            return node
        }
    }
}
