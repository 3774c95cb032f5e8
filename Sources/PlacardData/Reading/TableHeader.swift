/// The names of a table's columns, which its rows share.
struct TableHeader {
    private var fields: Fields
    /// The next number, while an untitled first column counts the rows from 0 or 1.
    private var nextRowNumber: ClosedRange<Int>?
    /// Set for a table that starts with its first record.
    private let isMadeUp: Bool

    var names: [String] { fields.names }

    init(_ texts: [String]) {
        fields = Fields(names: texts.map(\.trimmed))
        isMadeUp = fields.names.allSatisfy(\.isEmpty)
        nextRowNumber = !isMadeUp && names[0].isEmpty ? 0...1 : nil
    }

    /// Whether the first column is no more than the rows' numbers, as pandas and R write them.
    var hasRowNumbers: Bool { nextRowNumber != nil && !names[0].isEmpty }

    /// Those that a page shows unasked.
    func listedColumns(hiding isHidden: (Int) -> Bool = { _ in false }) -> [Conventions.Column] {
        let keys = Set(names.map(\.fieldKey))
        let counts = Dictionary(names.map { ($0, 1) }, uniquingKeysWith: +)
        return names.enumerated().dropFirst(hasRowNumbers ? 1 : 0).filter { !$1.isEmpty && !isHidden($0) }.map {
            // Excel calls a column with no title Column1, wherever it stands.
            let zero = keys.contains("column\($0 + 1)") ? "0" : ""
            return Conventions.Column(title: $1, name: counts[$1] == 1 ? $1 : "column \(zero)\($0 + 1)", place: $0)
        }
    }

    /// What is not among the records.
    func notes(titleRows: Int, file: String) -> [Diagnostic] {
        let rows = titleRows == 1 ? "1 row above the header was" : "\(titleRows) rows above the header were"
        return [
            titleRows == 0 ? nil : "\(rows) passed over",
            isMadeUp ? "there is no header, so the columns are called column 1, column 2 and so on" : nil,
            hasRowNumbers ? "the first column only numbers the rows, and is shown where it is named \"column 1\"" : nil,
        ]
        .compactMap { $0.map { Diagnostic(.reading, $0, file: file) } }
    }

    /// Exports that were joined into one file have a header each.
    func isRepeated(by texts: [String]) -> Bool {
        names.count > 1 && texts.count == names.count && zip(names, texts).dropFirst().allSatisfy { $0 == $1.trimmed }
            && names[0].fieldKey == texts[0].fieldKey
    }

    mutating func widen(to count: Int) {
        if count > names.count { fields = Fields(names: names + repeatElement("", count: count - names.count)) }
    }

    /// A column with no header gets a name once it holds something.
    mutating func fields(for texts: [String]) -> Fields {
        if let expected = nextRowNumber {
            nextRowNumber = texts.first.flatMap { Int($0.trimmed) }.flatMap {
                expected.contains($0) ? $0 + 1...$0 + 1 : nil
            }
        }
        var names = names
        for (index, text) in zip(names.indices, texts) where names[index].isEmpty && !text.trimmed.isEmpty {
            names[index] = "column \(index + 1)"
        }
        if names != fields.names { fields = Fields(names: names) }
        return fields
    }
}
