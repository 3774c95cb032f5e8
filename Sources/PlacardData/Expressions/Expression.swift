import PlacardLayout

/// What stands between double braces: a path or a literal, then any formatters.
package struct FieldExpression: Sendable {
    package indirect enum Term: Sendable {
        case literal(Value)
        case name(String)
        case member(Term, String)
        case lookup(Term, key: Term)

        var rootNames: [String] {
            switch self {
            case .literal: []
            case .name(let name): [name]
            case .member(let base, _): base.rootNames
            case .lookup(let base, let key): base.rootNames + key.rootNames
            }
        }
    }

    let term: Term
    let formatters: [FieldFormatter]

    /// Reads an expression, with or without its braces.
    package init(_ text: String) throws(Diagnostic) {
        var parser = ExpressionParser(text.withoutBraces)
        self = try parser.expression()
        try parser.expectEnd()
    }

    init(term: Term, formatters: [FieldFormatter]) { (self.term, self.formatters) = (term, formatters) }

    /// The names that it needs from its surroundings.
    package var rootNames: [String] { term.rootNames + formatters.flatMap { $0.argument?.rootNames ?? [] } }

    package func value(in scope: Scope) throws -> Datum {
        let source = formatters.contains { $0.kind == .default } ? scope.allowingMissingRecords : scope
        return try formatters.reduce(source.value(of: term)) { value, formatter in
            try formatter.apply(to: value, in: scope)
        }
    }
}

/// Text with expressions in it.
package struct Interpolation: Sendable {
    package enum Piece: Sendable {
        case text(String)
        case expression(FieldExpression)
    }

    package private(set) var pieces: [Piece] = []

    package init(_ text: String) throws(Diagnostic) {
        var rest = text[...]
        while let opening = rest.firstRange(of: "{{") {
            if opening.lowerBound > rest.startIndex { pieces.append(.text(String(rest[..<opening.lowerBound]))) }
            var parser = ExpressionParser(rest[opening.upperBound...])
            pieces.append(.expression(try parser.expression()))
            guard parser.take("}}") else {
                throw .error(
                    .template,
                    "\(rest[opening.lowerBound...].quoted) needs }} after its field\(ExpressionParser.namingAdvice)")
            }
            rest = parser.rest
        }
        if !rest.isEmpty { pieces.append(.text(String(rest))) }
    }

    package var rootNames: [String] { expressions.flatMap(\.rootNames) }
    package var isLiteral: Bool { expressions.isEmpty }

    private var expressions: [FieldExpression] {
        pieces.compactMap { if case .expression(let expression) = $0 { expression } else { nil } }
    }

    package func text(in scope: Scope) throws -> String {
        var result = ""
        for piece in pieces {
            switch piece {
            case .text(let text): result += text
            case .expression(let expression): result += try expression.value(in: scope).text()
            }
            guard result.utf8.count <= Limits.recordBytes else {
                throw Diagnostic.error(.limit, "this text has more than \(Limits.recordBytes >> 20) MB")
            }
        }
        return result
    }

    /// An expression that stands alone keeps its list or its object.
    package func value(in scope: Scope) throws -> Datum {
        if pieces.count == 1, case .expression(let expression) = pieces[0] { return try expression.value(in: scope) }
        return scope.datum(.text(try text(in: scope)))
    }
}

extension String {
    var withoutBraces: Substring {
        let text = trimmed
        return text.hasPrefix("{{") && text.hasSuffix("}}") ? text.dropFirst(2).dropLast(2) : text[...]
    }
}
