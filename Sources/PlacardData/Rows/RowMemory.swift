/// What has been worked out over one list, by the expression and the values that it took from outside the list.
final class RowMemory: Sendable {
    /// An object by its identity. Holding it keeps another from taking its address.
    struct Identity: Hashable, Sendable {
        let object: any AnyObject & Sendable

        static func == (left: Identity, right: Identity) -> Bool { left.object === right.object }

        func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(object)) }
    }

    enum Input: Hashable, Sendable {
        case absent
        case object(Identity)
        /// Its file and column settle how it is read.
        case cell(String, isNumeral: Bool, file: Identity, place: FileSurvey.Place)
        case number(String)
    }

    /// A batch shares its second tables, so their answers for each record must not pile up.
    private static let capacity: Int = 4096

    private let answers: Locked<[Identity: [[Input]: (value: any Sendable, notes: Notes)]]> = Locked([:])

    func answer<Answer: Sendable>(
        to expression: any AnyObject & Sendable, given inputs: [Input], in scope: Scope, find: (Scope) throws -> Answer
    ) throws -> Answer {
        let question = Identity(object: expression)
        if let known = answers.withLock({ $0[question]?[inputs] }), let value = known.value as? Answer {
            scope.notes.add(all: known.notes)
            return value
        }
        var inner = scope
        inner.notes = Notes()
        let value = try find(inner)
        scope.notes.add(all: inner.notes)
        answers.withLock { answers in
            if answers[question]?.count ?? 0 >= Self.capacity { answers[question] = nil }
            answers[question, default: [:]][inputs] = (value, inner.notes)
        }
        return value
    }
}
