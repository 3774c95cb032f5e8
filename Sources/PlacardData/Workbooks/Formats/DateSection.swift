import Foundation

/// Writes dates, times and durations by one section of a spreadsheet's format.
struct DateSection {
    private typealias Token = FormatSection.Token

    /// Stands for an `m` that means minutes.
    private static let minute: Character = "n"

    private var tokens: [Token]
    private var months: (short: [String], long: [String]) = ([], [])
    private var weekdays: (short: [String], long: [String]) = ([], [])
    private let decimalMark: String
    /// Set for any calendar but ours. `showsAll` if the days and the months are its own too.
    private var calendar: (formatter: DateFormatter, showsAll: Bool)?

    init(_ section: FormatSection, locale: Locale) {
        let skeleton = section.language == 0xF800 ? "yMMMMEEEEd" : section.language == 0xF400 ? "jms" : nil
        tokens =
            skeleton.flatMap { FormatSection.all(in: BuiltInFormats.systemCode($0, locale: locale)).first }?.tokens
            ?? section.tokens
        decimalMark = locale.decimalSeparator ?? "."
        findMinutes()
        if section.hasUnknownLetters, skeleton == nil {
            let hasTime = fields.contains { "hns".contains($0.letter) }
            tokens = FormatSection.all(in: hasTime ? "yyyy-mm-dd hh:mm:ss" : "yyyy-mm-dd")[0].tokens
            findMinutes()
        }
        let stated = skeleton == nil ? section.language.flatMap { Locale.identifier(fromWindowsLocaleCode: $0) } : nil
        let language = stated.map(Locale.init(identifier:)) ?? locale
        chooseCalendar(numbered: section.calendar, language: language, isStated: stated != nil)
        guard fields.contains(where: { $0.count > 2 && $0.letter != "y" }) else { return }
        let names = Self.formatter(.gregorian, language: language)
        // Slavic and Greek months take another form after a day's number.
        let hasDay = fields.contains { $0.letter == "d" && $0.count < 3 }
        months =
            hasDay
            ? (names.shortMonthSymbols, names.monthSymbols)
            : (names.shortStandaloneMonthSymbols, names.standaloneMonthSymbols)
        weekdays = (names.shortWeekdaySymbols, names.weekdaySymbols)
    }

    private static func formatter(_ calendar: Calendar.Identifier, language: Locale) -> DateFormatter {
        var parts = Locale.Components(locale: language)
        (parts.calendar, parts.numberingSystem) = (calendar, "latn")
        let formatter = DateFormatter()
        formatter.locale = Locale(components: parts)
        formatter.timeZone = .gmt
        return formatter
    }

    private mutating func chooseCalendar(numbered number: Int?, language: Locale, isStated: Bool) {
        let numbered: [Int: Calendar.Identifier] = [
            3: .japanese, 4: .republicOfChina, 6: .islamicTabular, 7: .buddhist, 8: .hebrew, 0x16: .persian,
            0x17: .islamicUmmAlQura,
        ]
        if let own = number.flatMap({ numbered[$0] }) {
            calendar = (Self.formatter(own, language: language), true)
            return
        }
        guard fields.contains(where: { $0.letter == "g" || $0.letter == "e" }) else { return }
        let isJapanese = language.language.languageCode == "ja" || !isStated && fields.contains { $0.letter == "g" }
        if isJapanese { calendar = (Self.formatter(.japanese, language: Locale(identifier: "ja_JP")), false) }
        if language.region == "TW" { calendar = (Self.formatter(.republicOfChina, language: language), false) }
    }

    /// What a field shows in another calendar; `nil` where ours holds.
    private func foreignText(_ letter: Character, count: Int, of time: SerialTime) -> String? {
        guard let (formatter, showsAll) = calendar, let day = time.midnight,
            "ge".contains(letter) || showsAll && "ymd".contains(letter)
        else { return nil }
        switch letter {
        case "g": formatter.dateFormat = count == 1 ? "GGGGG" : "G"
        case "e": formatter.dateFormat = "y"
        case "y": formatter.dateFormat = count > 2 ? "y" : "yy"
        case "m": formatter.dateFormat = String(repeating: "M", count: min(4, count))
        default: formatter.dateFormat = count > 2 ? (count == 3 ? "EEE" : "EEEE") : String(repeating: "d", count: count)
        }
        let text = formatter.string(from: day)
        return letter == "g" && count == 2
            ? String(text.prefix(1)) : letter == "e" ? Self.padded(Int(text) ?? 1, to: min(2, count)) : text
    }

