/// What an expression stands for.
package enum Operand: Sendable {
    case field(Field)
    case table(RecordTable)

    package func field() throws(Diagnostic) -> Field {
        guard case .field(let field) = self else {
            throw .error(.template, "this is a whole table; loop over it with ForEach, or pick a record with [id]")
        }
        return field
    }

    /// As typed.
    package func text() throws -> String { try field().flattenedText() }

    package func items() throws(Diagnostic) -> [Operand] {
        guard case .table(let table) = self else { return try field().list().map(Operand.field) }
        return try table.records.map { record throws(Diagnostic) in .field(try record.root) }
    }
}
