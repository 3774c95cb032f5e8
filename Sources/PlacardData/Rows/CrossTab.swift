import Foundation

/// The rows of some groups, divided again by a second key.
package final class CrossTab {
    /// For each column, in order.
    package let keys: [Field]
    private let groups: [RowGroup]
    private let rows: RowList
    /// For each column, the places in ``rows`` of each group that has any there.
    private let places: [[Int: [Int]]]
    private var cells: [[Int: RowGroup]]

    package init(_ items: RowList, across key: RowOrder, in scope: Scope) throws {
        groups = items.groups
        guard groups.count == items.count else {
            throw Diagnostic(
                .template,
                #"across needs a table of groups; name them first, as in <Let name="lines" value="records" groupBy="..."/>"#
            )
        }
        rows = try RowList(joining: groups.map(\.rows))
        let owners = groups.enumerated().flatMap { repeatElement($0, count: $1.rows.count) }
        let columns = try key.columns(in: RowPass(rows, in: scope))
        keys = columns.map(\.key)
        places = columns.map { Dictionary(grouping: $0.positions) { owners[$0] } }
        cells = columns.map { _ in [:] }
    }

    /// A group's rows in one column, under the group's own key; `nil` if it has none there.
    package func cell(row: Int, column: Int) -> RowGroup? {
        if let known = cells[column][row] { return known }
        cells[column][row] = places[column][row].map { RowGroup(key: groups[row].key, rows: rows.selecting($0)) }
        return cells[column][row]
    }
}

extension RowOrder {
    /// The groups that a table's columns are made of.
    package func columns(in pass: RowPass) throws -> [RowGroup] {
        let groups = try groups(in: pass)
        guard groups.count > Limits.tableColumns else { return groups }
        let name = uses.first?.name ?? ""
        let advice =
            groups[0].key.unformatted.form == .date
            ? "gather its days, as in \(name) | date 'y-MM'" : "put it down the side, or choose fewer rows"
        throw Diagnostic(
            .limit,
            "\(name.quoted) has \(groups.count) values, and a table makes \(Limits.tableColumns) columns at most; \(advice)"
        )
    }
}
