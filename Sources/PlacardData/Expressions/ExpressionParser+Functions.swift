import Foundation

/// Reads a function's name and its values.
extension ExpressionParser {
    private static let functions: [String] =
        ["round", "abs", "if", "concat"] + Aggregate.Kind.allCases.map(\.rawValue)
        + DateFunction.allCases.map(\.rawValue)
        + SequenceFunction.Kind.allCases.map(\.rawValue)
    /// What spreadsheets and SQL call the same things.
    private static let synonyms: [String: String] = [
        "avg": "average", "mean": "average", "total": "sum", "iif": "if", "edate": "addMonths", "lag": "previous",
        "cumsum": "running",
        "countunique": "countDistinct",
    ]

    mutating func call() throws(Diagnostic) -> Term? {
        let start = rest
        var inside = self
        let typed = inside.name().lowercased()
        guard !typed.isEmpty, inside.take("(") else { return nil }
        guard let name = Self.functions.first(where: { $0.lowercased() == typed }) else {
            let near = Self.synonyms[typed] ?? typed.nearest(in: Self.functions)
            let advice =
                AbsentFeatures.advice(forFunction: typed) ?? near.map { "; did you mean \($0.quoted)?" }
                ?? Self.namingAdvice
            throw fault("there is no function \(typed.quoted)\(advice)", at: start)
        }
        let outerKeywords = keywords
        self = inside
        defer { keywords = outerKeywords }
        keywords = []
        let term = try name == "if" ? choice() : function(name, of: expression())
        guard next != "," else { throw fault("\(name) has too many values") }
        try expect(")")
        return term
    }

    private mutating func choice() throws(Diagnostic) -> Term {
        let test = try filter()
        guard take(",") else { throw fault("if takes a test and two values, as in if(paid, 0, amount)") }
        return .choice(test, try expression(), otherwise: take(",") ? try expression() : .literal(.null))
    }

    private mutating func function(_ name: String, of first: Term) throws(Diagnostic) -> Term {
        if let kind = Aggregate.Kind(rawValue: name) {
            let second: Term? =
                try !take(",") ? nil : kind == .count ? .test(filter()) : expression().orColumnOfThatNumber
            return .aggregate(Aggregate(kind: kind, list: first, argument: second))
        }
        if let kind = SequenceFunction.Kind(rawValue: name) {
            return .sequence(SequenceFunction(kind, argument: first))
        }
        if let function = DateFunction(rawValue: name) {
            guard function == .addMonths else { return .date(function, first, months: nil) }
            guard take(",") else { throw fault("addMonths takes a date and a number, as in addMonths(date, 1)") }
            return .date(function, first, months: try expression())
        }
        switch name {
        case "round": return .rounded(first, places: take(",") ? try expression() : .literal(.number("0")))
        case "abs": return .magnitude(first)
        default: return try concatenation(after: first)
        }
    }

    private mutating func concatenation(after first: Term) throws(Diagnostic) -> Term {
        var lists = [first]
        while take(",") { lists.append(try expression()) }
        guard lists.count > 1, !lists.contains(where: \.uses.isEmpty) else {
            throw fault(
                "concat joins two lists; to join texts, write them one after the other, as in {{first}} {{last}}")
        }
        return .concatenation(Concatenation(lists))
    }
}
