import Foundation
import PlacardData
import PlacardLayout
import PlacardReports

extension ElementKind {
    private static let carryForward: Attribute<Bool> = Attribute("carryForward", .flag)

    static let table: ElementKind = ElementKind(
        name: "Table", attributes: Rows.all + [carryForward] + TableLook.attributes, required: [Rows.list.name],
        content: .columns, binds: Rows.givenNames, opensItems: true, build: tableView)

    static let columnGroup: ElementKind = ElementKind(
        name: "ColumnGroup", attributes: [title], required: [title.name], content: .views, modifiers: [])

    /// What may stand in a table, and in what stands around its columns.
    static let tableParts: [ElementKind] = [column, columnGroup, condition, loop, definition, requirement]

    private static func tableView(at bound: BoundElement) throws -> any View {
        guard let pass = try bound.rowPass(alias: bound[Rows.alias]), let outline = try outline(of: pass, at: bound)
        else { return EmptyView() }
        try bound.checkRepeats(of: pass, count: outline.list.count)
        let rows = try ItemScopes(pass.over(outline.list), of: bound) {
            outline.innermost.enumerated().flatMap { repeatElement($0, count: $1.rows.count) }
        }
        try rows.checkRequirements()
        let children = try bound.element.childElements.filter { !$0.isStatement }.map(bound.child)
        let columns = try self.columns(of: children, rows: rows)
        guard !columns.isEmpty || outline.list.count == 0 else {
            throw Diagnostic(.template, "none of this table's columns is shown, so its rows would be lost")
        }
        if columns.contains(where: { !$0.totals.isEmpty }) { pass.over(outline.list).noteOwnTotal() }
        var content = TableContent(
            rowCount: outline.list.count, columns: columns, groups: try outline.groups(in: bound.scope.locale),
            carriesForward: try bound[carryForward] ?? false)
        let isOpenEnded = bound.element.childElements.map(makesColumnsFromData)
        content.repeatedColumns =
            isOpenEnded.contains(true) && children.first.map { makesColumnsFromData($0.element) } == false ? 1 : 0
        return content.environment(\.tableAppearance, try TableLook.appearance(at: bound))
    }

    private static func outline(of pass: RowPass, at bound: BoundElement) throws -> RowQuery.Outline? {
        guard bound.element.settings[Rows.others.name] == nil else {
            return RowQuery.Outline(list: try bound.chosenItems(of: pass))
        }
        return try bound.element.query?.outline(of: pass, limit: bound[Rows.limit])
    }

    private static func makesColumnsFromData(_ element: Element) -> Bool {
        element.isOf(column)
            ? element.settings[ColumnElement.across.name] != nil
            : element.isOf(loop)
                || (element.childElements + element.slots.values.map(\.element)).contains(where: makesColumnsFromData)
    }

    private static func columns(of parts: [BoundElement], rows: ItemScopes) throws -> [TableContent.Column] {
        func inside(_ parent: BoundElement) throws -> [TableContent.Column] {
            let addsNames = parent.element.isOf(loop) || parent.element.childElements.contains { $0.isOf(definition) }
            return try parent.boundChildren().flatMap {
                try Self.columns(of: [$0], rows: addsNames ? rows.within($0.scope) : rows)
            }
        }
        let columns = try parts.flatMap { bound in
            try bound.placingFaults { () -> [TableContent.Column] in
                switch bound.element.kind.name {
                case condition.name: return try branch(at: bound).map(inside) ?? []
                case loop.name:
                    let rounds = try rounds(of: bound)
                    try checkColumnCount(rounds.count)
                    return try rounds.flatMap(inside)
                case columnGroup.name: return try inside(bound).under(bound[title])
                default: return try ColumnElement.columns(at: bound, rows: rows)
                }
            }
        }
        try checkColumnCount(columns.count)
        return columns
    }

    private static func checkColumnCount(_ count: Int) throws(Diagnostic) {
        guard count > Limits.tableColumns else { return }
        throw Diagnostic(
            .limit,
            "this makes \(count) columns, and a table makes \(Limits.tableColumns) at most; choose fewer with where or limit"
        )
    }
}

extension [TableContent.Column] {
    /// With a title that spans them, if there is one.
    func under(_ title: String?) -> [TableContent.Column] {
        guard let spanning = title.map(TableContent.SpanningTitle.init) else { return self }
        var columns = self
        for index in indices { columns[index].spanningTitles.insert(spanning, at: 0) }
        return columns
    }
}
