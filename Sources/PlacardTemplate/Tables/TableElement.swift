import Foundation
import PlacardData
import PlacardLayout
import PlacardReports

extension ElementKind {
    private static let carryForward: Attribute<Bool> = Attribute("carryForward", .flag)
    static let cellValue: Attribute<FieldExpression> = Attribute("value", .formula)
    private static let format: Attribute<ColumnFormat> = Attribute("format", .format)
    static let totals: Attribute<[Tally.Kind]> = Attribute("total", .totals)
    private static let side: Attribute<TextAlignment> = Attribute("alignment", .side)
    private static let minWidth: Attribute<CGFloat> = Attribute("minWidth", .length)
    private static let maxWidth: Attribute<CGFloat> = Attribute("maxWidth", .length)

    static let table: ElementKind = ElementKind(
        name: "Table", attributes: Rows.all + [carryForward] + TableLook.attributes, required: [Rows.list.name],
        content: .columns, binds: Rows.givenNames, opensItems: true, build: tableView)

    /// Its title and widths are the same for all rows, and its modifiers apply to each cell.
    static let column: ElementKind = ElementKind(
        name: "Column",
        attributes: [
            title, cellValue, format, totals, side, Frame.width,
            minWidth, maxWidth,
        ],
        content: .views, modifiers: Modifier.type)

    private static func tableView(at bound: BoundElement) throws -> any View {
        guard let pass = try bound.rowPass(alias: bound[Rows.alias]),
            let outline = try bound.element.query?.outline(of: pass, limit: bound[Rows.limit])
        else { return EmptyView() }
        let rows = ItemScopes(pass.over(outline.list), of: bound)
        let columns = try bound.element.childElements.filter { $0.isOf(column) }.map { element in
            let column = try bound.child(element)
            return try column.placingFaults { try self.column(column, rows: rows) }
        }
        if columns.contains(where: { !$0.totals.isEmpty }) { pass.over(outline.list).noteOwnTotal() }
        let content = TableContent(
            rowCount: outline.list.count, columns: columns, groups: try outline.groups(in: bound.scope.locale),
            carriesForward: try bound[carryForward] ?? false)
        return content.environment(\.tableAppearance, try TableLook.appearance(at: bound))
    }

    private static func column(_ bound: BoundElement, rows: ItemScopes) throws -> TableContent.Column {
        let value = try bound[cellValue]
        let data = try value.map {
            DataColumn(value: $0, format: try bound[format] ?? ColumnFormat(), in: rows.pass, scope: rows.scope)
        }
        data?.placing = bound.placed
        if let value, try bound[totals]?.contains(where: { $0 == .sum || $0 == .average }) == true {
            try rows.pass.checkIsOfItems(value, scope: rows.scope)
        }
        let isPlain = bound.element.children.isEmpty && bound.element.modifiers.isEmpty
        var column = TableContent.Column(title: try bound[title] ?? value?.column?.asHeading ?? "") { row, _ in
            if isPlain, let data { return try data.cell(at: row) }
            var cell = bound.renewed
            cell.scope = try rows.scope(at: row)
            guard bound.element.children.isEmpty else { return .view(try cell.view()) }
            guard let plain = try data?.cell(at: row) else { return .blank("") }
            return .styled(
                plain, as: try cell.placingFaults { try cell.modified(plain.plainView, by: cell.element.modifiers) })
        }
        if isPlain, let data { column.key = data.key }
        column.alignment = try bound[side]
        column.minWidth = try bound[Frame.width] ?? bound[minWidth]
        column.maxWidth = try bound[Frame.width] ?? bound[maxWidth]
        column.totals = try (bound[totals] ?? []).compactMap { kind in
            data.map { TableContent.Total(kind, text: $0.total(kind)) }
        }
        return column
    }
}
