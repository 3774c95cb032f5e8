/// A whole expression that may be one name with signs in it, as `km/h` may. The record in hand decides.
struct SignedName: Sendable {
    /// The expression as a path, whose last name has the signs.
    let path: Term
    /// The expression as the grammar reads it.
    let formula: Term
    private let name: String
    /// The formula's operands that are paths.
    private let parts: [Term]
    /// `price * 2` is never the column `price2`, nor `price *` the price.
    private let mayMatchLoosely: Bool

    /// `nil` for text with brackets or quotes, which no bare name has.
    init?(_ text: Substring, after base: Term? = nil, formula: Term) {
        let names = text.split(separator: ".", omittingEmptySubsequences: false).map(\.trimmed)
        guard !text.contains(where: "[]|{}()'\"=!<>&".contains), !names.contains(""), names.count <= 16 else {
            return nil
        }
        self.init(
            path: names.dropFirst().reduce(base.map { Term.member($0, names[0]) } ?? .name(names[0]), Term.member),
            formula: formula)
    }

    init(path: Term, formula: Term) {
        self.path = path
        self.formula = formula
        name = path.pathNames.last ?? ""
        parts = formula.pathsOfOperands
        let isLiteral = if case .literal = formula { true } else { false }
        mayMatchLoosely =
            !isLiteral && !name.contains(where: "+*".contains)
            && !(name.prefix(1) + name.suffix(1)).contains(where: "-/".contains)
    }

    var uses: [NameUse] {
        guard case .mistake(let fault) = formula else {
            let own = formula.uses.changed { $0.whole = $0.whole ?? path.pathNames.first(where: Self.hasSigns) }
            return own + path.uses.changed { $0.isOptional = true }
        }
        return path.uses.changed { $0.ambiguity = fault }
    }

    func value(in scope: Scope) throws -> Operand {
        let found = try existingValue(in: scope)
        if let found, isSpelledAlike(found, in: scope) { return found }
        guard mayMatchLoosely else { return try scope.value(of: formula) }
        let presence = try parts.map { try Self.existingValue(of: $0, in: scope) != nil }
        // Names match whatever their punctuation, but a loose match never beats a formula whose fields are all there.
        guard presence.contains(false) || parts.isEmpty else { return try scope.value(of: formula) }
        if let found { return found }
        guard !presence.contains(true), !parts.isEmpty || formula.isMistake else { return try scope.value(of: formula) }
        let isElsewhere = try path.pathNames.filter(Self.hasSigns).allSatisfy(scope.globals.knows)
        return try scope.value(of: isElsewhere || scope.isGuarded && parts.isEmpty ? path : formula)
    }

    private static func hasSigns(_ name: String) -> Bool { name.contains(where: "+-*/%:,".contains) }

    private func existingValue(in scope: Scope) throws -> Operand? {
        try Self.existingValue(of: path, in: scope).map { try scope.agreed($0) }
    }

    private func isSpelledAlike(_ value: Operand, in scope: Scope) -> Bool {
        guard scope.givenValue(named: name) == nil, case .field(let field) = value else { return true }
        let spelling: (String) -> String = { $0.lowercased().filter { !$0.isWhitespace } }
        return spelling(field.path).hasSuffix(spelling(field.conventions.column(for: name)))
    }

    /// `nil` unless the record in hand has the whole path.
    private static func existingValue(of path: Term, in scope: Scope) throws -> Operand? {
        switch path {
        case .name(let name): return try scope.existingValue(named: name)
        case .member(let base, let name):
            let holder =
                if case .name(let outer) = base {
                    try scope.givenValue(named: outer) ?? scope.existingValue(named: outer)
                } else { try existingValue(of: base, in: scope) }
            return try holder?.existingMember(name, wantsList: scope.wantsList)
        default: return try scope.value(of: path)
        }
    }
}

extension Term {
    fileprivate var isMistake: Bool { if case .mistake = self { true } else { false } }
    /// Those of a formula's own operands that are paths.
    fileprivate var pathsOfOperands: [Term] {
        switch self {
        case .formula(let formula): formula.operands.flatMap(\.pathsOfOperands)
        case .negated(let base): base.pathsOfOperands
        case .name, .member, .lookup: [self]
        default: []
        }
    }
}
