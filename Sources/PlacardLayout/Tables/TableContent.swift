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

    package struct Column {
        let title: String
        let cell: (Int, EnvironmentValues) throws -> Cell
        package var minWidth: CGFloat?
        package var maxWidth: CGFloat?
        package var alignment: TextAlignment?
        package var totals: [Total] = []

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

        package init(title: String, rows: Range<Int>, groups: [Group]) {
            self.title = title
            self.rows = rows
            self.groups = groups
        }
    }

    let rowCount: Int
    let columns: [Column]
    /// None, or all the rows in order.
    let groups: [Group]
    let carriesForward: Bool

    package init(rowCount: Int, columns: [Column], groups: [Group], carriesForward: Bool) {
        self.rowCount = rowCount
        self.columns = columns
        self.groups = groups
        self.carriesForward = carriesForward
    }

    var hasTotals: Bool { columns.contains { !$0.totals.isEmpty } }

    var carriesSums: Bool { carriesForward && columns.contains { $0.totals.contains { $0.kind == .sum } } }

    package var body: some View {
        Primitive { context, nodes in
            guard !context.session.isSeekingTitle else { return }
            do { nodes.append(try TableNode(self, in: context)) } catch { context.session.report(.wrapping(error)) }
        }
    }
}
