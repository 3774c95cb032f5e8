import Foundation

/// Puts a column's values in order: numbers, then dates, then months, then text by the locale.
enum Ranking {
    private enum Key {
        case number(ExactNumber)
        case date(Date)
        case period(Period)
        case text(String)

        var tier: Int {
            switch self {
            case .number: 0
            case .date: 1
            case .period: 2
            case .text: 3
            }
        }
    }

    /// For each field its rank, which equal ones share; `nil` for an empty one.
    static func ranks(of fields: [Field], locale: Locale) throws -> [Int?] {
        var distinct: [Field] = []
        var known: [String: Int] = [:]
        let indices = fields.map { formatted -> Int? in
            let field = formatted.unformatted
            guard !field.isEmpty else { return nil }
            if case .text(let text) = field.value {
                if let index = known[text] { return index }
                known[text] = distinct.count
            }
            distinct.append(field)
            return distinct.count - 1
        }
        let sorted = try keys(of: distinct).enumerated().compactMap { index, key in key.map { (index: index, key: $0) }
        }
        .sorted { isBefore($0.key, $1.key, locale: locale) }
        var ranks = [Int?](repeating: nil, count: distinct.count)
        for (place, entry) in sorted.enumerated() {
            let isTied = place > 0 && !isBefore(sorted[place - 1].key, entry.key, locale: locale)
            ranks[entry.index] = isTied ? ranks[sorted[place - 1].index] : place
        }
        return indices.map { $0.flatMap { ranks[$0] } }
    }

    /// Throws for amounts of two currencies, which have no order.
    static func checkIsComparable(_ fields: [Field]) throws(Diagnostic) {
        var first: Quantity?
        for field in fields.map(\.unformatted)
        where field.value.typedText?.utf8.allSatisfy({ $0 < 0x3A && $0 != 0x24 }) != true && field.form == .number {
            guard let quantity = try field.quantity(), quantity.currencySign != nil else { continue }
            if let conflict = first.flatMap(quantity.conflict) {
                throw field.fault(conflict.replacing("counted", with: "sorted"))
            }
            first = first ?? quantity
        }
    }

    /// Among words, what stands for none and what might be a date are words too.
    private static func keys(of fields: [Field]) throws -> [Key?] {
        let readings = fields.map { field in Result { try field.reading() } }
        let hasWords = readings.contains { if case .success(.text) = $0 { true } else { false } }
        let hasDurations = readings.contains {
            if case .success(.number(let number)) = $0 { number.isDuration } else { false }
        }
        let hasOffsets = readings.contains {
            if case .success(.time(let time)) = $0 { time.offset != nil } else { false }
        }
        return try zip(fields, readings).map { field, reading in
            if hasWords, case .failure = reading, field.form == .date { return .text(try field.flattenedText()) }
            switch try reading.get() {
            case .nothing: return hasWords ? .text(try field.flattenedText()) : nil
            case .number(let quantity): return .number(quantity.number)
            case .time(let time) where hasDurations && time.day == nil: return try field.exactNumber().map(Key.number)
            case .time(let time) where hasOffsets:
                return .date(time.instants(in: field.conventions.options.timeZone ?? .gmt).first ?? time.wallClock)
            case .time(let time): return .date(time.wallClock)
            case .period(let period): return .period(period)
            case .text(let text): return .text(text)
            }
        }
    }

    private static func isBefore(_ left: Key, _ right: Key, locale: Locale) -> Bool {
        switch (left, right) {
        case (.number(let first), .number(let second)): first < second
        case (.date(let first), .date(let second)): first < second
        case (.period(let first), .period(let second)): first < second
        case (.text(let first), .text(let second)):
            first.compare(second, options: [.caseInsensitive, .numeric], locale: locale) == .orderedAscending
        default: left.tier < right.tier
        }
    }
}
