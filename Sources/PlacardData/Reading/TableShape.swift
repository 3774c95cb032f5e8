import Foundation

/// A table's delimiter and the line of its header, judged from its first lines.
struct TableShape {
    static let sampleLines: Int = 200
    private static let mostTitleRows: Int = 20
    private static let delimiters: [UInt8] = Array(",;\t|".utf8)

    let delimiter: UInt8
    let headerLine: Int
    /// The filled rows above the header.
    let titleRowCount: Int
    /// If not, ``headerLine`` is that of the first record.
    private(set) var hasHeader: Bool = true
    /// How many cells most rows have, empty ones included.
    let usualCellCount: Int
    private let score: (knownFields: Int, regularRows: Int, columns: Int)

    /// Takes Excel's `sep=` line off `source`, if it has one.
    static func detect(in source: TextSource, delimiter given: Character?, expectedFields: [String]) throws(Diagnostic)
        -> TableShape
    {
        var candidates = delimiters
        if let first = try source.peek(1).first?.bytes.filter({ $0 != 0x22 }), first.count > 4, first.count < 100,
            String(decoding: first.prefix(4), as: UTF8.self).lowercased() == "sep="
        {
            if first[4] != 0x0A, first[4] != 0x0D { candidates = [first[4]] }
            _ = try source.next()
        }
        if let given {
            guard let byte = given.asciiValue, !given.isNewline, given != "\"" else {
                throw source.fault("\(String(given).quoted) cannot separate cells; use one ASCII character", line: nil)
            }
            candidates = [byte]
        }
        let sample = try source.peek(sampleLines)
        let shapes = candidates.map { TableShape(sample, delimiter: $0, expectedFields: expectedFields) }
        return shapes.dropFirst().reduce(shapes[0]) { $1.score > $0.score ? $1 : $0 }
    }

    private init(_ sample: ArraySlice<TextSource.Piece>, delimiter: UInt8, expectedFields: [String]) {
        self.delimiter = delimiter
        let parser = CSVParser(delimiter: delimiter)
        for piece in sample { parser.feed(piece) }
        if sample.count < Self.sampleLines { parser.finish() }
        let rows = parser.rows.filter { $0.brokenAt == nil }
        let (index, knownFields) = Self.header(of: rows.map(\.texts), expectedFields: expectedFields)
        titleRowCount = index
        guard rows.indices.contains(index) else {
            headerLine = 0
            usualCellCount = 0
            score = (0, 0, 0)
            return
        }
        hasHeader = knownFields > 0 || !Self.lacksHeader(rows[index...].prefix(2).map(\.texts))
        let columns = rows[index].texts.count
        let regular = columns > 1 ? rows[index...].count { $0.texts.count == columns } : 0
        headerLine = rows[index].line
        let counts = rows[(index + 1)...].map(\.texts.count).sorted()
        usualCellCount = counts.isEmpty ? columns : counts[(counts.count - 1) / 2]
        score = (knownFields, regular, columns)
    }

    /// Which of a table's first filled rows is its header, and how many of the expected fields that names.
    static func header(of rows: [[String]], expectedFields: [String]) -> (index: Int, knownFields: Int) {
        let keys = Set(expectedFields.map(\.fieldKey))
        let filled = rows.map { $0.count { !$0.trimmed.isEmpty } }
        let known = rows.prefix(mostTitleRows).map { keys.intersection($0.map(\.fieldKey)).count }
        // A title fills fewer cells than the rows below it do. A header may leave its first empty, over an index.
        // Some statements follow each entry with a short line, so the fuller rows count.
        let later = filled.suffix((filled.count + 1) / 2).sorted()
        let usual = later.dropFirst(max(0, later.count - 1) * 3 / 4).first ?? 0
        let wide = known.indices.filter { index in
            let width = rows[index].lastIndex { !$0.trimmed.isEmpty }.map { $0 + 1 } ?? 0
            return filled[index] >= usual || filled[index] > 1 && (width >= usual || 2 * filled[index] > usual + 1)
        }
        let most = known.max() ?? 0
        // One word that matches a field may be chance, unless the table has but one column.
        let isNamed = most > 1 || most == 1 && usual <= 2
        var index = (isNamed ? known.firstIndex(of: most) : header(among: wide, of: rows)) ?? 0
        if !isNamed, index > 0, filled[index - 1] > 1 || rows[index - 1].first?.trimmed == "" && rows[index].count == 2,
            isData(at: index, of: rows), !isData(at: index - 1, of: rows)
        {
            index -= 1
        }
        return (index, known.dropFirst(index).first ?? 0)
    }

    /// Whether the first of some rows is a record, as in many banks' exports: it has a day and an amount where the next has.
    static func lacksHeader(_ rows: [[String]]) -> Bool {
        let pairs = zip(rows.first ?? [], rows.last ?? []).prefix(100).map { [$0.trimmed, $1.trimmed] }
        let isDay: (String) -> Bool = {
            Int($0) == nil && WrittenDate($0, locale: Locale(identifier: "en"))?.year != nil
        }
        let hasAmount = (rows.first ?? []).contains { WrittenNumber($0.trimmed)?.isCountable == true }
        return pairs.contains { $0.allSatisfy(isDay) } && (hasAmount || rows.count > 1)
    }

    /// Whether a row has a number, and no year, where the next has one too.
    private static func isData(at index: Int, of rows: [[String]]) -> Bool {
        let isNumber: (String) -> Bool = { WrittenNumber($0.trimmed)?.isCountable == true }
        return zip(rows[index], rows.dropFirst(index + 1).first ?? []).contains {
            isNumber($0) && isNumber($1) && !(1800...2200).contains(Int($0.trimmed) ?? 0)
        }
    }

    /// The first wide row, unless a column of dates shows it to be a dated title or already data.
    private static func header(among wide: [Int], of rows: [[String]]) -> Int? {
        func dates(_ index: Int) -> Set<Int> {
            let texts = rows[index].prefix(100)
            return Set(texts.indices.filter { WrittenDate(texts[$0], locale: Locale(identifier: "en")) != nil })
        }
        guard !wide.isEmpty else { return nil }
        let columns = dates(rows.count - 1)
        let start = wide.first { !dates($0).intersection(columns).isDisjoint(with: dates(min($0 + 1, rows.count - 1))) }
        guard let start, start > 0 else { return wide.first }
        return wide.first { $0 < start && dates($0).isEmpty } ?? start - 1
    }
}
