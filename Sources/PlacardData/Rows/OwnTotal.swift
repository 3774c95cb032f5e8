import PlacardCore

/// Recognises the row of totals with which spreadsheets and exports often end.
enum OwnTotal {
    private static let labels: Set<String> = [
        "total", "totals", "subtotal", "sum", "totale", "totaal", "totalt", "totaux", "summe", "gesamt", "gesamtsumme",
        "gesamtergebnis", "suma", "summa", "somme", "razem", "celkem", "toplam", "итого", "всего", "合计", "总计", "合計",
        "総計",
    ]

    /// It takes two of three signs: such a word, a gap in a column that is otherwise full, and a column's sum.
    static func fault(about records: Slice<RecordList>) -> Diagnostic? {
        guard records.count > 1, let last = records.last else { return nil }
        let others = records.dropLast()
        let hasLabel = last.fieldNames.contains { name in
            let words = last[name]?.lowercased().split { !$0.isLetter } ?? []
            return words.count <= 3 && words.contains { labels.contains(String($0)) }
                && !others.contains { $0[name] == last[name] }
        }
        let hasGap = records[0].fieldNames.contains { name in
            last[name] == nil
                && (hasLabel
                    ? 2 * others.count { $0[name] != nil } > others.count : others.allSatisfy { $0[name] != nil })
        }
        guard hasLabel || hasGap && others.count > 1,
            hasLabel && hasGap
                || last.fieldNames.contains(where: { isSum(in: $0, last, of: others, roughly: hasLabel) })
        else { return nil }
        return Diagnostic(
            .figure,
            "this row looks like the file's own total, which would be counted twice; remove it, or filter it out with a test such as name != 'Total'",
            file: last.conventions.fileName, line: last.line)
    }

    /// A spreadsheet's total may differ a little from the sum of the cells that it shows rounded.
    private static func isSum(in name: String, _ last: Record, of others: Slice<RecordList>, roughly: Bool) -> Bool {
        guard let stated = try? last.field(name).exactNumber(), stated != .zero else { return false }
        let sum = others.reduce(ExactNumber.zero) { $0.applying(.add, (try? $1.field(name).exactNumber()) ?? .zero) }
        // With rows of subtotals, those above come to twice the total.
        return (roughly ? [1, 2] : [1]).contains { times in
            sum.applying(.subtract, stated.applying(.multiply, ExactNumber(times))).magnitude
                <= (roughly ? stated.magnitude.shifted(by: -2) : .zero)
        }
    }
}
