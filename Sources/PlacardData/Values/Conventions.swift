import Foundation

/// What all the records of one file share.
package final class Conventions: Sendable {
    package let fileName: String
    package let options: ReadingOptions
    /// For each column, the orders that its dates rule in.
    let dateEvidence: [String: Set<ReadingOptions.DateOrder>]
    /// Spreadsheets separate cells with semicolons where the comma is the decimal mark.
    let hasSemicolons: Bool
    private let columnsByKey: [String: String]

    package init(
        fileName: String, options: ReadingOptions, dateEvidence: [String: Set<ReadingOptions.DateOrder>] = [:],
        hasSemicolons: Bool = false
    ) {
        self.fileName = fileName
        self.options = options
        self.dateEvidence = dateEvidence
        self.hasSemicolons = hasSemicolons
        columnsByKey = Dictionary(options.columns.sorted(by: <).map { ($0.key.fieldKey, $0.value) }) { first, _ in first
        }
    }

    /// The name under which the file keeps a field.
    func column(for field: String) -> String { columnsByKey.isEmpty ? field : columnsByKey[field.fieldKey] ?? field }

    static func dateEvidence(in rows: [Row], locale: Locale) -> [String: Set<ReadingOptions.DateOrder>] {
        var evidence: [String: Set<ReadingOptions.DateOrder>] = [:]
        func note(_ value: Value, column: String) {
            switch value {
            case .text(let text):
                // Only a date that starts with one or two digits and a separator can have either order.
                let start = text.utf8.drop { $0 == 0x20 }.prefix(3)
                guard (0x30...0x39).contains(start.first ?? 0), start.contains(where: { (0x2D...0x2F).contains($0) })
                else { return }
                if let order = WrittenDate(text, locale: locale)?.impliedOrder {
                    evidence[column, default: []].insert(order)
                }
            case .list(let values): for value in values { note(value, column: column) }
            case .object(let fields): for value in fields.values { note(value, column: column) }
            case .null, .number: break
            }
        }
        for fields in rows.compactMap({ try? $0.content.get() }) {
            for (name, value) in zip(fields.names, fields.values) { note(value, column: name) }
        }
        return evidence
    }
}
