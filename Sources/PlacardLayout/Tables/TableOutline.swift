/// A table's lines from top to bottom, and where a page may end among them.
struct TableOutline {
    struct Group {
        let title: String
        let rows: Range<Int>
        let level: Int
        let parent: Int?
        let heading: (() -> AnyView)?
        let showsCount: Bool
    }

    enum Line {
        case heading(group: Int)
        case row(Int, group: Int?)
        case subtotal(group: Int)
        case total
        case noRows
    }

    private(set) var lines: [Line] = []
    private(set) var groups: [Group] = []
    private let rowCount: Int
    private let hasTotals: Bool

    init(_ content: TableContent) {
        rowCount = content.rowCount
        hasTotals = content.hasTotals && rowCount > 0
        lines.reserveCapacity(rowCount + 2 * content.groups.count + 1)
        add(content.groups, rows: 0..<rowCount, in: nil)
        if hasTotals { lines.append(.total) }
        if rowCount == 0 { lines = [.noRows] }
    }

    var hasLevels: Bool { groups.count > 1 && groups[1].level > 0 }

    /// The rows of each total that may be shown. Of the sums carried forward, some stand for all.
    func totalledRanges(carrying: Bool) -> [Range<Int>] {
        guard hasTotals else { return [] }
        let carried = carrying ? stride(from: 8, to: rowCount, by: max(8, rowCount / 256)).map { 0..<$0 } : []
        return groups.map(\.rows) + carried + [0..<rowCount]
    }

    /// A heading stays with a row, and a row with the totals under it.
    func allowsBreak(after index: Int) -> Bool {
        if isHeading(index) { return false }
        switch lines.dropFirst(index + 1).first {
        case .subtotal, .total: return false
        default: return true
        }
    }

    /// The groups that began before a line and go on in it, from the outermost.
    func openGroups(at index: Int) -> [Int] {
        let innermost: Int? =
            switch lines[index] {
            case .heading(let group): groups[group].parent
            case .row(_, let group): group
            case .subtotal(let group): group
            case .total, .noRows: nil
            }
        return innermost.map { Array(sequence(first: $0) { groups[$0].parent }.reversed()) } ?? []
    }

    func isHeading(_ index: Int) -> Bool { if case .heading = lines[index] { true } else { false } }

    /// How many rows have begun before a line, or before a break inside it. A row's figures stand at its top.
    func rowsBegun(at index: Int, isInsideLine: Bool) -> Int {
        switch lines[index] {
        case .heading(let group): groups[group].rows.lowerBound
        case .row(let row, _): row + (isInsideLine ? 1 : 0)
        case .subtotal(let group): groups[group].rows.upperBound
        case .total, .noRows: rowCount
        }
    }

    private mutating func add(_ members: [TableContent.Group], rows: Range<Int>, in parent: Int?) {
        guard !members.isEmpty else {
            lines += rows.lazy.map { .row($0, group: parent) }
            return
        }
        for member in members {
            let index = groups.count
            let level = parent.map { groups[$0].level + 1 } ?? 0
            groups.append(
                Group(
                    title: member.title, rows: member.rows, level: level, parent: parent, heading: member.heading,
                    showsCount: member.showsCount))
            lines.append(.heading(group: index))
            add(member.groups, rows: member.rows, in: index)
            if hasTotals { lines.append(.subtotal(group: index)) }
        }
    }
}
