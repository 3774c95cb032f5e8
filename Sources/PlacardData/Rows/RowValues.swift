/// An expression's value for each item of a list.
///
/// Where it depends on one column alone, rows that have the same cell there share a key, so that what is worked out for one
/// serves them all.
package final class RowValues {
    /// The values that occur, each as its first row has it, and for each row the place of its own among them.
    package typealias Distinct = (fields: [Field], places: [Int])

    package let count: Int
    /// The names that a row sees.
    package let scope: (Int) throws -> Scope
    private let expression: FieldExpression
    private var column: RecordList.Column?
    /// Whether a row has no value, whatever the expression is, as a cross-tab's cell with no rows has none.
    package var isAbsent: ((Int) -> Bool)?

    package init(of expression: FieldExpression, in list: RowList, scope: @escaping (Int) throws -> Scope) {
        count = list.count
        self.expression = expression
        self.scope = scope
        guard count >= RowList.fewestRemembered else { return }
        let uses = expression.uses
        guard let name = uses.first?.name,
            uses.allSatisfy({ $0.name == name && !$0.isContainer && !$0.isOfItem && !$0.isPosition }),
            let first = try? scope(0), first.givenValue(named: name) == nil
        else { return }
        column = list.records.column(named: name)
    }

    package func key(at row: Int) -> Int? { column?.key(at: row) }

    package func field(at row: Int) throws -> Field {
        if isAbsent?(row) == true { return try scope(row).field(.null) }
        if case .name = expression.term, let field = column?.field(at: row) { return field }
        return try expression.value(in: scope(row)).field()
    }

    package func distinct() throws -> Distinct {
        var fields: [Field] = []
        var known: [Int: Int] = [:]
        let places = try (0..<count).map { row in
            let key = key(at: row)
            if let place = key.flatMap({ known[$0] }) { return place }
            if let key { known[key] = fields.count }
            fields.append(try field(at: row))
            return fields.count - 1
        }
        return (fields, places)
    }
}
