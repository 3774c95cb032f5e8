/// What the expressions of one document share: a bound on their work, and the lists made of its fields.
final class SharedWork: Sendable {
    private let visits: Locked<(count: Int, longest: Int)> = Locked((0, 0))
    private let lists: Locked<[Int: (values: [Value], list: RowList)]> = Locked([:])

    /// Counts a pass over so many rows.
    func visit(_ count: Int, cost: Int = 1) throws(Diagnostic) {
        let isWithin = visits.withLock { visits in
            visits = (visits.count + count * cost, max(visits.longest, count))
            return visits.count <= max(Limits.rowVisits, 100 * visits.longest)
        }
        guard isWithin else {
            throw Diagnostic(
                .limit,
                "filters and totals go through more than \(Limits.rowVisits) rows for one document; inside a loop, match rows with == or use groupBy"
            )
        }
    }

    /// A long list of a JSON file stays the same object each time, so that it keeps its indexes.
    func list(of field: Field) throws(Diagnostic) -> RowList {
        guard case .list(let values) = field.value, values.count >= RowList.fewestRemembered else {
            return try RowList(itemsOf: field)
        }
        let address = values.withUnsafeBufferPointer { Int(bitPattern: $0.baseAddress) }
        if let known = lists.withLock({ $0[address] }) { return known.list }
        let list = try RowList(itemsOf: field)
        // Holding the values keeps their address from being used again.
        lists.withLock { $0[address] = (values, list) }
        return list
    }
}

extension Scope {
    /// Counts rows that a filter has chosen to be drawn, which takes as long as twenty passes over them.
    package func countShown(_ count: Int) throws(Diagnostic) { try sharedWork.visit(count, cost: 20) }
}
