extension ExpressionParser {
    /// Adds what follows a bar to the formatters before it.
    mutating func addFormatter(to formatters: inout [FieldFormatter]) throws(Diagnostic) {
        skipSpaces()
        let start = rest
        guard let manner = NumberPattern.Manner(rawValue: String(rest.prefix(while: \.isLetter))) else {
            return formatters.append(try formatter())
        }
        rest = rest.dropFirst(manner.rawValue.count)
        guard let writer = formatters.lastIndex(where: \.writesNumbers) else {
            throw fault(
                "\(manner.rawValue) follows number, percent or currency, as in number 0 | \(manner.rawValue)", at: start
            )
        }
        formatters[writer].manners.insert(manner)
    }

    private mutating func formatter() throws(Diagnostic) -> FieldFormatter {
        skipSpaces()
        let start = rest
        let name = String(rest.prefix(while: \.isLetter))
        rest = rest.dropFirst(name.count)
        let isBracketed = !take(":") && take("(")
        var arguments: [Term] = []
        if name == FieldFormatter.Kind.currency.rawValue {
            arguments = try currencyArguments(isBracketed: isBracketed)
        } else if TextEdit.Kind(rawValue: name) != nil {
            while !isAtMark, !isAtKeyword {
                arguments.append(try formula())
                if isBracketed { _ = take(",") }
            }
        } else if name == FieldFormatter.Kind.list.rawValue ? !isAtMark : !isAtMark && !isAtKeyword {
            arguments = [try formula()]
        }
        if isBracketed { try expect(")") }
        do { return try FieldFormatter(name: name, arguments: arguments) } catch {
            throw fault(error.message, at: start)
        }
    }

    private var isAtMark: Bool { "|})=!<>,".contains(next ?? "|") }

    private var isAtKeyword: Bool {
        var ahead = self
        return keywords.contains { ahead.take(word: $0) }
    }

    /// A code or a field, and perhaps a number of decimals.
    private mutating func currencyArguments(isBracketed: Bool) throws(Diagnostic) -> [Term] {
        guard !isAtMark, !isAtKeyword else { return [] }
        let code = try formula()
        if case .name(let words) = code, let last = words.split(separator: " ").dropFirst().last, Int(last) != nil {
            return [.name(words.dropLast(last.count).trimmed), .literal(.number(String(last)))]
        }
        guard isBracketed && take(",") || next?.isNumber == true else { return [code] }
        return [code, try formula()]
    }
}
