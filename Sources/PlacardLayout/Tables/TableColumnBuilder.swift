/// Columns under one title that spans them.
public struct TableColumnGroup<Row> {
    fileprivate var columns: [TableColumn<Row>]

    /// Gathers columns, or further groups, under a title.
    public init(_ title: some StringProtocol, @TableColumnBuilder<Row> columns: () -> [TableColumn<Row>]) {
        let spanning = TableContent.SpanningTitle(String(title))
        self.columns = columns()
        for index in self.columns.indices { self.columns[index].spanningTitles.insert(spanning, at: 0) }
    }
}

/// Builds a table's columns from a list of them, with `if` and `for`.
@resultBuilder
public enum TableColumnBuilder<Row> {
    public static func buildExpression(_ column: TableColumn<Row>) -> [TableColumn<Row>] { [column] }
    public static func buildExpression(_ group: TableColumnGroup<Row>) -> [TableColumn<Row>] { group.columns }
    public static func buildBlock(_ columns: [TableColumn<Row>]...) -> [TableColumn<Row>] { columns.flatMap { $0 } }
    public static func buildOptional(_ columns: [TableColumn<Row>]?) -> [TableColumn<Row>] { columns ?? [] }
    public static func buildEither(first: [TableColumn<Row>]) -> [TableColumn<Row>] { first }
    public static func buildEither(second: [TableColumn<Row>]) -> [TableColumn<Row>] { second }
    public static func buildArray(_ columns: [[TableColumn<Row>]]) -> [TableColumn<Row>] { columns.flatMap { $0 } }
}
