/// A report of any table, as `placard table` prints it: a title, the key figures, and the rows with their totals.
public struct TableReport: Sendable {
    public var title: String
    /// A line under the title, before the span of the table's dates.
    public var subtitle: String?
    /// The columns to show. If `nil`, all but those that the rows are grouped by. Totalled ones are always shown.
    public var columns: [String]?
    /// What the rows are grouped by, as in a template: `region, date | date 'y-MM'` makes two levels.
    public var groupBy: String?
    /// The columns to sum.
    public var sums: [String]
    /// The columns to average.
    public var averages: [String]

    /// The columns against which to chart the first summed or averaged column, or else the number of rows.
    public var charts: [String] = []

    /// Whether each group has one line, with its totals, in place of its rows.
    public var isSummary: Bool = false
    /// Makes a summary whose first total, or else the number of rows, has a column for each value of this key.
    public var pivot: String?
    /// What the rows have been sorted by. A summary's lines follow it, by their totals.
    package var sortBy: String?

    /// Describes a report.
    public init(
        title: String, columns: [String]? = nil, groupBy: String? = nil, sums: [String] = [], averages: [String] = []
    ) {
        self.title = title
        self.columns = columns
        self.groupBy = groupBy
        self.sums = sums
        self.averages = averages
    }
}
