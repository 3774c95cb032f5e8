import Foundation

/// The functions that give one date for another.
enum DateFunction: String, CaseIterable, Sendable {
    case addMonths, startOfWeek, startOfMonth, startOfQuarter, startOfYear

    /// `months` is for `addMonths`. A week starts on the locale's first day.
    func value(of field: Field, months: Field?, locale: Locale) throws -> Field {
        guard let stated = try field.day(), let day = stated.day else { return field.holding(.null) }
        func first(ofMonth month: Int) -> Date {
            stated.on(StatedTime.Day(year: day.year, month: month, day: 1)).midnight
        }
        let start: Date
        switch self {
        case .addMonths: return try adding(months ?? field, to: field, at: stated, on: day)
        case .startOfWeek:
            let weekday = Calendar.utc.component(.weekday, from: stated.midnight)
            start = stated.midnight - TimeInterval((weekday - locale.calendar.firstWeekday + 7) % 7 * 86_400)
        case .startOfMonth: start = first(ofMonth: day.month)
        case .startOfQuarter: start = first(ofMonth: (day.month - 1) / 3 * 3 + 1)
        case .startOfYear: start = first(ofMonth: 1)
        }
        return try field.holding(wallClock: start, hasTime: false, offset: nil)
    }

    private func adding(_ months: Field, to field: Field, at stated: StatedTime, on day: StatedTime.Day) throws -> Field
    {
        guard let count = try months.wholeNumber() else {
            var empty = months.holding(.null)
            empty.hasEmptiedFormula = true
            return empty
        }
        // Foundation adds the years first, and so loses a 29th of February on the way.
        let index = max(12, day.year * 12 + day.month - 1 + min(120_000, max(-120_000, count)))
        let starts = [index, index + 1].map {
            stated.on(StatedTime.Day(year: $0 / 12, month: $0 % 12 + 1, day: 1)).wallClock
        }
        let moved = min(starts[0] + TimeInterval(day.day - 1) * 86_400, starts[1] - 86_400)
        return try field.holding(wallClock: moved, hasTime: stated.seconds != nil, offset: stated.offset)
    }
}
