/// A part of an expression.
indirect enum Term: Sendable {
    case literal(Value)
    case name(String)
    case member(Term, String)
    case lookup(Term, key: Term)
    case formatted(Term, [FieldFormatter])
    case formula(Formula)
    case negated(Term)
    case magnitude(Term)
    case rounded(Term, places: Term)
    case aggregate(Aggregate)
    case choice(Test, Term, otherwise: Term)
    case date(DateFunction, Term, months: Term?)
    case sequence(SequenceFunction)
    case concatenation(Concatenation)
    case test(Test)
    case signed(SignedName)
    /// What could not be read. It is thrown only if no field has that very name.
    case mistake(Diagnostic)

    /// The names along a path, without those in its keys.
    var pathNames: [String] {
        switch self {
        case .name(let name): [name]
        case .member(let base, let name): base.pathNames + [name]
        case .lookup(let base, _): base.pathNames
        default: []
        }
    }

    var uses: [NameUse] {
        switch self {
        case .literal, .mistake: []
        case .name(let name): [NameUse(name: name, path: self)]
        case .member(let base, _): base.uses(asContainerOf: self)
        case .lookup(let base, let key): base.uses(asContainerOf: nil) + key.uses
        case .formatted(let base, let formatters):
            (formatters.hasDefault ? base.uses.guarded : base.uses) + formatters.flatMap(\.uses)
        case .formula(let formula): formula.uses
        case .negated(let base), .magnitude(let base): base.uses
        case .rounded(let base, let places): base.uses + places.uses
        case .aggregate(let aggregate): aggregate.uses
        case .choice(let test, let first, let second): test.uses + first.uses + second.uses
        case .date(_, let base, let months): base.uses + (months?.uses ?? [])
        case .sequence(let function): function.uses
        case .concatenation(let lists): lists.uses
        case .test(let test): test.uses
        case .signed(let name): name.uses
        }
    }

    /// `path` goes on from this term by a member's name.
    private func uses(asContainerOf path: Term?) -> [NameUse] {
        switch self {
        case .name(let name): [NameUse(name: name, path: path ?? self, isContainer: true)]
        case .member(let base, _): base.uses(asContainerOf: path ?? self)
        default: uses
        }
    }
}
