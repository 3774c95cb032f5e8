import Foundation

/// A table by the positions of its rows. Cells are asked for when they are needed, and not kept.
package struct TableContent: View {
    package enum Cell {
        case text(String)
        /// A number: it stands right, and never wraps.
        case figure(String)
        /// A date or the like: it never wraps.
        case code(String)
        /// A mark for none, which has no say in how its column is aligned.
        case blank(String)
        case view(AnyView)
        /// A cell that counts as what it is, and is drawn as a view made from its ``plainView``.
        indirect case styled(Cell, as: AnyView)

        package var plainView: Text {
            switch self {
            case .figure(let text), .code(let text): Text(text).monospacedDigit()
            default: Text(text ?? "")
            }
        }
    }

    package struct Total {
        let kind: TableTotal
        let text: (Range<Int>, EnvironmentValues) throws -> String

        package init(_ kind: TableTotal, text: @escaping (Range<Int>, EnvironmentValues) throws -> String) {
            self.kind = kind
            self.text = text
        }
    }

    /// When a column leaves the grid of a table that is too wide, for a line under each row.
    package enum Folding { case never, beforeWordsBreak, beforePhrasesPileUp }

    package struct Column {
        let title: String
        let cell: (Int, EnvironmentValues) throws -> Cell
        package var minWidth: CGFloat?
        package var maxWidth: CGFloat?
        package var alignment: TextAlignment?
        package var totals: [Total] = []
        /// Rows of one key have the same cell, which is then made once.
        package var key: (Int) -> Int? = { _ in nil }
        /// Changes the type of cells that are no views.
        package var look: (Text) -> Text = { $0 }
        package var folding: Folding = .never

        package init(title: String, cell: @escaping (Int, EnvironmentValues) throws -> Cell) {
            self.title = title
            self.cell = cell
        }
    }

    package struct Group {
        /// Empty for the rows that have no key.
        let title: String
        let rows: Range<Int>
        let groups: [Group]
        /// In place of its title and count. It makes no bookmark.
        private(set) var heading: (() -> AnyView)?

        package init(title: String, rows: Range<Int>, groups: [Group]) {
            self.title = title
            self.rows = rows
            self.groups = groups
        }

        /// With no rows, it is a line that stays with the next.
        package init(rows: Range<Int>, heading: @escaping () -> AnyView) {
            self.init(title: "", rows: rows, groups: [])
            self.heading = heading
        }
    }

    /// With more rows than these, a table is worth the trouble of copying its cells' drawings, and is tagged by row.
    private static let mostShortRows: Int = 2000

    let rowCount: Int
    var columns: [Column]
    /// None, or all the rows in order.
    let groups: [Group]
    let carriesForward: Bool

    package init(rowCount: Int, columns: [Column], groups: [Group], carriesForward: Bool) {
        self.rowCount = rowCount
        self.columns = columns
        self.groups = groups
        self.carriesForward = carriesForward
    }

    var isLong: Bool { rowCount > Self.mostShortRows }
    /// How many cells of each column are worth remembering.
    var memoCapacity: Int { min(8192, max(256, 65_536 / max(1, columns.count))) }
    var hasTotals: Bool { columns.contains { !$0.totals.isEmpty } }

    var carriesSums: Bool { carriesForward && columns.contains { $0.totals.contains { $0.kind == .sum } } }

    /// A total is asked for as the columns are measured, as the pages are counted, and as they are drawn.
    var rememberingTotals: TableContent {
        var content = self
        for index in columns.indices {
            content.columns[index].totals = columns[index].totals.map { total in
                var known = Memo<Range<Int>, String>(capacity: 1 << 17)
                return Total(total.kind) { rows, environment in
                    try known.value(for: rows) { try total.text(rows, environment) }
                }
            }
        }
        return content
    }

    package var body: some View {
        Primitive { context, nodes in
            guard !context.pass.seeksTitle else { return }
            do { nodes.append(try TableNode(rememberingTotals, in: context)) } catch {
                context.session.report(.wrapping(error))
            }
        }
    }
}

extension TableContent.Cell {
    /// `nil` for a view.
    var text: String? {
        switch self {
        case .text(let text), .figure(let text), .code(let text), .blank(let text): text
        case .view, .styled: nil
        }
    }

    var isRigid: Bool {
        switch self {
        case .figure, .code, .blank: true
        case .text, .view: false
        case .styled(let cell, _): cell.isRigid
        }
    }
}
