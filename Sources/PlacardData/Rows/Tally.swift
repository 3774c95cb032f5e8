/// A sum, an average, an extreme or a count, as values are added to it. Empty values do not count.
package struct Tally: Sendable {
    package enum Kind: String, CaseIterable, Sendable { case sum, average, min, max, count }

    private let kind: Kind
    private(set) var count: Int = 0
    private var sum: Quantity = Quantity(number: .zero)
    private var extreme: Field?
    private var countedRanges: Set<ClosedRange<Int>> = []
    /// The first value that is not zero, which all others must be like.
    private var model: (quantity: Quantity, field: Field)?

    package init(_ kind: Kind) { self.kind = kind }

    package var isEmpty: Bool { count == 0 }

    package mutating func add(_ field: Field) throws {
        guard !field.isEmpty || field.hasEmptiedFormula && kind != .count else { return }

        guard kind != .count else {
            count += 1
            return
        }
        if kind == .sum || kind == .average || field.unformatted.form != .date {
            guard let quantity = try field.amount(),
                quantity.mergedRows.map({ countedRanges.insert($0).inserted }) ?? true
            else { return }
            let isFirstAmount = model == nil && quantity.number != .zero
            try checkUnit(of: quantity, in: field)
            var unit = sum.unit(beside: quantity)
            // A zero does not decide whether a sum is a percentage.
            if isFirstAmount || quantity.number == .zero, let model,
                (unit == .percent) != (model.quantity.unit == .percent)
            {
                unit = model.quantity.unit
            }
            sum = Quantity(
                number: sum.number.applying(.add, quantity.number), unit: unit,
                shownPlaces: sum.shownPlaces(of: .add, quantity))
            _ = try field.holding(result: sum)
        }
        count += 1
        guard kind == .min || kind == .max else { return }
        let order = try extreme.flatMap { try field.unformatted.order(against: $0.unformatted, isEquality: false) }
        if order.map({ kind == .min ? $0 < 0 : $0 > 0 }) ?? true { extreme = field }
    }

    /// The sum of none is 0, and the others are empty.
    package func result(in scope: Scope) -> Field {
        switch kind {
        case .count: scope.field(.computed(Quantity(number: ExactNumber(count))))
        case .sum: scope.field(.computed(sum))
        case .average where count > 0:
            scope.field(
                .computed(
                    Quantity(
                        number: sum.number.applying(.divide, ExactNumber(count)), unit: sum.unit,
                        shownPlaces: sum.shownPlaces.map { max(sum.unit == .percent ? 4 : 2, $0) })))
        case .average, .min, .max: extreme ?? scope.field(.null)
        }
    }

    private mutating func checkUnit(of quantity: Quantity, in field: Field) throws {
        if let conflict = quantity.conflict(with: sum) {
            throw field.fault(
                conflict + (quantity.currencySign == nil ? "" : "; choose one with where, or total them in a Table"))
        }
        guard quantity.number != .zero else { return }
        guard let model else {
            self.model = (quantity, field)
            return
        }
        if (quantity.unit == .percent) != (model.quantity.unit == .percent) {
            throw field.fault(
                "\(try field.flattenedText().quoted) cannot be counted with \(try model.field.flattenedText().quoted), since only one is a percentage"
            )
        }
    }
}

extension RowPass {
    /// An error if the file's own total may be among rows that are about to be totalled.
    package func noteOwnTotal() {
        if let fault = list.ownTotalFault { scope.notes.add(fault, oncePer: fault.description) }
    }

    /// Throws for a total of a field that is the same for all the items, because it is their record's.
    package func checkIsOfItems(_ expression: FieldExpression, scope: (Int) throws -> Scope) throws {
        guard let name = expression.column, list.count > 0, !list.isPlain, try scope(0).takesFromRecord(name) else {
            return
        }
        throw Diagnostic(
            .template,
            "\(name.quoted) is the record's own field, and none of these items has it, so it would be counted once for each"
        )
    }
}
