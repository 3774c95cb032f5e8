import Foundation
import PlacardLayout

/// Chooses the calendar's boundaries for an axis, and writes them.
struct DateTicks {
    private typealias Step = (unit: Calendar.Component, count: Int)

    private static let lengths: [Calendar.Component: Double] = [
        .second: 1, .minute: 60, .hour: 3600, .day: 86_400, .weekday: 86_400, .weekOfYear: 604_800,
        .weekOfMonth: 604_800,
        .month: 2_629_800, .quarter: 7_889_400, .year: 31_557_600,
    ]
    private static let ladder: [Step] = [
        (Calendar.Component.second, [1, 5, 15, 30]), (.minute, [1, 5, 15, 30]), (.hour, [1, 3, 6, 12]), (.day, [1, 2]),
        (.weekOfYear, [1, 2]), (.month, [1, 2, 3, 6]), (.year, [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000]),
    ].flatMap { unit, counts in counts.map { (unit, $0) } }

    let dimension: Dimension
    let environment: EnvironmentValues
    /// Whether every value is a midnight, so that hours would mark nothing.
    let isDaily: Bool

    var reach: ClosedRange<Double> {
        let extent = dimension.fixed ?? dimension.extent ?? 0...0
        guard extent.upperBound - extent.lowerBound < 1 else { return extent }
        let margin = Self.lengths[dimension.unit ?? (isDaily ? .day : .hour)] ?? 1
        return extent.lowerBound - margin / 2...extent.upperBound + margin / 2
    }

    func candidates(count: Int) -> [Ticks] {
        let finest = Self.lengths[dimension.unit ?? (isDaily ? .day : .second)] ?? 1
        let least = max(finest, (reach.upperBound - reach.lowerBound) / Double(max(1, count)))
        let steps = Self.ladder.filter { length(of: $0) >= least * 0.95 }
        let found = steps.prefix(6).map { every($0.count, $0.unit) }.filter { !$0.all.isEmpty }
        guard found.isEmpty else { return found }
        return [listing([Date(timeIntervalSinceReferenceDate: dimension.extent?.lowerBound ?? reach.lowerBound)])]
    }

    func every(_ given: Int, _ givenUnit: Calendar.Component) -> Ticks {
        let (unit, count): Step =
            givenUnit == .quarter ? (.month, 3 * min(given, 1000)) : (givenUnit, min(given, 100_000))
        let calendar = dimension.calendar
        let start = Date(timeIntervalSinceReferenceDate: reach.lowerBound)
        guard Self.lengths[unit] != nil,
            (reach.upperBound - reach.lowerBound) / length(of: (unit, count)) < Double(Ticks.most),
            var date = calendar.dateInterval(of: unit, for: start)?.start
        else { return Ticks(domain: reach, all: []) }
        // Every third month is January, April and so on, wherever the axis starts. Days and weeks run on from the first.
        if [.second, .minute, .hour, .month, .year].contains(unit) {
            let past = (calendar.component(unit, from: date) - (unit == .month ? 1 : 0)) % count
            date = calendar.date(byAdding: unit, value: -past, to: date) ?? date
        }
        var ticks: [Ticks.Tick] = []
        while date.timeIntervalSinceReferenceDate <= reach.upperBound,
            let next = calendar.date(byAdding: unit, value: count, to: date), next > date
        {
            defer { date = next }
            // Marks that stand in the middle of their unit are labelled there.
            let own = dimension.unit.flatMap { calendar.dateInterval(of: $0, for: date) }.flatMap {
                $0.start == date ? $0.end : nil
            }
            let place = date.timeIntervalSinceReferenceDate
            let middle = (place + (own?.timeIntervalSinceReferenceDate ?? place)) / 2
            guard middle >= reach.lowerBound - 0.001, middle <= reach.upperBound + 0.001 else { continue }
            let text = text(
                of: date, unit: unit, previous: ticks.last.map { Date(timeIntervalSinceReferenceDate: $0.place) })
            ticks.append(
                Ticks.Tick(place: place, datum: date._datum, text: text, end: own?.timeIntervalSinceReferenceDate))
        }
        return Ticks(domain: reach, all: ticks)
    }

    func listing(_ dates: [Date]) -> Ticks {
        let hasTimes = dates.contains { dimension.calendar.startOfDay(for: $0) != $0 }
        let ticks = dates.indices.map { index in
            let text = text(
                of: dates[index], unit: hasTimes ? .minute : .day, previous: index > 0 ? dates[index - 1] : nil)
            return Ticks.Tick(
                place: dates[index].timeIntervalSinceReferenceDate, datum: dates[index]._datum, text: text)
        }
        return Ticks(domain: reach, all: ticks)
    }

    private func length(of step: Step) -> Double { (Self.lengths[step.unit] ?? 1) * Double(step.count) }

    /// A label says the year, or the day, only where that changes.
    private func text(of date: Date, unit: Calendar.Component, previous: Date?) -> String {
        let calendar = dimension.calendar
        let base = Date.FormatStyle(calendar: calendar, timeZone: calendar.timeZone)
        let isNewYear = previous.map { !calendar.isDate($0, equalTo: date, toGranularity: .year) }
        let isLong = reach.upperBound - reach.lowerBound > 1.5 * 86_400
        let style: Date.FormatStyle =
            switch unit {
            case .year: base.year()
            case .month: isNewYear ?? true ? base.month().year() : base.month()
            case .hour where isLong && calendar.startOfDay(for: date) == date: base.month().day()
            case .hour, .minute: base.hour().minute()
            case .second: base.hour().minute().second()
            default: isNewYear ?? false ? base.month().day().year() : base.month().day()
            }
        return style.format(date, in: environment)
    }
}
