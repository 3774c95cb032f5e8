import PlacardCore

/// What stands between double braces: a path, a literal or a formula, then any formatters.
package struct FieldExpression: Sendable {
    let term: Term
    /// Its own text, where a field of that name wins over any other reading.
    var rawName: String?

    /// Reads an expression, with or without its braces, where a name may have signs and commas in it.
    package init(_ text: String) throws(Diagnostic) {
        term = try ExpressionParser.lenient(text.withoutBraces) { parser throws(Diagnostic) in
            try parser.whole { parser throws(Diagnostic) in try parser.expression() }
        }
    }

    /// Reads an expression in which every sign has its meaning. `columns` may be named as they are, whatever is in them.
    package init(formula text: String, columns: [String] = []) throws(Diagnostic) {
        var parser = ExpressionParser(text.withoutBraces, columns: columns)
        term = try parser.whole { parser throws(Diagnostic) in try parser.expression() }.orColumnOfThatNumber
    }

    /// A field, whatever is in its name.
    package init(column: String) { term = .name(column) }

    init(term: Term) { self.term = term }

    package var uses: [NameUse] { term.uses }

    /// The field's name, if it is no more than that.
    package var column: String? { if case .name(let name) = term { name } else { nil } }

    /// Whether it says what to do with an empty field.
    var hasDefault: Bool {
        if case .formatted(_, let formatters) = term { formatters.contains { $0.kind == .default } } else { false }
    }

    package func value(in scope: Scope) throws -> Operand {
        try rawName.flatMap(scope.existingValue(named:)) ?? scope.value(of: term)
    }

    /// Its value as a list: a table, a group's rows, or the items in a field.
    package func rows(in scope: Scope) throws -> RowList { try scope.rows(of: scope.listed(term)) }
}

extension Term {
    /// A number alone is more likely a column, such as a year's.
    var orColumnOfThatNumber: Term {
        guard case .literal(.number(let text)) = self else { return self }
        let stretch = Formula.Stretch(operands: 0...0, path: .name(text), names: [text])
        return .formula(Formula(operands: [self], operations: [], stretches: [stretch]))
    }
}

extension String {
    var withoutBraces: Substring {
        let text = trimmed
        return text.hasPrefix("{{") && text.hasSuffix("}}") ? text.dropFirst(2).dropLast(2) : text[...]
    }
}
