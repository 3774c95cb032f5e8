import Foundation

/// A date and time picked out of text, before it is known whether the day or the month comes first.
///
/// Foundation's parsers need the format in advance, and turn 30 February into 2 March.
struct WrittenDate {
    private enum Token: Equatable {
        case number(Int, digits: Int)
        case word(String)
        case mark(Character)
    }

    private static let months: [String] = WrittenPeriod.monthNames[0].components(separatedBy: " ")
    private static let weekdays: [String] = WrittenPeriod.weekdayNames[0].components(separatedBy: " ")
    private static let fillers: Set<String> = ["t", "at", "of", "the", "st", "nd", "rd", "th", "de", "er"]

    /// In hours east of Greenwich; `nil` where the letters stand for several zones.
    private static let zones: [String: Int?] = [
        "z": 0, "utc": 0, "gmt": 0, "est": -5, "edt": -4, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7,
        "akst": -9, "akdt": -8,
        "hst": -10, "wet": 0, "west": 1, "cet": 1, "cest": 2, "mez": 1, "mesz": 2, "eet": 2, "eest": 3, "msk": 3,
        "jst": 9, "kst": 9,
        "aest": 10, "aedt": 11, "nzst": 12, "nzdt": 13, "cst": nil, "ist": nil, "bst": nil, "ast": nil,
    ]

    private var tokens: [Token]
    var year: Int?
    /// Set for a year from 30 to 49, which spreadsheets read in different centuries. It is taken as the later.
    private(set) var lacksCentury: Bool = false
    /// Set for a zone such as `IST`, which is India's, Ireland's or Israel's.
    private(set) var hasUnknownZone: Bool = false
    /// The month and the day, or, where `dependsOnOrder`, the two numbers as written.
    private var pair: (first: Int, second: Int) = (0, 0)
    private var seconds: Double?
    private var offset: Int?
    private(set) var dependsOnOrder: Bool = false
    /// Whether the offset could be the end of a span, as in `10:00-11:00`.
    private(set) var mayBeSpan: Bool = false

    init?(_ text: String, locale: Locale) {
        guard text.utf8.count <= 80, let tokens = Self.tokens(of: text) else { return nil }
        self.tokens = tokens
        guard readTime(), readDay(locale: locale), year != nil || seconds != nil else { return nil }
    }

    /// The order that the numbers themselves prove, if one of them is too large for a month.
    var impliedOrder: ReadingOptions.DateOrder? {
        guard dependsOnOrder, (pair.first > 12) != (pair.second > 12) else { return nil }
        return pair.first > 12 ? .dayFirst : .monthFirst
    }

    /// `nil` if there is no such day.
    func statedTime(order: ReadingOptions.DateOrder) -> StatedTime? {
        guard let year else { return StatedTime(day: nil, seconds: seconds, offset: offset) }
        let (month, day) = dependsOnOrder && order == .dayFirst ? (pair.second, pair.first) : pair
        guard (1...12).contains(month), (1...31).contains(day), year > 0,
            day <= 28 || DateComponents(year: year, month: month, day: day).isValidDate(in: .utc)
        else { return nil }
        return StatedTime(day: StatedTime.Day(year: year, month: month, day: day), seconds: seconds, offset: offset)
    }

    private static func tokens(of text: String) -> [Token]? {
        var tokens: [Token] = []
        tokens.reserveCapacity(20)
        var lowered = text.lowercased()
        // Replacing is slow, even where it finds nothing.
        if lowered.utf8.contains(UInt8(ascii: "m")) {
            lowered = lowered.replacing("a.m.", with: "am").replacing("p.m.", with: "pm")
        }
        var rest = lowered.unicodeScalars[...]
        while let first = rest.popFirst() {
            switch first {
            case "0"..."9":
                var (number, digits) = (Int(first.value) - 0x30, 1)
                while let next = rest.first, next >= "0", next <= "9" {
                    // Only a second's decimals are so many, and the rest of them is noise.
                    if digits == 9, tokens.last == .mark("."), tokens.contains(.mark(":")) {
                        rest.removeFirst()
                        continue
                    }
                    guard digits < 9 else { return nil }
                    (number, digits) = (10 * number + Int(rest.removeFirst().value) - 0x30, digits + 1)
                }
                tokens.append(.number(number, digits: digits))
            case "-", "/", ".", ",", ":", "+": tokens.append(.mark(Character(first)))
            case "−": tokens.append(.mark("-"))
            case _ where first.properties.isAlphabetic:
                let more = rest.prefix { $0.properties.isAlphabetic || $0.properties.isGraphemeExtend }
                rest = rest[more.endIndex...]
                tokens.append(.word(String(first) + String(more)))
            default: guard first.properties.isWhitespace else { return nil }
            }
        }
        // ISO 8601 without separators: 20131223T211000.
        if tokens.count >= 3, case .number(_, 8) = tokens[0], tokens[1] == .word("t"),
            case .number(let time, let digits) = tokens[2], digits == 4 || digits == 6
        {
            let full = digits == 4 ? time * 100 : time
            let parts = [full / 10_000, full / 100 % 100, full % 100].map { [Token.number($0, digits: 2)] }
            tokens.replaceSubrange(2...2, with: Array(parts.joined(separator: [.mark(":")])))
        }
        return tokens
    }

