import Foundation

/// The rows of a workbook's sheet under its header, by the rules of a CSV file.
final class WorksheetRows: RowSource {
    private let parser: SheetParser
    private let fileName: String
    private let choice: Diagnostic?
    private var sample: ArraySlice<SheetParser.Row> = []
    private var header: TableHeader?
    private var hiddenRowCount: Int = 0

    var bytesGiven: Int { parser.bytesRead }
    var size: Int { parser.size }
    var hasHeader: Bool { true }

    init(_ workbook: Workbook, options: ReadingOptions, expectedFields: [String]) throws(Diagnostic) {
        fileName = workbook.archive.name
        let (sheet, choice) = try Self.sheet(named: options.worksheet, in: workbook, locale: options.locale)
        self.choice = choice
        parser = try SheetParser(sheet, of: workbook, locale: options.locale)
        while sample.count < TableShape.sampleLines, let row = try parser.next() { sample.append(row) }
        guard !sample.isEmpty else { return }
        sample = sample.dropFirst(TableShape.header(of: sample.map(\.texts), expectedFields: expectedFields).index)
        header = sample.popFirst().map { TableHeader($0.texts) }
    }

    var notes: [Diagnostic] {
        let hidden = parser.hiddenColumns
        let columns = (header?.names ?? []).enumerated().filter { index, name in
            !name.isEmpty && hidden.contains { $0.contains(index) }
        }.map(\.element.quoted)
        let rows = hiddenRowCount == 1 ? "1 row that is" : "\(hiddenRowCount) rows that are"
        let messages = [
            hiddenRowCount == 0
                ? nil : "\(rows) hidden, by a filter or by hand, \(hiddenRowCount == 1 ? "was" : "were") read too",
            columns.isEmpty ? nil : "hidden columns were read too: \(columns.prefix(20).joined(separator: ", "))",
        ]
        return [choice].compactMap { $0 } + messages.compactMap { $0.map { Diagnostic(.reading, $0, file: fileName) } }
    }

    func next() throws(Diagnostic) -> Row? {
        while let row = try sample.isEmpty ? parser.next() : sample.popFirst() {
            let texts = row.texts
            guard header?.isRepeated(by: texts) == false else { continue }
            header?.widen(to: texts.count)
            if row.isHidden { hiddenRowCount += 1 }
            return (header?.fields(for: texts)).map { Row(content: .success($0.holding(row.values)), line: row.number) }
        }
        return nil
    }

    /// With a note, where there were several to choose from.
    private static func sheet(named name: String?, in workbook: Workbook, locale: Locale) throws(Diagnostic) -> (
        Workbook.Sheet, Diagnostic?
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
            return (named, nil)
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
        let others = filled.dropFirst().prefix(20).map(\.name.quoted).joined(separator: ", ")
        let note = Diagnostic(
            .reading,
            "the sheet \(first.name.quoted) was read, and not \(others)", file: workbook.archive.name)
        return (first, others.isEmpty ? nil : note.hinting(.chooseWorksheet))
    }
}

extension SheetParser.Row {
    fileprivate var texts: [String] { values.map { $0.typedText ?? "" } }
}
