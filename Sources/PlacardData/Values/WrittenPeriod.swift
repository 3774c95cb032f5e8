import Foundation

/// A month, a quarter or a weekday, picked out of text: `March`, `Mar 2025`, `2025-03`, `Q1 2025`, `Tue`.
struct WrittenPeriod {
    /// English comes first.
    static let monthNames: [String] = [
        "january february march april may june july august september october november december",
        "januar februar märz april mai juni juli august september oktober november dezember",
        "jänner februar mrz april mai juni juli august september oktober november desember",
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
        "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
        "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
        "januari februari maart april mei juni juli augustus september oktober november december",
        "januari februari mrt april maj juni juli augusti september oktober november december",
    ]
    static let weekdayNames: [String] = [
        "monday tuesday wednesday thursday friday saturday sunday",
        "montag dienstag mittwoch donnerstag freitag samstag sonntag",
    ]
    private static let known: Locked<[String: [String: (Period.Unit, Int)]]> = Locked([:])

    private let unit: Period.Unit
    private let number: Int
    private var year: Int?
    private var day: Int?
    /// A number of two digits beside a month's name.
    private(set) var dayOrYear: Int?

    init?(_ text: String, locale: Locale) {
        guard text.utf8.count <= 30 else { return nil }
        let lowered = text.lowercased()
        let words = lowered.split { !$0.isLetter }.filter { $0 != "de" }
        let digits = lowered.split { !$0.isASCII || !$0.isNumber }
        var numbers = digits.compactMap { Int($0) }
        guard words.count <= 1, digits.count <= 2,
            lowered.allSatisfy({ $0.isLetter || $0.isNumber || " -/.,'’".contains($0) })
        else { return nil }
        if let place = digits.firstIndex(where: { $0.count == 4 }), numbers.count == digits.count {
            year = numbers.remove(at: place)
        }
        if let word = words.first, word != "q" {
            guard let named = Self.names(in: locale)[String(word)],
                numbers.count <= (year == nil && named.0 == .month ? 1 : 0)
            else { return nil }
            (unit, number) = named
            guard let short = numbers.first else { return }
            guard short < 100 else { return nil }
            // A spreadsheet writes a month as Jan-25, and a day as 25-Jan.
            if lowered.first?.isNumber == true || digits[0].count == 1 {
                day = short
            } else if short > 31 || lowered.contains(where: "-'’".contains) {
                year = short + (short < 50 ? 2000 : 1900)
            } else {
                dayOrYear = short
            }
        } else {
            unit = words.isEmpty ? .month : .quarter
            guard numbers.count == 1, (1...(words.isEmpty ? 12 : 4)).contains(numbers[0]),
                !words.isEmpty || year != nil && lowered.contains(where: "-/".contains)
            else { return nil }
            number = numbers[0]
        }
    }

    /// `numbers` are those that its column has for ``dayOrYear``. Years lie close together.
    func period(among numbers: ClosedRange<Int>?) -> Period {
        let isYear = numbers?.count ?? 1 <= 6
        return Period(
            unit: unit, year: year ?? (isYear ? dayOrYear.map { 2000 + $0 } : nil), number: number,
            day: day ?? (isYear ? nil : dayOrYear))
    }

    /// The months or quarters that lie between those of some cells, written much as they are.
    static func gaps(among fields: [Field], locale: Locale) throws -> [String] {
        let periods = try fields.compactMap { if case .period(let period) = try $0.reading() { period } else { nil } }
        guard let model = periods.first, model.unit != .weekday, periods.count == fields.count,
            let text = try fields[0].text(),
            periods.allSatisfy({ $0.day == nil && $0.unit == model.unit && ($0.year == nil) == (model.year == nil) })
        else { return [] }
        let length = model.unit == .month ? 12 : 4
        let numbers = Set(periods.map { ($0.year ?? 0) * length + $0.number - 1 })
        let step = Cadence.step(among: numbers.sorted())
        var calendar = Calendar.utc
        calendar.locale = locale
        let names =
            fields.contains { (try? $0.text())?.count(where: \.isLetter) ?? 0 > 4 }
            ? calendar.standaloneMonthSymbols : calendar.shortStandaloneMonthSymbols
        return stride(from: numbers.min() ?? 0, to: numbers.max() ?? 0, by: step).prefix(Cadence.mostPeriods).filter {
            !numbers.contains($0)
        }.map {
            let (year, index) = $0.quotientAndRemainder(dividingBy: length)
            guard text.contains(where: \.isLetter) else { return String(format: "%04d-%02d", year, index + 1) }
            return (model.unit == .month ? names[index] : "Q\(index + 1)") + (model.year == nil ? "" : " \(year)")
        }
    }

    /// Each name, and each start of one that has three letters or more and is its alone.
    private static func names(in locale: Locale) -> [String: (Period.Unit, Int)] {
        known.withLock { known in
            if let names = known[locale.identifier] { return names }
            let split: (String) -> [String] = { $0.split(separator: " ").map(String.init) }
            var lists = weekdayNames.map { (Period.Unit.weekday, split($0)) } + monthNames.map { (.month, split($0)) }
            var names = starts(of: lists)
            if !locale.identifier.hasPrefix("en") {
                var calendar = Calendar.utc
                calendar.locale = locale
                lists = [(.weekday, Array(calendar.weekdaySymbols.dropFirst() + calendar.weekdaySymbols.prefix(1)))]
                lists += [calendar.monthSymbols, calendar.standaloneMonthSymbols].map { (.month, $0) }
                // Where a weekday starts as a month does, the month wins.
                names.merge(starts(of: [lists[0]])) { month, _ in month }
                names.merge(starts(of: Array(lists.dropFirst()))) { _, own in own }
            }
            known[locale.identifier] = names
            return names
        }
    }

    private static func starts(of lists: [(Period.Unit, [String])]) -> [String: (Period.Unit, Int)] {
        var found: [String: (Period.Unit, Int)?] = [:]
        for (unit, names) in lists {
            for (index, name) in names.enumerated() where name.count >= 3 {
                for start in (3...name.count).map({ name.lowercased().prefix($0) }).map(String.init) {
                    let isShared = found[start].map { $0.map { $0 != (unit, index + 1) } ?? true } ?? false
                    found[start] = .some(isShared ? nil : (unit, index + 1))
                }
            }
        }
        return found.compactMapValues { $0 }
    }
}

/// A stretch of the calendar that a cell names.
struct Period: Hashable, Comparable {
    enum Unit { case month, quarter, weekday }

    let unit: Unit
    let year: Int?
    /// From 1. The week starts on Monday.
    let number: Int
    let day: Int?

    static func < (left: Period, right: Period) -> Bool {
        (left.year ?? 0, left.number, left.day ?? 0) < (right.year ?? 0, right.number, right.day ?? 0)
    }
}
