/// Rows under titled columns that size themselves, with groups and totals. The titles repeat on each page.
///
/// The environment's `tableAppearance` sets its look. Under a `minimumScaleFactor`, it shrinks if it is too wide.
public struct Table<Row>: View {
    /// Divides rows into titled groups, in order.
    private typealias Level = ([Row]) -> [(title: String, rows: [Row])]

    private let rows: [Row]
    private let columns: [TableColumn<Row>]
    private var levels: [Level] = []
    private var carriesForward: Bool = false
    private var repeatsFirstColumn: Bool = false

    /// Makes a table with a line for each row, in their order.
    public init(_ rows: some Sequence<Row>, @TableColumnBuilder<Row> columns: () -> [TableColumn<Row>]) {
        self.rows = Array(rows)
        self.columns = columns()
    }

    /// Gathers the rows under a heading for each key, in order of key. Each further call adds a level inside the last.
    public func grouped<Key: Hashable & Comparable>(
        by key: @escaping (Row) -> Key, title: @escaping (Key) -> String = { "\($0)" }
    ) -> Table {
        var table = self
        table.levels.append { rows in
            Dictionary(grouping: rows, by: key).sorted { $0.key < $1.key }.map { (title($0.key), $0.value) }
        }
        return table
    }

    /// Ends each page with the sums so far, and opens the next with them.
    public func carryingForward(_ isActive: Bool = true) -> Table {
        var table = self
        table.carriesForward = isActive
        return table
    }

    /// Where the table is too wide, its columns go on in further tables below it, each of which starts with the first column.
    public func repeatingFirstColumn(_ isActive: Bool = true) -> Table {
        var table = self
        table.repeatsFirstColumn = isActive
        return table
    }

    public var body: some View {
        var ordered: [Row] = []
        let groups = Self.groups(of: rows, levels: levels[...], into: &ordered)
        var content = TableContent(
            rowCount: ordered.count, columns: columns.map { [ordered] in $0.content(for: ordered) }, groups: groups,
            carriesForward: carriesForward)
        content.repeatedColumns = repeatsFirstColumn ? 1 : 0
        return content
    }

    private static func groups(of rows: [Row], levels: ArraySlice<Level>, into ordered: inout [Row]) -> [TableContent
        .Group]
    {
        guard let level = levels.first else {
            ordered += rows
            return []
        }
        return level(rows).map { title, members in
            let start = ordered.count
            let inner = groups(of: members, levels: levels.dropFirst(), into: &ordered)
            return TableContent.Group(title: title, rows: start..<ordered.count, groups: inner)
        }
    }
}
