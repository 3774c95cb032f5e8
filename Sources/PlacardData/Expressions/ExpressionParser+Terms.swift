import Foundation

/// Reads formulas, literals, and paths such as `astronauts[member.name].name` and `First Name`.
extension ExpressionParser {

    mutating func expression() throws(Diagnostic) -> Term {
        try formatting(formula())
    }

    /// Reads the formatters that follow a term.
    mutating func formatting(_ term: Term) throws(Diagnostic) -> Term {
        var formatters: [FieldFormatter] = []
        while !rest.trimmed.hasPrefix("||"), take("|") { try addFormatter(to: &formatters) }
        return formatters.isEmpty ? term : .formatted(term, formatters)
    }

    mutating func formula() throws(Diagnostic) -> Term {
        skipSpaces()
        let start = rest
        var operands = if let date = bareDate() { [date] } else { [try operand()] }
        var operations: [Operation] = []
        let first = start[..<rest.startIndex]
        while let operation = next.flatMap(Operation.init), take(String(operation.rawValue)) {
            operations.append(operation)
            operands.append(try operand())
        }
        let source = start[..<rest.startIndex]
        guard !operations.isEmpty else {
            let isSigned =
                switch operands[0] {
                case .literal: source.dropFirst().contains(where: "-/:%".contains)
                case .negated: true
                default: false
                }
            guard isSigned else { return operands[0] }
            return SignedName(source, formula: operands[0]).map(Term.signed) ?? operands[0]
        }
        let formula = Term.formula(Formula(operands: operands, operations: operations))
        // In `crew[0].first-name`, the name starts after the brackets.
        if case .member(let base, _) = operands[0], let point = first.lastIndex(of: ".") {
            return SignedName(source[point...].dropFirst(), after: base, formula: formula).map(Term.signed) ?? formula
        }
        return SignedName(source, formula: formula).map(Term.signed) ?? formula
    }

    private mutating func operand() throws(Diagnostic) -> Term {
        try nested { parser throws(Diagnostic) in
            parser.skipSpaces()
            if let column = parser.column() { return .name(column) }
            if let day = parser.isoDay() { return day }
            if let literal = try parser.literal() { return literal }
            if parser.take("-") { return .negated(try parser.operand()) }
            if let call = try parser.call() { return call }
            guard parser.take("(") else { return try parser.path() }
            let test = try parser.test()
            try parser.expect(")")
            if case .alone(let term) = test { return term }
            return .test(test)
        }
    }

    private mutating func literal() throws(Diagnostic) -> Term? {
        if let text = try quotedText() { return .literal(.text(text)) }
        let digits = rest.dropFirst(rest.first == "-" ? 1 : 0).prefix { $0.isASCII && $0.isNumber || $0 == "." }
        let number = String(rest[..<digits.endIndex])
        var after = self
        after.rest = rest[digits.endIndex...]
        let isPercentage = after.take("%")
        guard Double(number) != nil, after.name().isEmpty else { return nil }
        rest = after.rest
        return .literal(.number(isPercentage ? number + "%" : number))
    }

    /// The one form of a date that may stand inside a formula.
    private mutating func isoDay() -> Term? {
        let text = String(rest.prefix(10))
        guard text.first?.isNumber == true, rest.dropFirst(10).first.map({ $0.isLetter || $0.isNumber }) != true,
            StatedTime(isoDay: text) != nil
        else { return nil }
        rest = rest.dropFirst(10)
        return .literal(.text(text))
    }

    /// `2025-12-31` is no subtraction.
    private mutating func bareDate() -> Term? {
        let date = String(rest.prefix { $0.isASCII && $0.isNumber || "-/.:T".contains($0) })
        guard date.first?.isNumber == true, Double(date) == nil else { return nil }
        var after = self
        after.rest = rest.dropFirst(date.count)
        guard after.name().isEmpty, after.next.flatMap(Operation.init) == nil,
            [date, date + "-01"].contains(where: {
                StatedTime.parts(of: $0, locale: ReadingOptions().wordLocale) != nil
            }),
            date.count >= 7 || date.contains(":")
        else { return nil }
        rest = after.rest
        return .literal(.text(date))
    }

    private mutating func path() throws(Diagnostic) -> Term {
        var term = Term.name(try firstName())
        while true {
            if take(".") {
                term = .member(term, try requiredName())
            } else if take("[") {
                term = .lookup(term, key: try formula())
                try expect("]")
            } else {
                return term
            }
            try descend()
        }
    }

    /// `['Price (EUR)']` reaches a column whose name could not be written bare.
    private mutating func firstName() throws(Diagnostic) -> String {
        guard take("[") else { return try requiredName() }
        guard let name = try quotedText(), take("]") else {
            throw fault("a name in brackets needs quotes, as in ['Price (EUR)']")
        }
        return name
    }

    private mutating func requiredName() throws(Diagnostic) -> String {
        let name = name()
        guard !name.isEmpty else {
            throw fault("a field's name is missing" + (next ?? "}" == "}" ? "" : Self.namingAdvice))
        }
        return name
    }

}
