import PlacardData
import PlacardLayout

/// What one document's elements share: their files, their colours, and a bound on their number.
final class Build {
    private static let samples: Int = 9

    let files: Set<String>
    let palette: Palette
    let budget: Int
    /// The tables in whose cells this is built, from the outermost.
    private let tables: [RowPass]
    private var spent: Int = 0

    init(files: Set<String>, palette: Palette, budget: Int, tables: [RowPass] = []) {
        self.tables = tables
        self.files = files
        self.palette = palette
        self.budget = budget
    }

    /// With nothing spent, and perhaps for a cell of a further table.
    func renewed(inCellOf table: RowPass?) -> Build {
        Build(files: files, palette: palette, budget: budget, tables: tables + [table].compactMap { $0 })
    }

    /// Cells are built one at a time, so no budget sees that each of them shows the same long list again.
    func checkRepeats(of list: RowList, count: Int, source: FieldExpression) throws(Diagnostic) {
        guard let outermost = tables.first else { return }
        let total = tables.filter { (try? source.rows(in: $0.scope)) === list }.reduce(Double(count)) {
            $0 * Double($1.list.count)
        }
        guard total > Double(max(Limits.repeatedItems, 50 * outermost.list.count, count)) else { return }
        throw Diagnostic(
            .limit,
            "each row shows the same \(count) items again, which makes more than \(Limits.repeatedItems) in all; choose a row's own with where"
        )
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
