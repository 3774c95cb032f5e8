import Foundation

/// How often some dates come: yearly, monthly, weekly, daily or hourly. Their clocks are read in UTC.
package struct Cadence {
    /// More than these are no periods that a chart could tell apart.
    package static let mostPeriods: Int = 5000

    package let unit: Calendar.Component
    /// 7 for weekly days, and 3 for quarterly months.
    private let step: Int
    private var calendar: Calendar = .utc

    /// `locale` says on which day a week starts.
    package init(unit: Calendar.Component, locale: Locale) {
        var local = Calendar(identifier: .gregorian)
        local.locale = locale
        calendar.firstWeekday = local.firstWeekday
        // A calendar cannot add quarters.
        (self.unit, step) = unit == .quarter ? (.month, 3) : (unit, 1)
    }

    package init(of dates: [Date]) {
        let distinct = Set(dates).sorted()
        let days = distinct.map { Calendar.utc.startOfDay(for: $0) }
        let parts = days.map { Calendar.utc.dateComponents([.year, .month, .day], from: $0) }
        let span = (distinct.first ?? .distantPast).distance(to: distinct.last ?? .distantPast) / 86_400
        // Two dates may share their day of the month by chance, unless it is the first.
        let isMonthly =
            span > 2 && days == distinct
            && (parts.allSatisfy { $0.day == 1 }
                || parts.count > 2
                    && (Set(parts.map(\.day)).count == 1
                        || days.allSatisfy { Calendar.utc.component(.day, from: $0 + 86_400) == 1 }))
        if isMonthly {
            unit = Set(parts.map(\.month)).count == 1 ? .year : .month
            step =
                unit == .year
                ? Self.step(among: parts.compactMap(\.year))
                : Self.step(among: parts.map { 12 * ($0.year ?? 0) + ($0.month ?? 0) })
        } else {
            unit = days != distinct && span <= 200 ? .hour : span <= Double(Self.mostPeriods) ? .day : .month
            step = unit == .day ? Self.step(among: days.map { Int($0.timeIntervalSinceReferenceDate / 86_400) }) : 1
        }
    }

    /// The distance that rising numbers keep, such as 5 for every fifth year. Two or three of them show none.
    package static func step(among numbers: [Int]) -> Int {
        func divisor(_ first: Int, _ second: Int) -> Int { second == 0 ? first : divisor(second, first % second) }
        return numbers.count < 4 ? 1 : max(1, zip(numbers, numbers.dropFirst()).map { abs($1 - $0) }.reduce(0, divisor))
    }

    /// A date in each period that lies between those of `dates`, and has none of them.
    package func gaps(among dates: [Date]) -> [Date] {
        guard let first = dates.min(), let last = dates.max() else { return [] }
        let start: (Date) -> Date = { calendar.dateInterval(of: unit, for: $0)?.start ?? $0 }
        let filled = Set(dates.map(start))
        let all = (1..<Self.mostPeriods).lazy.compactMap {
            Calendar.utc.date(byAdding: unit, value: $0 * step, to: first)
        }
        return all.prefix { $0 < last }.filter { !filled.contains(start($0)) }
    }
}
