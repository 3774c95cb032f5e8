import Foundation

/// A date's form in Unicode's pattern letters, such as `d MMM y`.
final class DatePattern: Sendable {
    private static let dayLetters: Set<Character> = Set("GyYQqMLwWdDEec")
    private static let timeLetters: Set<Character> = Set("ahHkKmsS")
    /// Letters that mean another thing in spreadsheets, each with those that show that it is meant as Unicode has it.
    private static let traps: [(letter: Character, proof: String, advice: String)] = [
        ("Y", "w", "Y is the year of a numbered week; the year is y"),
        ("D", "", "D is the day of the year; the day of the month is d"),
        ("m", "hHkKs", "m is the minute; the month is M"),
        ("M", "yYdDEQG", "M is the month; the minute is m"),
    ]

    let showsDay: Bool
    let showsTime: Bool
    /// Whether it shows a whole year, or what depends on that.
    let needsCentury: Bool
    private let pattern: String
    private let formatters: Locked<[String: DateFormatter]> = Locked([:])

    init(_ pattern: String) throws(Diagnostic) {
        let unquoted = pattern.split(separator: "'", omittingEmptySubsequences: false).enumerated()
            .flatMap { $0 % 2 == 0 ? $1 : "" }
        let letters = Set(unquoted.filter { $0.isASCII && $0.isLetter })
        showsDay = !letters.isDisjoint(with: Self.dayLetters)
        showsTime = !letters.isDisjoint(with: Self.timeLetters)
        needsCentury = ![0, 2].contains(unquoted.count { $0 == "y" }) || !letters.isDisjoint(with: "YwWEec")
        self.pattern = pattern
        guard showsDay || showsTime, letters.isSubset(of: Self.dayLetters.union(Self.timeLetters).union("xXZ")) else {
            let near = pattern.suggestion(from: DateForm.names)
            throw Diagnostic(
                .template,
                "date cannot be \(pattern.quoted)"
                    + (near.isEmpty
                        ? "; give a pattern such as 'd MMM y', or one of \(DateForm.names.joined(separator: ", "))"
                        : near))
        }
        for trap in Self.traps where letters.contains(trap.letter) && letters.isDisjoint(with: trap.proof) {
            let isSound = trap.letter == "D" && !letters.contains("M") || trap.letter == "M" && !showsTime
            guard isSound else { throw Diagnostic(.template, "in a date's pattern, \(trap.advice)") }
        }
    }

    func text(of date: Date, in zone: TimeZone, locale: Locale) -> String {
        formatters.withLock { formatters in
            let key = "\(locale.identifier) \(zone.identifier)"
            if let known = formatters[key] { return known.string(from: date) }
            let formatter = DateFormatter()
            formatter.locale = locale
            formatter.timeZone = zone
            formatter.dateFormat = pattern
            formatters[key] = formatter
            return formatter.string(from: date)
        }
    }
}
