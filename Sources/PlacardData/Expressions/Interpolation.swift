/// Text with expressions in it.
package struct Interpolation: Sendable {
    package enum Piece: Sendable {
        case text(String)
        case expression(FieldExpression)
    }

    package private(set) var pieces: [Piece] = []

    package init(_ text: String) throws(Diagnostic) { try self.init(text, takesRawNames: false) }

    /// With `takesRawNames`, whatever stands between braces is first tried as a field's name, punctuation and all.
    package init(_ text: String, takesRawNames: Bool) throws(Diagnostic) {
        var rest = text[...]
        while let opening = rest.firstRange(of: "{{") {
            if opening.lowerBound > rest.startIndex { pieces.append(.text(String(rest[..<opening.lowerBound]))) }
            let inside = rest[opening.upperBound...]
            var expression: FieldExpression
            let closing = takesRawNames ? inside.firstRange(of: "}}") : nil
            do {
                let opened = rest[opening.lowerBound...]
                (expression, rest) = try ExpressionParser.lenient(inside) { parser throws(Diagnostic) in
                    let term = try parser.expression()
                    guard parser.take("}}") else {
                        throw inside.contains("}}")
                            ? parser.fault("}} is expected\(ExpressionParser.namingAdvice)")
                            : .error(.template, "\(opened.quoted) needs }} after its field")
                    }
                    return (FieldExpression(term: term), parser.rest)
                }
            } catch {
                guard let closing else { throw .wrapping(error) }
                expression = FieldExpression(term: .mistake(.wrapping(error)))
                rest = inside[closing.upperBound...]
            }
            expression.rawName = closing.map { inside[..<$0.lowerBound].trimmed }
            pieces.append(.expression(expression))
        }
        if !rest.isEmpty { pieces.append(.text(String(rest))) }
    }

    package var uses: [NameUse] { expressions.flatMap(\.uses) }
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
    package func value(in scope: Scope) throws -> Operand {
        if pieces.count == 1, case .expression(let expression) = pieces[0] { return try expression.value(in: scope) }
        return scope.operand(.text(try text(in: scope)))
    }
}
