/// What stands between double braces: a path or a literal, then any formatters.
package struct FieldExpression: Sendable {
    package indirect enum Term: Sendable {
        case literal(Value)
        case name(String)
        case member(Term, String)
        case lookup(Term, key: Term)
        /// What could not be read. It is thrown only if no field has that very name.
        case mistake(Diagnostic)

        var rootNames: [String] {
            switch self {
            case .literal, .mistake: []
            case .name(let name): [name]
            case .member(let base, _): base.rootNames
            case .lookup(let base, let key): base.rootNames + key.rootNames
            }
        }
    }

    let term: Term
    let formatters: [FieldFormatter]
    /// Its own text, where a field of that name wins over any other reading.
    var rawName: String?

    /// Reads an expression, with or without its braces.
    package init(_ text: String) throws(Diagnostic) {
        var parser = ExpressionParser(text.withoutBraces)
        self = try parser.expression()
        try parser.expectEnd()
    }

    init(term: Term, formatters: [FieldFormatter]) {
        self.term = term
        self.formatters = formatters
    }

    /// The names that it needs from its surroundings.
    package var rootNames: [String] { term.rootNames + formatters.flatMap { $0.argument?.rootNames ?? [] } }

    package func value(in scope: Scope) throws -> Operand {
        if let value = try rawName.flatMap(scope.existingValue(named:)) { return value }
        let source = formatters.contains { $0.kind == .default } ? scope.allowingMissingRecords : scope
        return try formatters.reduce(source.value(of: term)) { value, formatter in
            try formatter.apply(to: value, in: scope)
        }
    }
}

extension String {
    var withoutBraces: Substring {
        let text = trimmed
        return text.hasPrefix("{{") && text.hasSuffix("}}") ? text.dropFirst(2).dropLast(2) : text[...]
    }
}
