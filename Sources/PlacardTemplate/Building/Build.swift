import PlacardLayout

/// What one document's elements share: their files, their colours, and a bound on their number.
final class Build {
    private static let samples: Int = 9

    let files: Set<String>
    let palette: Palette
    let budget: Int
    private var spent: Int = 0

    init(files: Set<String>, palette: Palette, budget: Int) {
        self.files = files
        self.palette = palette
        self.budget = budget
    }

    func spend() throws(Diagnostic) {
        spent += 1
        guard spent <= budget else { throw excess }
    }

    /// The rounds of a loop. If the first suggests that all would pass the budget, a few from all over are tried, so
    /// that the refusal comes at once and one large round does not cause it.
    func repeating<Round>(_ count: Int, _ round: (Int) throws -> Round) throws -> [Round] {
        var made: [Int: Round] = [:]
        func cost(of index: Int) throws -> Int {
            let before = spent
            made[index] = try round(index)
            return spent - before
        }
        if count > 10 * Self.samples, try cost(of: 0) * count > budget {
            let costs = try (1...Self.samples).map { try cost(of: $0 * (count - 1) / Self.samples) }.sorted()
            guard costs[Self.samples / 2] * count / 2 <= budget else { throw excess }
        }
        return try (0..<count).map { try made[$0] ?? round($0) }
    }

    private var excess: Diagnostic {
        Diagnostic(.limit, "loops and parts make more than \(budget) elements for one document")
    }
}
