/// `sum(list, x)` and the other totals.
final class Aggregate: Sendable {
    enum Kind: String, CaseIterable { case sum, average, min, max, count, countDistinct, median }

    private let kind: Kind
    private let list: Term
    /// What is taken from each item or, for `count`, its test.
    private let argument: Term?
    private let argumentUses: [NameUse]

    init(kind: Kind, list: Term, argument: Term?) {
        self.kind = kind
        self.list = list
        self.argument = argument
        argumentUses = argument?.uses ?? []
    }

    var isAdditive: Bool { kind == .sum || kind == .count || kind == .countDistinct }

    var uses: [NameUse] { list.uses + argumentUses.ofItems }

    /// What it takes from each of a group's rows, unless it only counts.
    var amountOfOwnRows: Term? {
        list.pathNames.last == RowGroup.rowsName && kind != .count && kind != .countDistinct ? argument : nil
    }

    /// Those of its first item's amount. Items in several currencies are refused as they are added.
    func currencies(in scope: Scope) throws -> [StatedCurrency]? {
        guard let argument, kind != .count, kind != .countDistinct else { return nil }
        let pass = RowPass(try scope.rows(of: scope.listed(list)), in: scope)
        return pass.list.count == 0 ? nil : try pass.scope(at: 0).currencies(of: argument)
    }

    func value(in scope: Scope) throws -> Operand {
        let source = try scope.listed(list)
        if case .field(let field) = source, !isList(field) { return try value(ofOne: field, in: scope) }
        let pass = RowPass(try scope.rows(of: source), in: scope)
        if kind != .count || argument == nil { pass.noteOwnTotal() }
        return try pass.remembering(self, uses: argumentUses) { pass in
            guard kind != .count else {
                var count = pass.list.count
                if case .test(let test) = argument { count = try pass.positions(where: test).count }
                return scope.operand(.computed(Quantity(number: ExactNumber(count))))
            }
            guard argument != nil || pass.list.count == 0 || pass.list.isPlain else { throw misuse }
            if let argument, kind == .sum || kind == .average {
                try pass.checkIsOfItems(FieldExpression(term: argument), scope: pass.scope(at:))
            }
            guard kind != .countDistinct else {
                let groups = try RowOrder(argument ?? .name("item")).groups(in: pass)
                return scope.operand(.computed(Quantity(number: ExactNumber(groups.count { !$0.key.isEmpty }))))
            }
            let values = try pass.visiting(argument ?? .name("item"))
            if let argument, var currencies = try CurrencyColumn(of: FieldExpression(term: argument), in: pass) {
                for row in 0..<values.count where try values.field(at: row).form == .number {
                    try currencies.admit(values.field(at: row), at: row)
                }
            }
            guard kind != .median else { return .field(try Self.median(of: values, in: scope)) }
            var tally = Tally(Tally.Kind(rawValue: kind.rawValue) ?? .sum)
            for row in 0..<values.count { try tally.add(values.field(at: row)) }
            return .field(tally.result(in: scope))
        }
    }

    /// The middle value, or the average of the two.
    private static func median(of values: RowValues, in scope: Scope) throws -> Field {
        var all = Tally(.sum)
        var amounts: [(number: ExactNumber, field: Field)] = []
        for row in 0..<values.count {
            let (field, before) = (try values.field(at: row), all.count)
            try all.add(field)
            if all.count > before, let number = try field.amount()?.number { amounts.append((number, field)) }
        }
        guard !amounts.isEmpty else { return scope.field(.null) }
        amounts.sort { $0.number < $1.number }
        var middle = Tally(.average)
        for place in (amounts.count - 1) / 2...amounts.count / 2 { try middle.add(amounts[place].field) }
        return middle.result(in: scope)
    }

    /// A cell is a list only where its items are asked for. Otherwise `sum(amount)` would pass for a column's total.
    private func isList(_ field: Field) -> Bool {
        switch field.value {
        case .list, .object, .null, .derived: true
        case .text, .number, .cell, .computed:
            field.isEmpty && argument != nil || (kind == .count || kind == .countDistinct) && argument == nil
                || argumentUses.contains { $0.name == "item" }
        }
    }

    /// `max(delay, 0)` is the greater of two values.
    private func value(ofOne field: Field, in scope: Scope) throws -> Operand {
        guard let argument, kind == .min || kind == .max else { throw misuse }
        var tally = Tally(kind == .min ? .min : .max)
        for value in [field, try scope.value(of: argument).field()] {
            guard value.form != .nothing else { return .field(value.holding(.null)) }
            try tally.add(value)
        }
        return .field(tally.result(in: scope))
    }

    private var misuse: Diagnostic {
        let example = kind == .count ? "delay > 15" : "amount"
        return Diagnostic(
            .template, "\(kind.rawValue) takes a list and then a field, as in \(kind.rawValue)(records, \(example))")
    }
}
