/// Reads paths such as `astronauts[member.name].name` and `First Name`, literals and formatters.
struct ExpressionParser {
    static let namingAdvice: String = "; a name with punctuation is written without it, or as ['Price (EUR)']"
    private static let mostSteps: Int = 32

    private(set) var rest: Substring
    private let whole: Substring
    /// Words that end a name, which may otherwise hold spaces.
    private let keywords: [String]
    private var steps: Int = 0

    init(_ text: Substring, keywords: [String] = []) {
        rest = text
        whole = text
        self.keywords = keywords
    }

    mutating func take(_ token: String) -> Bool {
        rest = rest.drop(while: \.isWhitespace)
        guard rest.unicodeScalars.starts(with: token.unicodeScalars) else { return false }
        rest = Substring(rest.unicodeScalars.dropFirst(token.unicodeScalars.count))
        return true
    }

    mutating func expectEnd() throws(Diagnostic) {
        guard rest.allSatisfy(\.isWhitespace) else { throw fault("\(rest.trimmed.quoted) is not expected") }
    }

    mutating func expression() throws(Diagnostic) -> FieldExpression {
        let term = try term()
        var formatters: [FieldFormatter] = []
        while !rest.trimmed.hasPrefix("||"), take("|") {
            rest = rest.drop(while: \.isWhitespace)
            let name = rest.prefix(while: \.isLetter)
            rest = rest[name.endIndex...]
            let isBracketed = !take(":") && take("(")
            let next = rest.first { !$0.isWhitespace } ?? "|"
            let argument = "|})=!<>".contains(next) ? nil : try self.term()
            guard !isBracketed || take(")") else { throw fault("a ) is missing") }
            formatters.append(try FieldFormatter(name: String(name), argument: argument))
        }
        return FieldExpression(term: term, formatters: formatters)
    }

    private mutating func term() throws(Diagnostic) -> FieldExpression.Term {
        try countStep()
        if let text = try quotedText() { return .literal(.text(text)) }
        let number = rest.prefix { $0.isASCII && $0.isNumber || $0 == "." || $0 == "-" }
        var after = ExpressionParser(rest[number.endIndex...], keywords: keywords)
        if Double(number) != nil, after.name().isEmpty {
            rest = rest[number.endIndex...]
            return .literal(.number(String(number)))
        }
        var term = FieldExpression.Term.name(try firstName())
        while true {
            if take(".") {
                term = .member(term, try requiredName())
            } else if take("[") {
                term = .lookup(term, key: try self.term())
                guard take("]") else { throw fault("a ] is missing") }
            } else {
                return term
            }
            try countStep()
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
        guard !name.isEmpty else { throw fault("a field's name is missing" + Self.namingAdvice) }
        return name
    }

    private mutating func name() -> String {
        var name = rest.prefix { !".[]|{}()'\"=!<>&".contains($0) }
        for keyword in keywords { name = name[..<(name.firstRange(of: " \(keyword) ")?.lowerBound ?? name.endIndex)] }
        rest = rest[name.endIndex...]
        return name.trimmed
    }

    private mutating func quotedText() throws(Diagnostic) -> String? {
        guard let quote = ["'", "\""].first(where: { take($0) }) else { return nil }
        let text = Substring(rest.unicodeScalars.prefix { $0 != quote.unicodeScalars.first })
        rest = rest[text.endIndex...]
        guard take(quote) else { throw fault("a closing \(quote) is missing") }
        return String(text)
    }

    private mutating func countStep() throws(Diagnostic) {
        steps += 1
        guard steps <= Self.mostSteps else { throw fault("there are more than \(Self.mostSteps) steps") }
    }

    private func fault(_ message: String) -> Diagnostic {
        .error(
            .template,
            "in \(whole[..<(whole.firstRange(of: "}}")?.lowerBound ?? whole.endIndex)].trimmed.quoted), \(message)")
    }
}
