import CXML
import Foundation

/// Turns a sheet's XML into rows of values. Empty rows are passed over.
final class SheetParser {
    struct Row {
        let number: Int
        var isHidden: Bool = false
        var totalsItsColumn: Bool = false
        /// Up to the last that is filled.
        var values: [Value] = []
    }

    private final class Listener: PartListener {

        private var reader: CellReader
        private var row: Row = Row(number: 0)
        private var cell: RawCell = RawCell()
        private var inline: RichText = RichText()
        private var isInValue: Bool = false
        /// The start of the formula that is being read.
        private var formula: [UInt8]?
        private var isInData: Bool = false
        var rows: ArraySlice<Row> = []
        private(set) var hiddenColumns: [ClosedRange<Int>] = []
        /// Those between a row's cells cost memory and time, though they take no room in the file.
        private(set) var emptyCellCount: Int = 0
        private(set) var filledCellCount: Int = 0
        /// The rightmost that is filled.
        private(set) var farthestCell: (column: Int, row: Int) = (0, 0)
        private(set) var isDamaged: Bool = false

        init(_ reader: CellReader) { self.reader = reader }

        func open(_ name: String, _ attributes: pl_xml_attributes) {
            guard isInData else {
                isInData = name == "sheetData"
                if name == "col", attributes.isSet("hidden"), let first = attributes["min"].flatMap({ Int($0) }),
                    let last = attributes["max"].flatMap({ Int($0) }), first > 0, first <= last,
                    hiddenColumns.count < RawCell.mostColumns
                {
                    hiddenColumns.append(first - 1...last - 1)
                }
                return
            }
            switch name {
            case "c":
                let column = attributes["r"].map(RawCell.column) ?? cell.column + 1
                cell = RawCell(
                    column: column, row: row.number, type: attributes["t"] ?? "n",
                    style: attributes["s"].flatMap { Int($0) } ?? 0)
            case "v":
                isInValue = true
                cell.saved = []
            case "f":
                cell.isFormula = true
                formula = []
            case "row":
                row = Row(
                    number: attributes["r"].flatMap { Int32($0) }.map(Int.init) ?? row.number + 1,
                    isHidden: attributes.isSet("hidden"))
                cell = RawCell()
            default: inline.open(name)
            }
        }

        func close(_ name: String) {
            guard isInData else { return }
            switch name {
            case "v": isInValue = false
            case "f": if let text = formula.take(), totalsItsColumn(text) { row.totalsItsColumn = true }
            case "is": cell.inlineText = inline.take()
            case "c": place(reader.value(of: cell))
            case "row": if !row.values.isEmpty { rows.append(row) }
            case "sheetData": isInData = false
            default: inline.close(name)
            }
        }

        func text(_ bytes: UnsafeBufferPointer<UInt8>) {
            if let count = formula?.count { return formula?.append(contentsOf: bytes.prefix(max(0, 64 - count))) ?? () }
            if isInValue { cell.saved?.append(contentsOf: bytes) } else { inline.add(bytes) }
        }

        /// As `SUM(C2:C9)` and `SUBTOTAL(9,C2:C9)` do in column C.
        private func totalsItsColumn(_ formula: [UInt8]) -> Bool {
            guard formula.starts(with: "SU".utf8), formula.last == UInt8(ascii: ")") else { return false }
            let parts = String(decoding: formula.dropLast(), as: UTF8.self).split { "(,:".contains($0) }
            let isTotal =
                parts.count == 3 && parts[0] == "SUM"
                || parts.count == 4 && parts[0] == "SUBTOTAL" && ["1", "9", "101", "109"].contains(parts[1])
            return isTotal
                && parts.suffix(2).allSatisfy {
                    $0.first?.isLetter == true && Int($0.drop(while: \.isLetter)) != nil
                        && RawCell.column(of: String($0)) == cell.column
                }
        }

        private func place(_ value: Value) {
            guard !value.isEmpty else { return }
            guard cell.column >= row.values.count, cell.column < RawCell.mostColumns else {
                isDamaged = true
                return
            }
            emptyCellCount += cell.column - row.values.count
            filledCellCount += 1
            if cell.column > farthestCell.column { farthestCell = (cell.column, row.number) }
            row.values += repeatElement(.text(""), count: cell.column - row.values.count)
            row.values.append(value)
        }

    }

    private let archive: WorkbookArchive
    private let path: String
    private let stream: PartStream
    private let listener: Listener
    private var isAtEnd: Bool = false

    var size: Int { stream.size }
    var bytesRead: Int { stream.bytesRead }
    var hiddenColumns: [ClosedRange<Int>] { listener.hiddenColumns }

    init(_ sheet: Workbook.Sheet, of workbook: Workbook, locale: Locale, isCalculated: Bool = true) throws(Diagnostic) {
        archive = workbook.archive
        path = sheet.path
        guard let stream = try PartStream(path, in: archive, limit: Limits.worksheetBytes) else {
            throw archive.damage(in: path)
        }
        self.stream = stream
        listener = Listener(CellReader(workbook, sheetName: sheet.name, locale: locale, isCalculated: isCalculated))
    }

    func next() throws(Diagnostic) -> Row? {
        while listener.rows.isEmpty, !isAtEnd {
            listener.rows = []
            isAtEnd = try !stream.feed(listener)
            guard !listener.isDamaged else { throw archive.damage(in: path) }
            guard listener.emptyCellCount <= Limits.worksheetBytes / 8 else {
                throw archive.tooLarge(Limits.worksheetBytes)
            }
            guard listener.emptyCellCount <= 1000 * max(2000, listener.filledCellCount) else {
                throw Diagnostic(
                    .limit,
                    "there are over 1,000 empty cells between the filled ones for each of those; clear the far columns, such as column \(listener.farthestCell.column + 1)",
                    file: archive.name, line: listener.farthestCell.row)
            }
        }
        return listener.rows.popFirst()
    }
}
