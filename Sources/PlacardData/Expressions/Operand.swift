/// What an expression stands for.
package enum Operand: Sendable {
    case field(Field)
    case table(RowList)
    case group(RowGroup)

    /// A group stands for its key.
    package func field() throws(Diagnostic) -> Field {
        switch self {
        case .field(let field): field
        case .group(let group): group.key
        case .table:
            throw Diagnostic(.template, "this is a whole table; loop over it with ForEach, or pick a record with [id]")
        }
    }

    /// As typed.
    package func text() throws -> String { try field().flattenedText() }

    var hasMembers: Bool {
        switch self {
        case .field(let field): field.value.fields != nil
        case .group: true
        case .table: false
        }
    }

    /// `nil` also for a plain value, which has no members.
    func existingMember(_ name: String, wantsList: Bool) throws(Diagnostic) -> Operand? {
        guard case .group(let group) = self else {
            return hasMembers ? try field().existingMember(name).map(Operand.field) : nil
        }
        if name == RowGroup.rowsName, wantsList { return .table(group.rows) }
        if let own = try group.sharedField(named: name) { return .field(own) }
        return name == RowGroup.rowsName ? .table(group.rows) : name == RowGroup.keyName ? .field(group.key) : nil
    }
}
