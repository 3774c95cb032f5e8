import Foundation

/// Operands with signs between them.
struct Formula: Sendable {
    /// What a sign acts on. Its field says where a fault lies.
    private typealias Side = (field: Field, amount: Amount)

    private enum Amount {
        case number(Quantity)
        case date(StatedTime)
    }

    /// Operands that are multiplied or divided.
    typealias Summand = (operands: [Term], divides: Bool)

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

    var summands: [Summand] {
        var summands: [Summand] = [([operands[0]], false)]
        for (operation, operand) in zip(operations, operands.dropFirst()) {
            if !operation.bindsTightly { summands.append(([], false)) }
            summands[summands.count - 1].operands.append(operand)
            if operation == .divide { summands[summands.count - 1].divides = true }
        }
        return summands
    }

    func value(in scope: Scope) throws -> Operand {
        let fields = try operands.map { try scope.value(of: $0).field() }
        let amounts = try fields.map(Self.amount)
        if let nothing = fields.first(where: \.isBeforeFirst) { return .field(nothing) }
        if let gap = amounts.firstIndex(where: { $0 == nil }) {
            var empty = (fields.first(where: \.hasEmptiedFormula) ?? fields[gap]).holding(.null)
            empty.hasEmptiedFormula = empty.hasEmptiedFormula || zip(amounts, areConstant).contains { $0 != nil && !$1 }
            return .field(empty)
        }
        let values: [Side] = zip(fields, amounts.compactMap { $0 }).map { ($0, $1) }
        var next = 0
        func product() throws -> Side {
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
        return .field(result.field)
    }

    private static func amount(of field: Field) throws -> Amount? {
        if case .time(let stated)? = field.value.meaning, stated.day != nil { return try field.day().map(Amount.date) }
        do { return try field.hasEmptiedFormula ? nil : field.amount().map(Amount.number) } catch {
            let written = try field.text().flatMap { WrittenDate($0, locale: field.conventions.options.wordLocale) }
            guard written?.year != nil, field.value.meaning == nil else { throw error }
            return try field.day().map(Amount.date)
        }
    }

    private static func apply(_ operation: Operation, _ left: Side, _ right: Side) throws -> Side {
        let place = left.field.line == nil ? right.field : left.field
        switch (operation, left.amount, right.amount) {
        case (_, .number(let first), .number(let second)):
            let (field, result) = try calculate(operation, (left.field, first), (right.field, second))
            return (field, .number(result))
        case (.subtract, .date, .date):
            let days = try left.field.days(since: right.field)
            return (place.holding(.computed(days)), .number(days))
        case (.add, .date(let date), .number(let span)), (.add, .number(let span), .date(let date)),
            (.subtract, .date(let date), .number(let span)):
            guard let seconds = span.seconds else {
                throw place.fault("\(span.plainText.quoted) is no number of days, so a date cannot be moved by it")
            }
            let moved = try place.holding(
                wallClock: date.wallClock + (operation == .add ? seconds : -seconds), hasTime: date.seconds != nil,
                offset: date.offset)
            return (moved, .date(try moved.statedTime() ?? date))
        case (.add, .date, .date):
            throw place.fault("a date cannot be added to a date; add days to one, or subtract one from the other")
        case (.subtract, .number, .date): throw place.fault("a date cannot be subtracted from a number")
        default:
            throw place.fault("a date cannot be multiplied or divided; subtract another from it first, in brackets")
        }
    }

    private static func calculate(_ operation: Operation, _ left: (Field, Quantity), _ right: (Field, Quantity)) throws
        -> (Field, Quantity)
    {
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
