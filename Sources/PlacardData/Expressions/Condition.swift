import Foundation

/// A test: comparisons joined by `and`, which binds tighter, and `or`.
package struct Condition: Sendable {
    private struct Comparison {
        let isNegated: Bool
        let left: FieldExpression
        let right: (relation: String, expression: FieldExpression)?
    }

    private static let relations: [String] = ["==", "!=", "<=", ">=", "<", ">", "="]

    private var alternatives: [[Comparison]] = []

    package init(_ text: String) throws(Diagnostic) {
        guard !text.withoutBraces.contains("{{"), !text.withoutBraces.contains("}}") else {
            throw .error(.template, "a test names its fields without braces, as in type == 'Speaker'")
        }
        var parser = ExpressionParser(text.withoutBraces, keywords: ["and", "or"])
        repeat {
            var comparisons: [Comparison] = []
            repeat {
                let isNegated = parser.take("not ") || parser.take("!")
                let left = try parser.expression()
                let relation = Self.relations.first { parser.take($0) }
                let right = relation == nil ? nil : try parser.expression()
                guard right != nil || !left.rootNames.isEmpty else {
                    throw .error(
                        .template, "a value alone is no test; compare each time, as in type == 'a' or type == 'b'")
                }
                comparisons.append(
                    Comparison(isNegated: isNegated, left: left, right: right.map { (relation ?? "", $0) }))
            } while parser.take("and ")
            alternatives.append(comparisons)
        } while parser.take("or ")
        try parser.expectEnd()
    }

    package var rootNames: [String] {
        alternatives.joined().flatMap { $0.left.rootNames + ($0.right?.expression.rootNames ?? []) }
    }

    package func holds(in scope: Scope) throws -> Bool {
        try alternatives.contains { try $0.allSatisfy { try holds($0, in: scope) != $0.isNegated } }
    }

    private func holds(_ comparison: Comparison, in scope: Scope) throws -> Bool {
        let value = try comparison.left.value(in: comparison.right == nil ? scope.allowingMissingRecords : scope)
        guard let (relation, expression) = comparison.right else {
            guard case .field(let field) = value else { return try !value.items().isEmpty }
            return try field.holdsAlone()
        }
        let left = try value.field()
        let right = try expression.value(in: scope).field()
        let isEquality = !relation.hasPrefix("<") && !relation.hasPrefix(">")
        guard let order = try left.order(against: right, isEquality: isEquality) else { return relation == "!=" }
        return switch relation {
        case "<": order < 0
        case "<=": order <= 0
        case ">": order > 0
        case ">=": order >= 0
        case "!=": order != 0
        default: order == 0
        }
    }

}
