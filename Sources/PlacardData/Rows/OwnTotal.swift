/// Finds the rows that may be totals among those that are about to be totalled. Those that surely are were never read.
enum OwnTotal {
    /// For the first row with a total's label, unless all have that label and so were chosen for it.
    static func fault(amongLabelled records: RecordList) -> Diagnostic? {
        guard let labels = records.first?.conventions.possibleTotals.withLock({ $0 }), !labels.isEmpty,
            let first = records.first(where: { labels[$0.position] != nil }), let label = labels[first.position],
            records.contains(where: { labels[$0.position] != label })
        else { return nil }
        guard !label.isEmpty else {
            return fault(of: first, advice: "remove such rows, or leave them out with a filter")
        }
        let column = first.fieldNames.first { first[$0] == label } ?? "name"
        return fault(of: first, advice: "settle it with a filter, such as \"\(column) != '\(label)'\"")
    }

    /// For a last row with no label, which has a gap in a column that is otherwise full, and a column's sum.
    static func fault(about records: Slice<RecordList>) -> Diagnostic? {
        guard records.count > 2, let last = records.last else { return nil }
        let others = records.dropLast()
        guard
            let gap = records[0].fieldNames.first(where: { name in
                !name.isEmpty && last[name] == nil && others.allSatisfy { $0[name] != nil }
            }),
            last.fieldNames.contains(where: { !$0.isEmpty && isSum(in: $0, last, of: others) })
        else { return nil }
        return fault(of: last, advice: "remove it, or leave it out with a filter, such as \"\(gap) != ''\"")
    }

    private static func fault(of record: Record, advice: String) -> Diagnostic {
        Diagnostic(
            .figure, "this row looks like the file's own total, which would be counted twice; \(advice)",
            file: record.conventions.fileName, line: record.line)
    }

    private static func isSum(in name: String, _ last: Record, of others: Slice<RecordList>) -> Bool {
        guard let stated = try? last.field(name).exactNumber(), stated != .zero else { return false }
        let sum = others.reduce(ExactNumber.zero) { $0.applying(.add, (try? $1.field(name).exactNumber()) ?? .zero) }
        return sum.rounded(places: 6) == stated.rounded(places: 6)
    }
}