    var showsDay: Bool { !isDuration && fields.contains { !"hns".contains($0.letter) } }

    /// For a duration: its second's decimals, or `nil` if it shows no seconds.
    var secondPlaces: Int? { fields.contains { $0.letter == "s" } ? min(3, tokens.count(where: \.isDigit)) : nil }

    var isDuration: Bool { tokens.contains { if case .elapsed = $0 { true } else { false } } }

    private var fields: [(index: Int, letter: Character, count: Int)] {
        tokens.enumerated().compactMap { index, token in
            switch token {
            case .field(let letter, let count), .elapsed(let letter, let count): (index, letter, count)
            default: nil
            }
        }
    }

    /// All that the number holds, though the format may show less; `nil` for a day that never was.
    func meaning(of time: SerialTime) -> StatedTime? {
        let showsTime = isDuration || fields.contains { "hns".contains($0.letter) }
        let seconds = showsTime || time.millisecondsOfDay != 0 ? Double(time.millisecondsOfDay) / 1000 : nil
        guard showsDay || time.hasDay else { return StatedTime(day: nil, seconds: seconds, offset: nil) }
        guard let date = time.date, let year = date.year, let month = date.month, let day = date.day else { return nil }
        return StatedTime(day: StatedTime.Day(year: year, month: month, day: day), seconds: seconds, offset: nil)
    }

    func text(of exact: SerialTime) -> String {
        let places = min(3, tokens.count(where: \.isDigit))
        let time = exact.rounded(toMilliseconds: ExactNumber.powersOfTen[3 - places])
        let date = time.date
        let hour = time.millisecondsOfDay / 3_600_000
        let hasMeridiem = tokens.contains { if case .meridiem = $0 { true } else { false } }
        var thousandths = Substring(Self.padded(time.milliseconds % 1000, to: 3))
        return tokens.enumerated().map { index, token in
            if case .field(let letter, let count) = token, let text = foreignText(letter, count: count, of: time) {
                return text
            }
            return switch token {
            case .field("g", _): ""
            case .field("e", _): String(date?.year ?? 1900)
            case .field("b", let count): Self.padded(((date?.year ?? 1900) + 543) % (count > 2 ? 10_000 : 100), to: 2)
            case .field("a", let count): Self.name(date?.weekday, among: weekdays, count: count)
            case .field("y", let count): Self.padded((date?.year ?? 1900) % (count > 2 ? 10_000 : 100), to: 2)
            case .field("m", 5): String(Self.name(date?.month, among: months, count: 4).prefix(1))
            case .field("m", let count): Self.name(date?.month, among: months, count: count)
            case .field("d", let count): Self.name(count > 2 ? date?.weekday : date?.day, among: weekdays, count: count)
            case .field("h", let count): Self.padded(hasMeridiem ? (hour + 11) % 12 + 1 : hour, to: min(2, count))
            case .field(let letter, let count):
                Self.padded(time.milliseconds / Self.length(of: letter) % 60, to: min(2, count))
            case .elapsed(let letter, let count): Self.padded(time.milliseconds / Self.length(of: letter), to: count)
            case .meridiem(let morning, let afternoon): hour < 12 ? morning : afternoon
            case .digit: thousandths.popFirst().map(String.init) ?? "0"
            case .point where tokens.dropFirst(index + 1).first?.isDigit == true: decimalMark
            default: token.plainText
            }
        }.joined()
    }

    /// An `m` is the minute where it follows hours or comes before seconds.
    private mutating func findMinutes() {
        let fields = fields
        for (place, field) in fields.enumerated()
        where tokens[field.index] == .field("m", count: field.count) && field.count < 3 {
            if fields[..<place].last?.letter == "h" || fields[(place + 1)...].first?.letter == "s" {
                tokens[field.index] = .field(Self.minute, count: field.count)
            }
        }
    }

    private static func length(of letter: Character) -> Int {
        letter == "h" ? 3_600_000 : letter == "s" ? 1000 : 60_000
    }

    private static func name(_ number: Int?, among names: (short: [String], long: [String]), count: Int) -> String {
        guard count > 2 else { return padded(number ?? 0, to: count) }
        return (count == 3 ? names.short : names.long).dropFirst((number ?? 1) - 1).first ?? ""
    }

    private static func padded(_ number: Int, to count: Int) -> String {
        let digits = String(number)
        return String(repeating: "0", count: max(0, count - digits.count)) + digits
    }
}
