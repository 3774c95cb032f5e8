/// A currency that the data names, with a cell that is in it.
package typealias StatedCurrency = (sign: String, cell: Field)

extension Scope {
    private static let deepestField: Int = 8

    /// Throws if a formatter would give an amount another currency than the one that its header or its row names.
    func checkCurrency(of term: Term, shownBy formatters: [FieldFormatter]) throws {
        guard let code = formatters.lazy.compactMap(\.fixedCurrency).first, globals.namesCurrencies.value,
            let stated = (try? currencies(of: term))?.first(where: { !Currency.agree(code, $0.sign) })
        else { return }
        throw stated.cell.fault(
            "is in \(stated.sign), and cannot be shown as \(code); give the formatter the data's own currency")
    }

    /// What a `<Let>` of this expression passes on. A mistake in it is left for its value to report.
    package func currencies(namedBy expression: FieldExpression) -> [StatedCurrency]? {
        guard globals.namesCurrencies.value, let found = try? currencies(of: expression.term), !found.isEmpty else {
            return nil
        }
        var signs: Set<String> = []
        return found.filter { signs.insert($0.sign).inserted }
    }

    /// Those of the cells that a term is computed from. It is `nil` where a factor or a look-up may have converted them.
    /// In a computed field's formula, `owner` is the record whose field it is, and `depth` counts the fields gone through.
    func currencies(of term: Term, owner: Term? = nil, depth: Int = 0) throws -> [StatedCurrency]? {
        func inner(_ term: Term) throws -> [StatedCurrency]? { try currencies(of: term, owner: owner, depth: depth) }
        switch term {
        case .name(let name):
            if depth == 0, let definition = definition(named: name) { return definition.currencies }
            return try currencies(ofColumn: name, owner: owner, depth: depth)
        case .member(let base, let name) where owner == nil:
            return try currencies(ofColumn: name, owner: base, depth: depth)
        case .negated(let base), .magnitude(let base), .rounded(let base, _): return try inner(base)
        case .formatted(let base, let formatters) where formatters.hasDefault: return try inner(base)
        case .signed(let name): return try inner(name.formula)
        case .choice(let test, let first, let second) where owner == nil:
            return try inner(test.holds(in: self) ? first : second)
        case .aggregate(let aggregate) where owner == nil: return try aggregate.currencies(in: self)
        case .formula(let formula):
            // One summand of a known currency settles that of the sum.
            let summands = try formula.summands.map { try currencies(ofProduct: $0, each: inner) }
            let known = summands.flatMap { $0 ?? [] }
            return known.isEmpty && summands.contains { $0 == nil } ? nil : known
        default: return nil
        }
    }

    private func currencies(ofProduct product: Formula.Summand, each: (Term) throws -> [StatedCurrency]?) throws
        -> [StatedCurrency]?
    {
        if product.operands.allSatisfy(\.uses.isEmpty) { return [] }
        let found = try product.operands.compactMap { $0.uses.isEmpty ? nil : try each($0) }
        return found.count == product.operands.count && !product.divides ? found.flatMap { $0 } : nil
    }

    /// The `<Let>` that a name means here, if it means one.
    private func definition(named name: String) -> Source? {
        let frame = frames.first { frame in
            frame.name == name || frame.list.map { $0.hasField(name) && !prefersDefinition(name, to: $0) } == true
        }
        return if case .definition(let source)? = frame?.origin { source } else { nil }
    }

    private func currencies(ofColumn name: String, owner: Term?, depth: Int) throws -> [StatedCurrency]? {
        func read(_ name: String) -> Term { owner.map { .member($0, name) } ?? .name(name) }
        guard let first = globals.sample.first, !CurrencyColumn.mayConvert(name.fieldKey) else { return nil }
        let (cell, key) = (try value(of: read(name)).field(), first.conventions.column(for: name).fieldKey)
        if let formula = globals.formulas[key] {
            try sharedWork.visit(1)
            guard depth < Self.deepestField, cell.conventions === first.conventions else { return nil }
            return try currencies(of: formula, owner: owner, depth: depth + 1)
        }
        guard cell.line != nil, cell.conventions === first.conventions,
            let column = first.fieldNames.first(where: { $0.fieldKey == key }), cell.path.fieldKey.hasSuffix(key)
        else { return nil }
        if let sign = Currency.sign(inHeader: column) { return [(sign, cell)] }
        guard let codes = CurrencyColumn.name(for: column, among: first.fieldNames),
            let code = try value(of: read(codes)).text().uppercased() as String?, Currency.isCode(code)
        else { return [] }
        return [(code, cell)]
    }
}

extension Currency {
    /// As in `Price (USD)` and `Price £`.
    static func sign(inHeader header: String) -> String? {
        header.split { " ()[]_".contains($0) }.dropFirst().map(String.init).first {
            $0.contains(where: \.isCurrencySymbol) ? isSign($0) : isCode($0) && header.contains(where: \.isLowercase)
        }
    }
}
