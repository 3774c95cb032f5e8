import PlacardCore

/// Settles which rows of a file are its own totals, wherever they stand.
struct TotalSurvey {
    enum Verdict {
        /// It has a total's label and the sum of its rows.
        case total
        /// It has only one of the two.
        case doubtful
    }

    /// The sums of all the ordinary rows up to a place, by column.
    private struct Sums {
        var byColumn: [String: ExactNumber] = [:]
        var count: Int = 0
    }

    private struct Candidate {
        let row: Int
        let label: TotalLabel
        let numbers: [String: ExactNumber]
        let above: Sums
        /// Whether it would be a total by its looks alone.
        let standsOut: Bool
    }

    /// A total reaches over no more subtotals than these, unless it is that of all the rows.
    private static let reach: Int = 200

    /// By a row's place among those that can be read.
    private(set) var verdicts: [Int: Verdict] = [:]
    private var candidates: [Candidate] = []
    private var sums: Sums = Sums()
    private var previous: Fields?
    /// The columns in which all ordinary rows so far have words.
    private var wordColumns: Set<String>?

    init(of conventions: Conventions) throws(Diagnostic) {
        var row = 0
        try conventions.survey?.forEachRow { fields in
            take(fields, at: row, conventions: conventions)
            row += 1
        }
        let matches = candidates.indices.map(isSum)
        for places in Dictionary(grouping: candidates.indices, by: { candidates[$0].label.text.lowercased() }).values {
            // A label that repeats is a value of its column, whose rows stay or go together.
            let areAllSums = places.allSatisfy {
                matches[$0] || candidates[$0].numbers.values.allSatisfy { $0 == .zero }
            }
            let hasSum = places.contains { matches[$0] }
            for candidate in places.map({ candidates[$0] }) {
                let isSure =
                    hasSum && areAllSums && !candidate.label.hasNeighbour
                    && !["all", "overall"].contains(candidate.label.text.lowercased())
                verdicts[candidate.row] = isSure ? .total : hasSum || candidate.standsOut ? .doubtful : nil
            }
        }
    }

    private mutating func take(_ fields: Fields, at row: Int, conventions: Conventions) {
        let root = Field(value: .object(fields), conventions: conventions, line: nil)
        var numbers: [String: ExactNumber] = [:]
        var filled: Set<String> = []
        for (name, value) in zip(fields.names, fields.values) where !value.isEmpty {
            filled.insert(name)
            guard value.typedText?.utf8.contains(where: { (0x30...0x39).contains($0) }) == true else { continue }
            numbers[name] = try? root.child(value, named: name).exactNumber()
        }
        if !numbers.isEmpty, let label = TotalLabel(in: fields) {
            let hasGap = wordColumns?.isSubset(of: filled) == false
            let isPlain = label.rest.isEmpty || label.endsInWord && label.isFirst || label.namesGroup(of: previous)
            let candidate = Candidate(
                row: row, label: label, numbers: numbers, above: sums,
                standsOut: isPlain && !label.isWeak && (label.isFirst || hasGap))
            let span = isPlain ? nil : spanAbove(candidate, after: candidates[...])
            if isPlain
                || span ?? 0 > 1 && (hasGap || !label.isWeak && label.rest.allSatisfy { $0.first?.isLowercase == true })
            {
                return candidates.append(candidate)
            }
            // A firm's amount may be the sum of two others by chance, but hardly of more.
            if span ?? 0 > 2, !label.isWeak { verdicts[row] = .doubtful }
        }
        for (name, number) in numbers {
            sums.byColumn[name] = sums.byColumn[name, default: .zero].applying(.add, number)
        }
        sums.count += 1
        previous = fields
        let words = filled.subtracting(numbers.keys)
        if !numbers.isEmpty { wordColumns = wordColumns?.intersection(words) ?? words }
    }

    private func isSum(at index: Int) -> Bool {
        let candidate = candidates[index]
        guard spanAbove(candidate, after: candidates[..<index]) == nil else { return true }
        let ends = candidates[(index + 1)...].prefix(Self.reach).map(\.above) + [sums]
        return ends.contains { holds(candidate, from: candidate.above, to: $0) }
            || holds(candidate, from: Sums(), to: sums)
    }

    /// How many rows above it a row is the sum of.
    private func spanAbove(_ candidate: Candidate, after earlier: ArraySlice<Candidate>) -> Int? {
        (earlier.suffix(Self.reach).reversed().map(\.above) + [Sums()]).first {
            holds(candidate, from: $0, to: candidate.above)
        }
        .map { candidate.above.count - $0.count }
    }

    /// One column is enough, since others may hold averages. But a single row must agree in all, or its year would do.
    private func holds(_ candidate: Candidate, from start: Sums, to end: Sums) -> Bool {
        guard end.count > start.count else { return false }
        let matches = candidate.numbers.filter { $1 != .zero }.map { name, stated in
            end.byColumn[name, default: .zero].applying(.subtract, start.byColumn[name] ?? .zero).rounded(places: 6)
                == stated.rounded(places: 6)
        }
        return matches.contains(true) && (end.count - start.count > 1 || !matches.contains(false))
    }
}
