/// Folds ranges of rows into a state. Ranges from the first row go on from the one before, so the sums carried over all of
/// a table's pages take one pass.
package final class RangeFold<State> {
    private let initial: State
    private let step: (inout State, Int) throws -> Void
    private var prefix: (end: Int, state: State)

    package init(_ initial: State, step: @escaping (inout State, Int) throws -> Void) {
        self.initial = initial
        self.step = step
        prefix = (0, initial)
    }

    package func state(over rows: Range<Int>) throws -> State {
        let continues = rows.lowerBound == 0 && rows.upperBound >= prefix.end
        var state = continues ? prefix.state : initial
        for row in continues ? prefix.end..<rows.upperBound : rows { try step(&state, row) }
        if rows.lowerBound == 0 { prefix = (rows.upperBound, state) }
        return state
    }
}
