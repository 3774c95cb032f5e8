import PlacardData

/// The attributes that choose rows.
enum Rows {
    static let list: Attribute<FieldExpression> = Attribute("in", .expression)
    static let alias: Attribute<String> = Attribute("as", .text)
    static let index: Attribute<String> = Attribute("index", .text)
    static let filter: Attribute<Condition> = Attribute("where", .filter, sight: .item)
    static let grouping: Attribute<RowOrder> = Attribute("groupBy", .order, sight: .item)
    static let order: Attribute<RowOrder> = Attribute("sortBy", .order, sight: .item)
    static let limit: Attribute<Int> = Attribute("limit", .count)

    /// It sees the group that it is the key of.
    static let others: Attribute<Interpolation> = Attribute("others", .argument, sight: .item)

    static let query: [any AnyAttribute] = [filter, grouping, order, limit, others]
    static let all: [any AnyAttribute] = [list, alias, index] + query

    static func query(in settings: [String: Setting]) -> RowQuery {
        RowQuery(
            filter: settings.constant(filter), grouping: settings.constant(grouping), order: settings.constant(order))
    }

    /// The names that `as` and `index` give.
    static func givenNames(_ tag: XMLTag) -> [String] { [alias.name, index.name].compactMap { tag[$0]?.trimmed } }
}

extension BoundElement {
    /// The list that `in` names, before any rows are chosen.
    func rowPass(alias: String?) throws -> RowPass? {
        try self[Rows.list].map { RowPass(try $0.rows(in: scope), in: scope, alias: alias) }
    }

    /// For a table or a chart that shows so many of the list's items.
    func checkRepeats(of pass: RowPass, count: Int) throws {
        guard let source = try self[Rows.list], count == pass.list.count else { return }
        try build.checkRepeats(of: pass.list, count: count, source: source)
    }

    func chosenItems(of pass: RowPass) throws -> RowList {
        guard let others = try self[Rows.others], let limit = try self[Rows.limit] else {
            return try element.query?.items(of: pass, limit: self[Rows.limit]) ?? pass.list
        }
        return try (element.query?.items(of: pass) ?? pass.list).gathering(past: limit, in: scope, title: others.text)
    }

    /// With `index` counting from 1.
    func numbered(_ position: Int) throws -> BoundElement {
        try self[Rows.index].map { binding($0, to: scope.operand(.number("\(position + 1)"))) } ?? self
    }
}
