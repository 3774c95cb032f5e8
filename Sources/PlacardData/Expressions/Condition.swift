/// A test, as `If` and `where` take it.
package struct Condition: Sendable {
    package let text: String
    let test: Test
    private var isGuard: Bool = false

    /// Reads the test of an `If`, whose fields may be absent. Text that is none may still be a name, as `C++` is.
    package init(_ text: String) throws(Diagnostic) {
        self.text = text
        let bare = try Self.bare(text)
        var parser = ExpressionParser(bare)
        parser.isStrict = false
        isGuard = true
        do { test = try parser.whole { parser throws(Diagnostic) in try parser.filter() } } catch {
            test = .alone(try ExpressionParser.name(in: bare, despite: error))
        }
    }

    /// Reads a test of rows. `columns` may be named as they are, whatever is in them.
    package init(filter text: String, columns: [String] = []) throws(Diagnostic) {
        self.text = text
        var parser = ExpressionParser(try Self.bare(text), columns: columns)
        test = try parser.whole { parser throws(Diagnostic) in try parser.filter() }
    }

    package var uses: [NameUse] { isGuard ? test.uses.guarded : test.uses }

    /// A number that it compares with, such as `1.000`, whose point some would take to group thousands.
    package var ambiguousNumber: String? {
        test.comparisons.flatMap { [$0.left, $0.right] }.lazy.compactMap { term in
            if case .literal(.number(let text)) = term, WrittenNumber(text)?.ambiguousMark != nil { text } else { nil }
        }.first
    }

    package func holds(in scope: Scope) throws -> Bool {
        var scope = scope
        scope.isGuarded = isGuard
        return try test.holds(in: scope)
    }

    private static func bare(_ text: String) throws(Diagnostic) -> Substring {
        guard !text.withoutBraces.contains("{{"), !text.withoutBraces.contains("}}") else {
            throw Diagnostic(.template, "a test names its fields without braces, as in type == 'Speaker'")
        }
        return text.withoutBraces
    }
}

indirect enum Test: Sendable {
    case alone(Term)
    case comparison(Comparison)
    case not(Test)
    case all([Test])
    case any([Test])

    var uses: [NameUse] {
        switch self {
        case .alone(let term): term.uses
        case .comparison(let comparison): comparison.leftUses + comparison.rightUses
        case .not(let test): test.uses
        case .all(let tests), .any(let tests): tests.flatMap(\.uses)
        }
    }

    var comparisons: [Comparison] {
        switch self {
        case .alone: []
        case .comparison(let comparison): [comparison]
        case .not(let test): test.comparisons
        case .all(let tests), .any(let tests): tests.flatMap(\.comparisons)
        }
    }

    func holds(in scope: Scope) throws -> Bool {
        switch self {
        case .alone(let term):
            switch try scope.guarded.value(of: term) {
            case .field(let field): try field.holdsAlone()
            case .table(let list): list.count > 0
            case .group: true
            }
        case .comparison(let comparison): try comparison.holds(in: scope)
        case .not(let test): try !test.holds(in: scope)
        case .all(let tests): try tests.allSatisfy { try $0.holds(in: scope) }
        case .any(let tests): try tests.contains { try $0.holds(in: scope) }
        }
    }
}

/// A class, so that a list can keep an index for it.
final class Comparison: Sendable {
    static let sameSides: Diagnostic = Diagnostic(
        .template,
        "both sides are the item's own field; give the outer value another name with <Let>, or reach it through its loop's name"
    )
    let left: Term
    let right: Term
    let leftUses: [NameUse]
    let rightUses: [NameUse]
    private let relation: String

    init(left: Term, relation: String, right: Term) {
        self.left = left
        self.relation = relation
        self.right = right
        leftUses = left.uses
        rightUses = right.uses
    }

    var asksForEqual: Bool { relation == "==" || relation == "=" }

    func holds(in scope: Scope) throws -> Bool {
        let sides = (try scope.value(of: left).field(), try scope.value(of: right).field())
        let first = sides.0.readLike(sides.1)
        let second = sides.1.readLike(sides.0)
        let isEquality = asksForEqual || relation == "!="
        if !isEquality, case .literal(.number(let text)) = right, Double(text) ?? 0 > 1,
            let cell = first.value.typedText, !first.isLiteralNumber, cell.utf8.last == UInt8(ascii: "%"),
            try first.quantity()?.unit == .percent
        {
            throw Diagnostic(
                .template, "\(cell.quoted) is compared with \(text), which is a hundred times \(text)%; write the sign")
        }
        guard let order = try first.order(against: second, isEquality: isEquality) else {
            return relation == "!="
        }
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

extension Field {
    fileprivate var isLiteralNumber: Bool { if case .number = value { true } else { false } }

    /// A date that comes from no file has its day and its month in the order of the column that it is compared with.
    fileprivate func readLike(_ other: Field) -> Field {
        guard line == nil, other.line != nil, case .text(let text) = value, text.utf8.count <= 10,
            WrittenDate(text, locale: conventions.options.wordLocale)?.dependsOnOrder == true,
            (try? statedTime()) == nil
        else { return self }
        return other.holding(value)
    }
}
