import Foundation

/// The rows of one sheet under its header, with its merged cells filled in.
struct SheetTable {
    let parser: SheetParser
    private(set) var header: TableHeader?
    private(set) var titleRowCount: Int = 0
    private let merges: [Int: [SheetOutline.Merge]]
    private var sample: ArraySlice<SheetParser.Row> = []
    /// The ranges that reach further down, by their first column.
    private var carried: [Int: (value: Value, lastRow: Int)] = [:]

    init(
        _ sheet: Workbook.Sheet, of workbook: Workbook, outline: SheetOutline, locale: Locale, expectedFields: [String]
    ) throws(Diagnostic) {
        parser = try SheetParser(sheet, of: workbook, locale: locale, isCalculated: outline.isCalculated)
        merges = outline.merges
        while sample.count < TableShape.sampleLines, let row = try parser.next() { sample.append(row) }
        guard !sample.isEmpty else { return }
        let (index, knownFields) = TableShape.header(of: sample.map(\.texts), expectedFields: expectedFields)
        guard knownFields > 0 || !TableShape.lacksHeader(sample[index...].prefix(2).map(\.texts)) else {
            (header, titleRowCount, sample) = (TableHeader([""]), index, sample[index...])
            return
        }
        let rows = headerRows(around: index)
        titleRowCount = rows.lowerBound
        header = TableHeader(rows.count == 1 ? sample[rows.lowerBound].texts : titles(in: sample[rows]))
        sample = sample.dropFirst(rows.upperBound + 1)
    }

    mutating func next() throws(Diagnostic) -> SheetParser.Row? {
        while var row = try sample.isEmpty ? parser.next() : sample.popFirst() {
            guard header?.isRepeated(by: row.texts) == false else { continue }
            if !merges.isEmpty { fill(&row) }
            return row
        }
        return nil
    }

    mutating func fields(of row: SheetParser.Row) -> Fields? {
        header?.widen(to: row.values.count)
        var fields = header?.fields(for: row.texts).holding(row.values)
        fields?.totalsItsColumn = row.totalsItsColumn
        return fields
    }

    /// A header has several rows where some of its titles are merged over them.
    private func headerRows(around index: Int) -> ClosedRange<Int> {
        let number = sample[index].number
        let spans = (max(0, number - 3)...max(0, number)).flatMap { merges[$0] ?? [] }.map(\.rows).filter {
            $0.contains(number) && $0.count <= 4
        }
        let places = sample.indices.filter { place in
            place == index || spans.contains { $0.contains(sample[place].number) }
        }
        return (places.min() ?? index)...(places.max() ?? index)
    }

    /// Each column's titles from the top down, such as `2024 Sales`.
    private func titles(in rows: ArraySlice<SheetParser.Row>) -> [String] {
        let width = rows.map(\.values.count).max() ?? 0
        let lines = rows.map { row in
            var texts = row.texts + repeatElement("", count: width - row.values.count)
            for merge in merges[row.number] ?? []
            where merge.columns.lowerBound < width && merge.rows.upperBound < rows.last?.number ?? 0 {
                for column in merge.columns.clamped(to: 0...width - 1) {
                    texts[column] = texts[merge.columns.lowerBound]
                }
            }
            return texts
        }
        return (0..<width).map { column in
            lines.map { $0[column].trimmed }.filter { !$0.isEmpty }.joined(separator: " ")
        }
    }

    private mutating func fill(_ row: inout SheetParser.Row) {
        carried = carried.filter { $1.lastRow >= row.number }
        for (column, range) in carried {
            row.values += repeatElement(.text(""), count: max(0, column + 1 - row.values.count))
            row.values[column] = range.value
        }
        for merge in merges[row.number] ?? []
        where merge.rows.count > 1 && row.values.indices.contains(merge.columns.lowerBound) {
            let column = merge.columns.lowerBound
            row.values[column] = row.values[column].merged(over: merge.rows)
            carried[column] = (row.values[column], merge.rows.upperBound)
        }
    }
}

extension SheetParser.Row {
    fileprivate var texts: [String] { values.map { $0.typedText ?? "" } }
}

extension Value {
    fileprivate func merged(over rows: ClosedRange<Int>) -> Value {
        var quantity: Quantity?
        if case .number(let own)? = meaning { quantity = own }
        if case .number(let text) = self {
            quantity = WrittenNumber(text)?.value(decimalMark: .point).map { Quantity(number: $0) }
        }
        quantity?.mergedRows = rows
        return quantity.map { .cell(SheetCell(shown: typedText ?? "", meaning: .number($0))) } ?? self
    }
}
