/// Works out terms.
extension Scope {
    private static let mostPlaces: Int = 100

    func value(of term: Term) throws -> Operand {
        switch term {
        case .literal(let value): operand(value)
        case .mistake(let fault): throw fault
        case .name(let name): try value(named: name)
        case .member(let base, let name): try member(name, of: container(base))
        case .lookup(let base, let key): try element(of: base, at: value(of: key).field())
        case .formatted(let base, let formatters): try formatters.apply(to: base, in: self)
        case .formula(let formula): try formula.value(in: self)
        case .negated(let base): try changing(base) { $0.number = $0.number.negated }
        case .magnitude(let base): try changing(base) { $0.number = $0.number.magnitude }
        case .rounded(let base, let places): try rounding(base, to: value(of: places).field())
        case .aggregate(let aggregate): try aggregate.value(in: self)
        case .choice(let test, let first, let second): try value(of: test.holds(in: self) ? first : second)
        case .date(let function, let base, let months): try date(function, of: base, months: months)
        case .sequence(let function): try function.value(in: self)
        case .concatenation(let lists): try lists.value(in: self)
        case .test(let test): operand(.text(try test.holds(in: self) ? "true" : "false"))
        case .signed(let name): try name.value(in: self)
        }
    }

    /// A term where a list is wanted, before it is made one.
    func listed(_ term: Term) throws -> Operand {
        var scope = self
        scope.wantsList = true
        return try scope.value(of: term)
    }

    func rows(of operand: Operand) throws(Diagnostic) -> RowList {
        switch operand {
        case .table(let list): list
        case .group(let group): group.rows
        case .field(let field): try sharedWork.list(of: field)
        }
    }

    func container(_ term: Term) throws -> Operand {
        if case .name(let name) = term, let given = givenValue(named: name) { return given }
        return try value(of: term)
    }

    /// A second table is entered by id. So are other records, if the key is text or a cell; a number is a position.
    private func element(of term: Term, at key: Field) throws -> Operand {
        let base = try container(term)
        if case .table(let table) = base {
            let isSecondTable = globals.values.values.contains {
                if case .table(let other) = $0 { other === table } else { false }
            }
            let isPosition =
                switch key.value {
                case .computed: true
                case .number: key.line == nil
                default: false
                }
            guard table.records.isEmpty && table.count > 0 || isPosition && !isSecondTable else {
                return try table.record(key, mayBeMissing: isGuarded)
            }
            let position = try key.wholeNumber() ?? -1
            return (0..<table.count).contains(position) ? try table.item(at: position) : operand(.null)
        }
        guard !base.hasMembers else { return try member(key.text() ?? "", of: base) }
        let items = try base.field().list()
        let position = try key.wholeNumber() ?? -1
        return items.indices.contains(position) ? .field(items[position]) : operand(.null)
    }

    /// A group's days differ, but perhaps not the month that they lie in.
    private func date(_ function: DateFunction, of term: Term, months: Term?) throws -> Operand {
        var lenient = self
        lenient.takesFirstRow = takesFirstRow || !term.pathNames.isEmpty
        var field = try lenient.value(of: term).field()
        let count = try months.map { try value(of: $0).field() }
        let rivals = takesFirstRow ? [] : field.rivals
        field.rivals = []
        let result = try function.value(of: field, months: count, locale: locale)
        for rival in rivals where try function.value(of: rival, months: count, locale: locale).text() != result.text() {
            throw field.disagreement(with: rival)
        }
        return .field(result)
    }

    private func changing(_ term: Term, _ change: (inout Quantity) -> Void) throws -> Operand {
        let field = try value(of: term).field()
        guard !field.isEmpty, var quantity = try field.amount() else { return .field(field.holding(.null)) }
        change(&quantity)
        return .field(field.holding(.computed(quantity)))
    }

    private func rounding(_ term: Term, to count: Field) throws -> Operand {
        guard let places = try count.wholeNumber(), (-Self.mostPlaces...Self.mostPlaces).contains(places) else {
            throw count.fault("round takes a number of decimals from -\(Self.mostPlaces) to \(Self.mostPlaces)")
        }
        return try changing(term) { quantity in
            let tens = min(0, places)
            quantity.shownPlaces = nil
            quantity.isRounded = true
            quantity.number = quantity.number.shifted(by: tens).rounded(places: places - tens).shifted(by: -tens)
        }
    }

}
