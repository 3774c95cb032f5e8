import Foundation

/// A cell as its sheet stores it.
struct RawCell {
    static let mostColumns: Int = 16_384
    /// From 0.
    var column: Int = -1
    var row: Int = 0
    var type: String = "n"
    var style: Int = 0
    var isFormula: Bool = false
    var saved: [UInt8]?
    var inlineText: String?

    /// That of a reference such as `AB12`.
    static func column(of reference: String) -> Int {
        reference.utf8.prefix(4).prefix { $0 >= UInt8(ascii: "A") }.reduce(0) { 26 * $0 + Int($1 & 0x1F) } - 1
    }
}

/// Gives each cell the text that a spreadsheet shows for it, and what it stands for.
struct CellReader {
    private struct Key: Hashable {
        let style: Int
        let saved: String
    }

    private let workbook: Workbook
    private let sheetName: String
    private let locale: Locale
    private let isCalculated: Bool
    private var formats: Memo<Int, CellFormat> = Memo(capacity: 4096)
    private var numbers: Memo<Key, Value?> = Memo(capacity: 1 << 14)

    init(_ workbook: Workbook, sheetName: String, locale: Locale, isCalculated: Bool) {
        self.isCalculated = isCalculated
        self.workbook = workbook
        self.sheetName = sheetName
        self.locale = locale
    }

    mutating func value(of cell: RawCell) -> Value {
        if let text = cell.inlineText { return .text(format(of: cell).text(of: text)) }
        let saved = cell.saved.map(String.init(escapedBytes:))
        if cell.isFormula, lacksResult(saved, type: cell.type) {
            return fault(
                "has a formula with no saved result; open the workbook in a spreadsheet, have it recalculate, and save it",
                in: cell)
        }
        guard let saved, !saved.isEmpty else { return .null }
        switch cell.type {
        case "s":
            guard let index = Int(saved.trimmed), workbook.texts.indices.contains(index) else {
                return fault("refers to a text that the workbook lacks", in: cell)
            }
            return .text(format(of: cell).text(of: workbook.texts[index]))
        case "str", "inlineStr": return .text(format(of: cell).text(of: saved))
        case "b": return .text(["1", "true"].contains(saved.trimmed) ? "TRUE" : "FALSE")
        case "e": return fault("holds the error \(saved.prefix(20).printable); mend its formula", in: cell)
        case "d":
            let own = format(of: cell)
            let days = SerialTime.days(inISO: saved.trimmed)
            let plain =
                saved.hasPrefix("P")
                ? "[h]:mm:ss"
                : !saved.contains("-") ? "hh:mm:ss" : saved.contains(":") ? "yyyy-mm-dd hh:mm:ss" : "yyyy-mm-dd"
            return days.flatMap { StoredNumber(String($0)) }.flatMap {
                (own.dateSection == nil ? CellFormat(plain, locale: locale) : own).value(of: $0, countsFrom1904: false)
            }
                ?? fault("holds \(saved.quoted), which is no date", in: cell)
        default:
            let format = format(of: cell)
            let from1904 = workbook.countsFrom1904
            return numbers.value(for: Key(style: cell.style, saved: saved)) {
                StoredNumber(saved.trimmed).flatMap { format.value(of: $0, countsFrom1904: from1904) }
            } ?? fault("holds \(saved.quoted), which is no \(format.dateSection == nil ? "number" : "date")", in: cell)
        }
    }

    private func lacksResult(_ saved: String?, type: String) -> Bool {
        guard let saved else { return true }
        return saved.isEmpty ? type != "str" : saved == "0" && type == "n" && !isCalculated
    }

    private mutating func format(of cell: RawCell) -> CellFormat {
        formats.value(for: cell.style) { [codes = workbook.formatCodes, locale] in
            CellFormat(codes.indices.contains(cell.style) ? codes[cell.style] : "General", locale: locale)
        }
    }

    private func fault(_ problem: String, in cell: RawCell) -> Value {
        let letters = sequence(first: max(0, cell.column)) { $0 < 26 ? nil : $0 / 26 - 1 }.map { UInt8($0 % 26 + 65) }
        let name = String(decoding: letters.reversed(), as: UTF8.self) + String(cell.row)
        return .cell(
            SheetCell(shown: "#\(name)", meaning: .fault("cell \(name) of sheet \(sheetName.quoted) \(problem)")))
    }
}
