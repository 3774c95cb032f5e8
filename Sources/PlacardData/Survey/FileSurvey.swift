import Foundation

/// What a whole file shows about its columns, where one value alone is in doubt.
///
/// Each question takes a pass of its own over the file, when it is first asked. Most runs ask none.
final class FileSurvey: Sendable {
    /// A column, or a field nested in one, whatever lists lie between.
    struct Place: Hashable {
        private(set) var column: String?
        private var inner: String = ""

        func inside(_ name: String) -> Place {
            column == nil ? Place(column: name) : Place(column: column, inner: "\(inner).\(name)")
        }

        /// The whole of its column.
        var outermost: Place { Place(column: column) }
    }

    struct Names {
        /// In the order of the file.
        var columns: [String] = []
        /// Those of nested fields too, as keys.
        var keys: Set<String> = []
        /// The keys of the objects at each place.
        var members: [Place: Set<String>] = [:]
    }

    typealias Pass = @Sendable (_ visit: (Fields) -> Void) throws(Diagnostic) -> Void
    private typealias Answer<Value> = Locked<Result<Value, Diagnostic>?> where Value: Sendable

    private let pass: Locked<Pass>
    private let locale: Locale
    private let knownNames: Answer<Names> = Locked(nil)
    private let knownTraits: [Answer<[Place: ColumnTraits]>] = ColumnTraits.Question.allCases.map { _ in Locked(nil) }

    init(locale: Locale, pass: @escaping Pass) {
        self.locale = locale
        self.pass = Locked(pass)
    }

    /// Once all the rows are in memory, the file is no longer needed.
    func hold(_ rows: some Sequence<Result<Fields, Diagnostic>> & Sendable) {
        pass.withLock { pass in
            pass = { visit in for case .success(let fields) in rows { visit(fields) } }
        }
    }

    func forEachRow(_ visit: (Fields) -> Void) throws(Diagnostic) { try pass.withLock { $0 }(visit) }

    func names() throws(Diagnostic) -> Names {
        try answer(knownNames) { () throws(Diagnostic) in
            var names = Names()
            var known: Set<String> = []
            var members: [Place: Set<String>] = [:]
            func walk(_ value: Value, at place: Place) {
                if case .list(let items) = value { for item in items { walk(item, at: place) } }
                guard let fields = value.fields else { return }
                members[place, default: []].formUnion(fields.names)
                for (name, member) in zip(fields.names, fields.values) { walk(member, at: place.inside(name)) }
            }
            try forEachRow { fields in
                names.columns += fields.names.filter { known.insert($0).inserted }
                for (name, value) in zip(fields.names, fields.values) { walk(value, at: Place().inside(name)) }
            }
            names.members = members.mapValues { Set($0.map(\.fieldKey)) }
            names.keys = Set(known.map(\.fieldKey)).union(names.members.values.joined())
            return names
        }
    }

    /// The answer to one question, for each place.
    func traits(_ question: ColumnTraits.Question) throws(Diagnostic) -> [Place: ColumnTraits] {
        try answer(knownTraits[question.rawValue]) { () throws(Diagnostic) in
            var traits: [Place: ColumnTraits] = [:]
            func walk(_ value: Value, at place: Place) {
                switch value {
                case .text(let text):
                    guard question.mayLearn(from: text) else { return }
                    traits[question.place(for: place), default: ColumnTraits()].learn(
                        question, from: text.trimmed, locale: locale)
                case .list(let items): for item in items { walk(item, at: place) }
                case .object(let fields):
                    for (name, member) in zip(fields.names, fields.values) { walk(member, at: place.inside(name)) }
                case .null, .number, .cell, .computed, .derived: break
                }
            }
            try forEachRow { walk(.object($0), at: Place()) }
            return traits
        }
    }

    /// One bit for each question that has been asked so far.
    var questionsAsked: Int {
        ([knownNames.withLock { $0 != nil }] + knownTraits.map { $0.withLock { $0 != nil } })
            .reversed().reduce(0) { $0 << 1 | ($1 ? 1 : 0) }
    }

    /// Differs between files whose other rows would settle one of these questions in another way.
    func answers(to questions: Int) throws(Diagnostic) -> String {
        var lines: [String] = []
        if questions & 1 != 0 { lines += try names().keys + names().members.map { "\($0) \($1.sorted())" } }
        for question in ColumnTraits.Question.allCases where questions & (2 << question.rawValue) != 0 {
            lines += try traits(question).map { "\(question) \($0) \($1.summary)" }
        }
        return lines.sorted().joined(separator: "\n")
    }

    private func answer<Value>(_ known: Answer<Value>, find: () throws(Diagnostic) -> Value) throws(Diagnostic) -> Value
    {
        try known.withLock { known in
            let answer = known ?? Result(catching: find)
            known = answer
            return answer
        }.get()
    }
}

extension Field {
    /// What its column shows. A value from no file is a column by itself.
    func traits(_ question: ColumnTraits.Question) throws(Diagnostic) -> ColumnTraits {
        if let survey = conventions.survey, let traits = try survey.traits(question)[question.place(for: place)] {
            return traits
        }
        var own = ColumnTraits()
        if case .text(let text) = value {
            own.learn(question, from: text.trimmed, locale: conventions.options.wordLocale)
        }
        return own
    }
}
