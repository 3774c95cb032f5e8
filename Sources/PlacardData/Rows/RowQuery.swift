/// Chooses rows: filters, groups, sorts and cuts them, in that order.
package final class RowQuery: Sendable {
    /// Rows under nested headings, as a table shows them.
    package struct Outline: Sendable {
        package struct Section: Sendable {
            package let key: Field
            package let rows: Range<Int>
            package let sections: [Section]
        }

        package let list: RowList
        package let sections: [Section]

        package init(list: RowList, sections: [Section] = []) {
            self.list = list
            self.sections = sections
        }

        /// The sections that hold rows, and no further sections.
        package var innermost: [Section] {
            func leaves(of sections: [Section]) -> [Section] {
                sections.flatMap { $0.sections.isEmpty ? [$0] : leaves(of: $0.sections) }
            }
            return leaves(of: sections)
        }
    }

    private let filter: Condition?
    private let grouping: RowOrder?
    private let order: RowOrder?
    private let uses: [NameUse]

    package init(filter: Condition? = nil, grouping: RowOrder? = nil, order: RowOrder? = nil) {
        self.filter = filter
        self.grouping = grouping
        self.order = order
        uses = (filter?.uses ?? []) + (grouping?.uses ?? []) + (order?.uses ?? [])
    }

    /// The chosen items, which are groups if it groups.
    package func items(of pass: RowPass, limit: Int? = nil) throws -> RowList {
        let all =
            uses.isEmpty
            ? pass.list
            : try pass.remembering(self, uses: uses) { pass in
                var pass = try filtered(pass)
                if let grouping { pass = pass.over(RowList(groups: try grouping.groups(in: pass), of: pass.list)) }
                return try order.map { pass.list.selecting(try $0.positions(in: pass)) } ?? pass.list
            }
        guard let limit, limit < all.count else { return all }
        return all.selecting(Array(0..<limit))
    }

    /// The chosen rows with a level of sections for each key. They are sorted and cut inside the innermost.
    package func outline(of pass: RowPass, limit: Int? = nil, innermostOrder: RowOrder? = nil) throws -> Outline {
        guard let grouping else { return Outline(list: try items(of: pass, limit: limit), sections: []) }
        let kept = try filtered(pass)
        let sorted = try order.map { kept.list.selecting(try $0.positions(in: kept)) } ?? kept.list
        var chosen: [Int] = []
        func sections(of list: RowList, at positions: [Int], levels: ArraySlice<RowOrder>) throws -> [Outline.Section] {
            guard let level = levels.first else {
                chosen += positions.prefix(limit ?? .max)
                return []
            }
            var groups = try level.groups(in: pass.over(list))
            if levels.count == 1, let innermostOrder {
                groups = try innermostOrder.positions(in: pass.over(RowList(groups: groups, of: list))).map {
                    groups[$0]
                }
            }
            return try groups.map { group in
                let start = chosen.count
                let inner = try sections(
                    of: group.rows, at: group.positions.map { positions[$0] }, levels: levels.dropFirst())
                return Outline.Section(key: group.key, rows: start..<chosen.count, sections: inner)
            }
        }
        let all = try sections(of: sorted, at: Array(0..<sorted.count), levels: grouping.levels[...])
        return Outline(list: sorted.selecting(chosen), sections: all)
    }

    private func filtered(_ pass: RowPass) throws -> RowPass {
        try filter.map { pass.over(pass.list.selecting(try pass.positions(where: $0.test))) } ?? pass
    }
}