    /// Takes the time and its offset out of the tokens. `false` if there is one and it is wrong.
    private mutating func readTime() -> Bool {
        guard let sign = tokens.firstIndex(where: { $0 == .mark(":") || $0 == .word("am") || $0 == .word("pm") }) else {
            return true
        }
        guard sign > 0, case .number(var hour, 1...2) = tokens[sign - 1] else { return false }
        var rest = tokens[sign...]
        func take(_ token: Token) -> Bool {
            guard rest.first == token else { return false }
            rest.removeFirst()
            return true
        }
        func number(after marks: Character...) -> (value: Int, digits: Int)? {
            guard case .mark(let mark)? = rest.first, marks.contains(mark),
                case .number(let value, let digits)? = rest.dropFirst().first
            else { return nil }
            rest.removeFirst(2)
            return (value, digits)
        }
        let minute = number(after: ":") ?? (0, 2)
        let second = number(after: ":")
        let fraction =
            second == nil ? nil : number(after: ".", ",").map { Double($0.value) / pow(10, Double($0.digits)) }
        let isAfternoon = take(.word("pm"))
        if isAfternoon || take(.word("am")) {
            guard (1...12).contains(hour) else { return false }
            hour = hour % 12 + (isAfternoon ? 12 : 0)
        }
        if case .word(let name)? = rest.first, let hours = Self.zones[name] {
            rest.removeFirst()
            (offset, hasUnknownZone) = (hours.map { $0 * 3600 }, hours == nil)
        }
        let isWest = rest.first == .mark("-")
        if let zone = number(after: "+", "-") {
            let (hours, minutes) =
                zone.digits == 4 ? (zone.value / 100, zone.value % 100) : (zone.value, number(after: ":")?.value ?? 0)
            if isWest, offset == nil, second == nil, zone.digits <= 2, !tokens.contains(.word("t")) {
                mayBeSpan = zone.digits == 1 || hours > 12 || (hours, minutes) > (hour, minute.value)
            }
            guard hours < 18 || mayBeSpan, minutes < 60 else { return false }
            offset = (hours * 3600 + minutes * 60) * (isWest ? -1 : 1)
        }
        let total = hour * 3600 + minute.value * 60 + (second?.value ?? 0)
        guard minute.digits == 2, minute.value < 60, second?.value ?? 0 <= 60, total <= 86_400 else { return false }
        seconds = Double(total) + (fraction ?? 0)
        tokens = Array(tokens[..<(sign - 1)] + rest)
        return true
    }

    private mutating func readDay(locale: Locale) -> Bool {
        var numbers: [(value: Int, digits: Int)] = []
        var month: Int?
        for token in tokens {
            switch token {
            case .number(let value, let digits): numbers.append((value, digits))
            case .mark(let mark): if mark == ":" || mark == "+" { return false }
            case .word(let word) where Self.fillers.contains(word): break
            case .word(let word):
                if month == nil,
                    let number = Self.position(of: word, in: Self.months, or: \.monthSymbols, locale: locale)
                {
                    month = number + 1
                } else if Self.position(of: word, in: Self.weekdays, or: \.weekdaySymbols, locale: locale) == nil {
                    return false
                }
            }
        }
        if month == nil, numbers.count == 1, numbers[0].digits == 8 {
            numbers = [(numbers[0].value / 10_000, 4), (numbers[0].value / 100 % 100, 2), (numbers[0].value % 100, 2)]
        }
        guard numbers.count == (month == nil ? 3 : 2) else { return numbers.isEmpty && month == nil }
        let isYearFirst = numbers[0].digits == 4
        let written = isYearFirst ? numbers.removeFirst() : numbers.removeLast()
        guard written.digits == 4 || written.digits == 2, numbers.allSatisfy({ $0.digits <= 2 }) else { return false }
        lacksCentury = written.digits == 2 && (30...49).contains(written.value)
        year = written.digits == 4 ? written.value : written.value + (written.value < 50 ? 2000 : 1900)
        pair = month.map { ($0, numbers[0].value) } ?? (numbers[0].value, numbers[1].value)
        dependsOnOrder = month == nil && !isYearFirst && pair.first != pair.second
        return true
    }

    /// Where a name, or a start of it that is its alone, stands among the English names or else the locale's.
    private static func position(
        of word: String, in english: [String], or symbols: KeyPath<Calendar, [String]>, locale: Locale
    ) -> Int? {
        guard word.count >= 3 else { return nil }
        if let index = english.firstIndex(where: { $0.hasPrefix(word) }) { return index }
        guard !locale.identifier.hasPrefix("en") else { return nil }
        var calendar = Calendar.utc
        calendar.locale = locale
        let matches = calendar[keyPath: symbols].enumerated().filter { $1.lowercased().hasPrefix(word) }
        return matches.count == 1 ? matches[0].offset : nil
    }
}
