import Foundation
import PlacardLayout

/// The widths of a table's columns, estimated from their text. An estimate that falls short only wraps a cell.
struct ColumnPlan {
    struct Column {
        let index: Int
        let isStatus: Bool
        let alignment: Alignment
        /// Says what a bare number is, since the timeline has no row of headers.
        let label: String?
        var width: CGFloat = 0

        func text(in event: EventTable.Event) -> String {
            let text = index < event.cells.count ? event.cells[index] : ""
            return label.map { text.isEmpty ? "" : "\($0)\u{A0}\(text)" } ?? text
        }
    }

    private(set) var columns: [Column]
    let typeSize: CGFloat
    let gap: CGFloat
    let timeWidth: CGFloat?

    init(_ table: EventTable, width: CGFloat, scale: PageScale) {
        columns = table.columns.enumerated().map { index, name in
            let isStatus = name.lowercased() == "status"
            let isNumeric =
                index > 0 && table.events.allSatisfy { index >= $0.cells.count || $0.cells[index].looksNumeric }
            let isAtRight = (isStatus || isNumeric) && index == table.columns.count - 1
            return Column(
                index: index, isStatus: isStatus, alignment: isAtRight ? .trailing : .leading,
                label: isNumeric ? name.spelledOut : nil)
        }
        let wishes = columns.map { column in
            let longest = table.events.reduce(0) { max($0, column.text(in: $1).estimatedEms) }
            return column.isStatus ? longest * 0.95 + 2 : longest * (column.index == 0 ? 1.07 : 1) + 0.3
        }
        // In ems: a time such as "12:00 AM", and the gaps around the columns.
        let fixed = (table.hasTimes ? 5.9 : 0) + CGFloat(columns.count + 1)
        typeSize = max(6.5, scale(8.5), min(scale(10), width / (wishes.reduce(fixed, +))))
        gap = typeSize
        timeWidth = table.hasTimes ? 4.9 * typeSize : nil
        // The narrow columns get what they ask for, and the wide ones share the rest.
        var left = max(0, width - fixed * typeSize)
        for (served, index) in wishes.indices.sorted(by: { wishes[$0] < wishes[$1] }).enumerated() {
            columns[index].width = min(wishes[index] * typeSize, left / CGFloat(columns.count - served))
            left -= columns[index].width
        }
        let total = columns.reduce(0) { $0 + $1.width }
        for index in columns.indices where total > 0 { columns[index].width *= (total + left) / total }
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
