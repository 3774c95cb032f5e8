import Foundation

/// The rows of a workbook's sheet under its header, by the rules of a CSV file.
final class WorksheetRows: RowSource {
    private var table: SheetTable
    private let fileName: String
    private let choice: Diagnostic?
    private let hiddenRows: ReadingOptions.HiddenRows?

    var bytesGiven: Int { table.parser.bytesRead }
    var size: Int? { table.parser.size }
    var listedColumns: [Conventions.Column]? { table.header?.listedColumns(hiding: isHidden) ?? [] }

    init(_ workbook: Workbook, options: ReadingOptions, expectedFields: [String]) throws(Diagnostic) {
        fileName = workbook.archive.name
        hiddenRows = options.hiddenRows
        let header: (Workbook.Sheet) -> TableHeader? = {
            try? SheetTable(
                $0, of: workbook, outline: SheetOutline(), locale: options.wordLocale, expectedFields: expectedFields
            ).header
        }
        var (sheet, others) = try Self.sheet(named: options.worksheet, in: workbook, locale: options.wordLocale)
        let headers = others.isEmpty ? [] : ([sheet] + others.prefix(100)).map(header)
        // A cover has none of the fields that are asked for.
        let place =
            headers.firstIndex { header in expectedFields.contains { Fields(names: header?.names ?? []).has($0) } } ?? 0
        if place > 0 { swap(&sheet, &others[place - 1]) }
        table = try SheetTable(
            sheet, of: workbook, outline: .of(sheet, in: workbook), locale: options.wordLocale,
            expectedFields: expectedFields)
        let names = others.prefix(20).map(\.name.quoted).joined(separator: ", ")
        choice =
            others.isEmpty
            ? nil
            : Diagnostic(.reading, "the sheet \(sheet.name.quoted) was read, and not \(names)", file: fileName).hinting(
                .chooseWorksheet)
        if let rival = headers.indices.dropFirst(place + 1).first(where: { Self.areAlike(headers[place], headers[$0]) })
        {
            let other = others[rival - 1]
            throw workbook.archive.fault(
                "the sheets \(sheet.name.quoted) and \(other.name.quoted) have the same headers"
            ).hinting(.chooseWorksheet)
        }
    }

    var notes: [Diagnostic] {
        let hidden = (table.header?.names ?? []).enumerated().filter { !$1.isEmpty && isHidden($0) }.map(
            \.element.quoted)
        let columns = Diagnostic(
            .reading,
            "hidden columns are shown only where they are named: \(hidden.prefix(20).joined(separator: ", "))",
            file: fileName)
        return [choice, hidden.isEmpty ? nil : columns].compactMap { $0 }
            + (table.header?.notes(titleRows: table.titleRowCount, file: fileName) ?? [])
    }

    func next() throws(Diagnostic) -> Row? {
        while let row = try table.next() {
            guard !row.isHidden || hiddenRows != nil else {
                throw Diagnostic(.data, "this row is hidden, by a filter or by hand", file: fileName, line: row.number)
                    .hinting(.chooseHiddenRows)
            }
            if row.isHidden, hiddenRows == .skip { continue }
            return table.fields(of: row).map { Row(content: .success($0), line: row.number) }
        }
        return nil
    }

    private func isHidden(_ column: Int) -> Bool { table.parser.hiddenColumns.contains { $0.contains(column) } }

    /// A later year's sheet may have gained a column.
    private static func areAlike(_ first: TableHeader?, _ second: TableHeader?) -> Bool {
        let keys = [first, second].map { Set(($0?.names ?? []).map(\.fieldKey)).subtracting([""]) }
        let (shared, apart) = (keys[0].intersection(keys[1]).count, keys[0].symmetricDifference(keys[1]).count)
        return shared > 0 && apart == 0 || shared >= 4 && apart == 1
    }

    /// With the others that have data, where none was named.
    private static func sheet(named name: String?, in workbook: Workbook, locale: Locale) throws(Diagnostic) -> (
        Workbook.Sheet, others: [Workbook.Sheet]
    ) {
        let sheets = workbook.sheets
        if let name {
            let named =
                sheets.first { $0.name == name }
                ?? sheets.first { $0.name.trimmed.lowercased() == name.trimmed.lowercased() }
            guard let named else {
                throw workbook.archive.fault(
                    "there is no sheet \(name.quoted)\(name.suggestionOrChoices(from: sheets.map(\.name.printable)))")
            }
            return (named, [])
        }
        var filled: [Workbook.Sheet] = []
        var bytesRead = 0
        for sheet in sheets where sheet.isVisible {
            do {
                let parser = try SheetParser(sheet, of: workbook, locale: locale)
                if try parser.next() != nil { filled.append(sheet) }
                bytesRead += parser.bytesRead
            } catch {
                // A later sheet that cannot be read has something on it, and is not needed.
                if filled.isEmpty { throw error }
                filled.append(sheet)
            }
            guard bytesRead <= Limits.worksheetBytes else { throw workbook.archive.tooLarge(Limits.worksheetBytes) }
        }
        guard let first = filled.first else {
            let hidden = sheets.filter { !$0.isVisible }.map(\.name.quoted).joined(separator: ", ")
            throw hidden.isEmpty
                ? workbook.archive.fault("no sheet of this workbook has data")
                : workbook.archive.fault("no visible sheet has data, and these are hidden: \(hidden)").hinting(
                    .chooseWorksheet)
        }
        return (first, Array(filled.dropFirst()))
    }
}
