import Foundation
import PlacardLayout

/// The widths of a table's columns, estimated from their text. An estimate that falls short only wraps a cell.
struct ColumnPlan {
    struct Column {
        let index: Int
        let name: String
        let isStatus: Bool
        let isNumeric: Bool
        var alignment: Alignment = .leading
        /// In ems: the width that breaks no word, and the width that breaks no line.
        fileprivate var least: CGFloat = 0
        fileprivate var wish: CGFloat = 0
        var width: CGFloat = 0

        fileprivate var slack: CGFloat { wish - least }

        /// A bare number says what it is, since the timeline has no row of headers.
        func text(in event: EventTable.Event) -> String {
            let cell = cell(in: event)
            return isNumeric && !cell.isEmpty ? "\(name)\u{A0}\(cell)" : cell
        }

        fileprivate func cell(in event: EventTable.Event) -> String {
            index < event.cells.count ? event.cells[index] : ""
        }
    }

    /// In ems. A column of phrases that is narrower than this is a pile of single words.
    private static let narrowestPhrase: CGFloat = 8
    /// In ems. A longer word, such as a web address, may break.
    private static let longestWord: CGFloat = 14

    private(set) var columns: [Column] = []
    /// The columns for which a row has no room. They follow on a line of their own, each with its name.
    private var surplus: [Column] = []
    let typeSize: CGFloat
    let gap: CGFloat
    let timeWidth: CGFloat?

    init(_ table: EventTable, width: CGFloat, scale: PageScale) {
        var columns = table.columns.indices.map { Self.column($0, of: table) }
        // In ems: a time such as "12:00 AM", and the gaps around the columns.
        func total(_ ems: KeyPath<Column, CGFloat>) -> CGFloat {
            columns.reduce(table.hasTimes ? 6.9 : 1) { $0 + $1[keyPath: ems] + 1 }
        }
        let smallest = max(6.5, scale(8.5))
        var excess = total(\.least) - width / smallest
        for column in columns.dropFirst().reversed() where excess > 0 && !column.isStatus {
            excess -= column.least + 1
            surplus.append(columns.remove(at: column.index))
        }
        surplus.reverse()
        typeSize = max(smallest, min(scale(10), width / total(\.wish)))
        gap = typeSize
        timeWidth = table.hasTimes ? 4.9 * typeSize : nil
        // Each column gets its least. Then the narrow ones get what they ask for, and the wide ones share the rest.
        var left = width / typeSize - total(\.least)
        let order = columns.indices.sorted { columns[$0].slack < columns[$1].slack }
        for (served, index) in order.enumerated() {
            let extra = max(0, min(columns[index].slack, left / CGFloat(columns.count - served)))
            columns[index].width = (columns[index].least + extra) * typeSize
            left -= extra
        }
        let used = columns.reduce(0) { $0 + $1.width }
        for index in columns.indices { columns[index].width *= max(0, used + left * typeSize) / used }
        if let last = columns.last, last.isStatus || last.isNumeric { columns[columns.count - 1].alignment = .trailing }
        self.columns = columns
    }

    /// The cells that are not in columns, or `nil` if there are none.
    func surplusText(in event: EventTable.Event) -> String? {
        let cells = surplus.filter { !$0.cell(in: event).isEmpty }.map { "\($0.name):\u{A0}\($0.cell(in: event))" }
        return cells.isEmpty ? nil : cells.joined(separator: "\u{A0} ·  ")
    }

    private static func column(_ index: Int, of table: EventTable) -> Column {
        let name = table.columns[index]
        var column = Column(
            index: index, name: name.spelledOut, isStatus: name.lowercased() == "status",
            isNumeric: index > 0 && table.events.allSatisfy { index >= $0.cells.count || $0.cells[index].looksNumeric })
        var (longest, word): (CGFloat, CGFloat) = (0, 0)
        for text in Set(table.events.map(column.text(in:))) {
            longest = max(longest, text.estimatedEms)
            word = text.split(separator: " ").reduce(word) { max($0, String($1).estimatedEms) }
        }
        let padded: (CGFloat) -> CGFloat = { [column] in
            column.isStatus ? $0 * 1.1 + 2.2 : $0 * (index == 0 ? 1.07 : 1) + 0.3
        }
        column.wish = padded(longest)
        column.least = padded(min(longest, longestWord, max(column.isNumeric ? longest : word, narrowestPhrase)))
        return column
    }
}

extension String {
    fileprivate var looksNumeric: Bool { utf8.allSatisfy { (0x2B...0x39).contains($0) } }

    /// `delayMinutes` and `delay_minutes` as "delay minutes".
    fileprivate var spelledOut: String {
        zip(" " + self, self).map { before, letter in
            letter == "_" ? " " : letter.isUppercase && before.isLowercase ? " " + letter.lowercased() : String(letter)
        }.joined()
    }

    /// Roughly its width in Inter.
    fileprivate var estimatedEms: CGFloat {
        unicodeScalars.reduce(0) { width, scalar in
            switch scalar {
            case " ", ".", ",", "i", "l", "j", "I": width + 0.28
            case "f", "r", "t": width + 0.38
            case "m", "w", "M", "W": width + 0.9
            case "A"..."Z": width + 0.68
            case "0"..."9": width + 0.63
            default: width + (scalar.value < 0x2E80 ? 0.59 : 1)
            }
        }
    }
}
