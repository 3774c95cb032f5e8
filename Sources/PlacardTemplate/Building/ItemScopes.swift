import PlacardData

/// The names that each item of a table or a chart sees: its fields, its number, and what the `<Let>`s there make of them.
final class ItemScopes {
    let pass: RowPass
    private let owner: BoundElement
    private let definitions: [Element]
    private var last: (row: Int, scope: Scope)?

    init(_ pass: RowPass, of owner: BoundElement) {
        self.pass = pass
        self.owner = owner
        definitions = owner.element.childElements.filter { $0.isOf(.definition) }
    }

    func scope(at row: Int) throws -> Scope {
        if let last, last.row == row { return last.scope }
        var bound = definitions.isEmpty ? owner : owner.renewed
        bound.scope = try pass.scope(at: row)
        bound = try bound.numbered(row)
        for definition in definitions { _ = try bound.advancing(over: definition) }
        last = (row, bound.scope)
        return bound.scope
    }
}
