import Foundation
import PlacardCore

/// Puts a column's values in order: numbers, then dates, then text by the locale.
enum Ranking {
    private enum Reading {
        case number(ExactNumber)
        case date(Date)
        case text(String)
        /// Text that stands for none, or that might be a date. The rest of the column says which it is.
        case unsure(String, fault: Diagnostic?)
    }

    /// For each field its rank, which equal ones share; `nil` for an empty one.
    static func ranks(of fields: [Field], locale: Locale) throws -> [Int?] {
        var readings: [Reading] = []
        var known: [String: Int] = [:]
        let indices = try fields.map { formatted -> Int? in
            let field = formatted.unformatted
            guard !field.isEmpty else { return nil }
            if case .text(let text) = field.value {
                if let index = known[text] { return index }
                known[text] = readings.count
            }
            readings.append(try reading(of: field))
            return readings.count - 1
        }
        let hasWords = readings.contains { if case .text = $0 { true } else { false } }
        let settled = try readings.map { reading -> Reading? in
            guard case .unsure(let text, let fault) = reading else { return reading }
            if !hasWords, let fault { throw fault }
            return hasWords ? .text(text) : nil
        }
        let sorted = settled.enumerated().compactMap { index, reading in reading.map { (index: index, reading: $0) } }
            .sorted { isBefore($0.reading, $1.reading, locale: locale) }
        var ranks = [Int?](repeating: nil, count: readings.count)
        for (place, entry) in sorted.enumerated() {
            let isTied = place > 0 && !isBefore(sorted[place - 1].reading, entry.reading, locale: locale)
            ranks[entry.index] = isTied ? ranks[sorted[place - 1].index] : place
        }
        return indices.map { $0.flatMap { ranks[$0] } }
    }

    private static func reading(of field: Field) throws -> Reading {
        let text = try field.flattenedText()
        switch field.form {
        case .nothing: return .unsure(text, fault: nil)
        case .words: return .text(text)
        case .number: return .number(try field.exactNumber() ?? .zero)
        case .date:
            do {
                guard let stated = try field.statedTime() else { return .text(text) }
                return .date(stated.wallClock - TimeInterval(stated.offset ?? 0))
            } catch {
                return .unsure(text, fault: error)
            }
        }
    }

    private static func isBefore(_ left: Reading, _ right: Reading, locale: Locale) -> Bool {
        switch (left, right) {
        case (.number(let first), .number(let second)): first < second
        case (.date(let first), .date(let second)): first < second
        case (.text(let first), .text(let second)):
            first.compare(second, options: [.caseInsensitive, .numeric], locale: locale) == .orderedAscending
        case (.number, _), (.date, .text): true
        default: false
        }
    }
}
