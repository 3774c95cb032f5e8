/// Reads comparisons joined by `and`, which binds tighter, and `or`.
extension ExpressionParser {
    private static let relations: [String] = ["==", "!=", "<=", ">=", "<>", "<", ">", "="]

    /// A test that must depend on the data.
    mutating func filter() throws(Diagnostic) -> Test {
        let outer = keywords
        defer { keywords = outer }
        keywords = ["and", "or"]
        let start = rest
        return try checked(test(), at: start)
    }

    mutating func test() throws(Diagnostic) -> Test {
        try joined(by: "or", into: Test.any) { parser throws(Diagnostic) in
            try parser.joined(by: "and", into: Test.all) { parser throws(Diagnostic) in try parser.comparison() }
        }
    }

    private mutating func joined(
        by word: String, into join: ([Test]) -> Test, read: (inout ExpressionParser) throws(Diagnostic) -> Test
    ) throws(Diagnostic) -> Test {
        var parts: [(test: Test, start: Substring)] = []
        repeat {
            let start = rest
            parts.append((try read(&self), start))
        } while take(word: word)
        return parts.count == 1
            ? parts[0].test : join(try parts.map { part throws(Diagnostic) in try checked(part.test, at: part.start) })
    }

    private mutating func comparison() throws(Diagnostic) -> Test {
        if take(word: "not") || take("!") {
            let start = rest
            return .not(try checked(nested { parser throws(Diagnostic) in try parser.comparison() }, at: start))
        }
        let start = rest
        let left = try expression()
        let leftText = start[..<rest.startIndex].trimmed
        guard let relation = Self.relations.first(where: { take($0) }) else {
            if case .test(let inner) = left { return inner }
            return .alone(left)
        }
        let middle = rest
        let comparison = Comparison(left: left, relation: relation == "<>" ? "!=" : relation, right: try expression())
        if isStrict, leftText == middle[..<rest.startIndex].trimmed {
            throw fault(Comparison.sameSides.message, at: start)
        }
        if isStrict, Test.comparison(comparison).uses.allSatisfy(\.isOptional) {
            throw fault("no field is compared; a column named by a number is written as ['2025']", at: start)
        }
        return .comparison(comparison)
    }

    private func checked(_ test: Test, at start: Substring) throws(Diagnostic) -> Test {
        guard case .alone(let term) = test, term.uses.isEmpty else { return test }
        throw fault("a value alone is no test; compare each time, as in type == 'a' or type == 'b'", at: start)
    }
}
