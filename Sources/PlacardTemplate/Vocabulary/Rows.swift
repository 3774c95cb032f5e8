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

    static let query: [any AnyAttribute] = [filter, grouping, order, limit]
    static let all: [any AnyAttribute] = [list, alias, index] + query

    static func query(in settings: [String: Setting]) -> RowQuery {
        func constant<Value>(_ attribute: Attribute<Value>) -> Value? {
            if case .constant(let value)? = settings[attribute.name] { value as? Value } else { nil }
        }
        return RowQuery(filter: constant(filter), grouping: constant(grouping), order: constant(order))
    }

    /// The names that `as` and `index` give.
    static func givenNames(_ tag: XMLTag) -> [String] { [alias.name, index.name].compactMap { tag[$0]?.trimmed } }
}

extension BoundElement {
    /// The list that `in` names, before any rows are chosen.
    func rowPass(alias: String?) throws -> RowPass? {
        try self[Rows.list].map { RowPass(try $0.rows(in: scope), in: scope, alias: alias) }
    }

    func chosenItems(of pass: RowPass) throws -> RowList {
        try element.query?.items(of: pass, limit: self[Rows.limit]) ?? pass.list
    }

    /// With `index` counting from 1.
    func numbered(_ position: Int) throws -> BoundElement {
        try self[Rows.index].map { binding($0, to: scope.operand(.number("\(position + 1)"))) } ?? self
    }
}
