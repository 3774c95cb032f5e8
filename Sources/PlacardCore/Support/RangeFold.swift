/// Folds ranges of rows into a state. Ranges from the first row go on from a state that was kept, so the sums carried over
/// all of a table's pages take little more than one pass, in whichever order they are asked for.
package final class RangeFold<State> {
    private static var stride: Int { 64 }
    private let step: (inout State, Int) throws -> Void
    /// After no rows, and after each further ``stride`` of them.
    private var kept: [State]

    package init(_ initial: State, step: @escaping (inout State, Int) throws -> Void) {
        self.step = step
        kept = [initial]
    }

    package func state(over rows: Range<Int>) throws -> State {
        let start = rows.lowerBound == 0 ? min(rows.upperBound / Self.stride, kept.count - 1) : 0
        var state = kept[start]
        for row in rows.dropFirst(start * Self.stride) {
            try step(&state, row)
            if rows.lowerBound == 0, row + 1 == kept.count * Self.stride { kept.append(state) }
        }
        return state
    }
}
