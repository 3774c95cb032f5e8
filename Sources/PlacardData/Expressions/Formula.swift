/// Operands with signs between them.
struct Formula: Sendable {
    let operands: [Term]
    let operations: [Operation]
    /// For each operand, whether it is the same for all records.
    private let areConstant: [Bool]

    init(operands: [Term], operations: [Operation]) {
        self.operands = operands
        self.operations = operations
        areConstant = operands.map(\.uses.isEmpty)
    }

    var uses: [NameUse] { operands.flatMap(\.uses) }

    func value(in scope: Scope) throws -> Operand {
        let fields = try operands.map { try scope.value(of: $0).field() }
        let amounts = try fields.map { try $0.hasEmptiedFormula ? nil : $0.amount() }
        if let gap = amounts.firstIndex(where: { $0 == nil }) {
            var empty = (fields.first(where: \.hasEmptiedFormula) ?? fields[gap]).holding(.null)
            empty.hasEmptiedFormula = empty.hasEmptiedFormula || zip(amounts, areConstant).contains { $0 != nil && !$1 }
            return .field(empty)
        }
        let values = Array(zip(fields, amounts.compactMap { $0 }))
        var next = 0
        func product() throws -> (Field, Quantity) {
            var result = values[next]
            next += 1
            while next < values.count, operations[next - 1].bindsTightly {
                result = try Self.apply(operations[next - 1], result, values[next])
                next += 1
            }
            return result
        }
        var result = try product()
        while next < values.count { result = try Self.apply(operations[next - 1], result, product()) }
        return .field(result.0)
    }

    /// The field of each side says where a fault lies.
    private static func apply(_ operation: Operation, _ left: (Field, Quantity), _ right: (Field, Quantity)) throws -> (
        Field, Quantity
    ) {
        let place = left.0.line == nil ? right.0 : left.0
        guard operation != .divide || right.1.number != .zero else {
            throw (right.0.line == nil ? left.0 : right.0).fault(
                "this divides by zero; leave such rows out with where, or test for them with If")
        }
        if let conflict = left.1.conflict(in: operation, with: right.1) { throw place.fault(conflict) }
        var result = left.1.applying(operation, right.1)
        if left.0.line == nil || right.0.line == nil || left.1.mergedRows == right.1.mergedRows {
            result.mergedRows = left.1.mergedRows ?? right.1.mergedRows
        }
        return (try place.holding(result: result), result)
    }
}
