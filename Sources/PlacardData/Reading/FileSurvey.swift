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
    }

    struct Names {
        /// In the order of the file.
        var columns: [String] = []
        /// Those of nested fields too, as keys.
        var keys: Set<String> = []
    }

    typealias Pass = @Sendable (_ visit: (Fields) -> Void) throws(Diagnostic) -> Void
    private typealias Answer<Value> = Locked<Result<Value, Diagnostic>?> where Value: Sendable

    /// Other languages' yes, and a tick. They prove nothing, since `SI` is also Slovenia.
    private static let neutralWords: Set<String> = [
        "", "no", "n", "false", "x", "si", "sí", "sì", "ja", "j", "oui", "sim",
    ]

    private let pass: Locked<Pass>
    private let locale: Locale
    private let knownNames: Answer<Names> = Locked(nil)
    private let knownMarks: Answer<[Place: [WrittenNumber.Mark: String]]> = Locked(nil)
    private let knownOrders: Answer<[String?: Set<ReadingOptions.DateOrder>]> = Locked(nil)
    private let knownWordPlaces: Answer<Set<Place>> = Locked(nil)

    init(locale: Locale, pass: @escaping Pass) {
        self.locale = locale
        self.pass = Locked(pass)
    }

    /// Once all the rows are in memory, the file is no longer needed.
    func hold(_ rows: some Sequence<Result<Fields, Diagnostic>> & Sendable) {
        pass.withLock { pass in
            pass = { visit in
                for case .success(let fields) in rows { visit(fields) }
            }
        }
    }

    func names() throws(Diagnostic) -> Names {
        try answer(knownNames) { () throws(Diagnostic) in
            var columns: [String] = []
            var known: Set<String> = []
            var nested: Set<String> = []
            try pass.withLock { $0 }({ fields in
                columns += fields.names.filter { known.insert($0).inserted }
                for value in fields.values { value.collectNames(into: &nested) }
            })
            return Names(columns: columns, keys: Set(nested.union(known).map(\.fieldKey)))
        }
    }

    /// The decimal marks that the numbers at a place prove, each with the first that does.
    func decimalMarks(in place: Place) throws(Diagnostic) -> [WrittenNumber.Mark: String] {
        try answer(knownMarks) { () throws(Diagnostic) in
            var marks: [Place: [WrittenNumber.Mark: String]] = [:]
            try forEachText { text, place in
                guard text.utf8.count < 80, text.utf8.contains(where: { $0 == 0x2C || $0 == 0x2E }),
                    let written = WrittenNumber(text.trimmed), let mark = written.provenMark,
                    written.unit.count <= 6, marks[place]?[mark] == nil
                else { return }
                marks[place, default: [:]][mark] = text.trimmed
            }
            return marks
        }[place] ?? [:]
    }

    /// The orders that a column's dates rule in.
    func dateOrders(in place: Place) throws(Diagnostic) -> Set<ReadingOptions.DateOrder> {
        try answer(knownOrders) { () throws(Diagnostic) in
            var orders: [String?: Set<ReadingOptions.DateOrder>] = [:]
            try forEachText { text, place in
                // Reading a date is slow, so the first two numbers say whether it could show anything new.
                let numbers = text.utf8.drop { $0 == 0x20 }.prefix(8).split { !(0x30...0x39).contains($0) }
                    .map { Int(Substring($0)) ?? 0 }
                guard numbers.count > 2, (13...31).contains(max(numbers[0], numbers[1])),
                    orders[place.column]?.contains(numbers[0] > 12 ? .dayFirst : .monthFirst) != true,
                    let order = WrittenDate(text, locale: locale)?.impliedOrder
                else { return }
                orders[place.column, default: []].insert(order)
            }
            return orders
        }[place.column] ?? []
    }

    /// Whether a place has words besides "no", and never a "yes".
    func holdsWords(_ place: Place) throws(Diagnostic) -> Bool {
        try answer(knownWordPlaces) { () throws(Diagnostic) in
            var withWords: Set<Place> = []
            var withYes: Set<Place> = []
            try forEachText { text, place in
                guard !withYes.contains(place), text.utf8.count < 40 || !withWords.contains(place) else { return }
                for item in text.lowercased().split(whereSeparator: { ";,|\n".contains($0) }).map(\.trimmed) {
                    if ["yes", "y", "true"].contains(item) {
                        withYes.insert(place)
                    } else if !Self.neutralWords.contains(item), !item.standsForNone, item.contains(where: \.isLetter) {
                        withWords.insert(place)
                    }
                }
            }
            return withWords.subtracting(withYes)
        }.contains(place)
    }

    /// One bit for each question that has been asked so far.
    var questionsAsked: Int {
        let asked = [
            knownNames.withLock { $0 != nil }, knownMarks.withLock { $0 != nil }, knownOrders.withLock { $0 != nil },
            knownWordPlaces.withLock { $0 != nil },
        ]
        return asked.reversed().reduce(0) { $0 << 1 | ($1 ? 1 : 0) }
    }

    /// Differs between files whose other rows would settle one of these questions in another way.
    func answers(to questions: Int) throws(Diagnostic) -> String {
        var lines: [String] = []
        if questions & 1 != 0 { lines += try names().keys }
        if questions & 2 != 0 {
            _ = try decimalMarks(in: Place())
            lines +=
                knownMarks.withLock { try? $0?.get() }?.flatMap { place, marks in marks.keys.map { "\(place) \($0)" } }
                ?? []
        }
        if questions & 4 != 0 {
            _ = try dateOrders(in: Place())
            lines +=
                knownOrders.withLock { try? $0?.get() }?.flatMap { column, orders in
                    orders.map { "\(column ?? "") \($0)" }
                } ?? []
        }
        if questions & 8 != 0 {
            _ = try holdsWords(Place())
            lines += knownWordPlaces.withLock { try? $0?.get() }?.map { "\($0) words" } ?? []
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

    private func forEachText(_ visit: (String, Place) -> Void) throws(Diagnostic) {
        func walk(_ value: Value, at place: Place) {
            switch value {
            case .text(let text): visit(text, place)
            case .list(let items): for item in items { walk(item, at: place) }
            case .object(let fields):
                for (name, member) in zip(fields.names, fields.values) { walk(member, at: place.inside(name)) }
            case .null, .number, .cell, .computed: break
            }
        }
        try pass.withLock { $0 }({ walk(.object($0), at: Place()) })
    }
}
