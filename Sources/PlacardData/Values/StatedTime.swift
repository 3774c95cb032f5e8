import Foundation

/// A date, a time of day, or both, as a file states them.
package struct StatedTime: Equatable, Sendable {
    package struct Day: Hashable, Sendable {
        package let year: Int, month: Int, day: Int
    }

    package let day: Day?
    /// Since midnight.
    package let seconds: Double?
    /// In seconds east of Greenwich.
    package let offset: Int?

    package init(day: Day?, seconds: Double?, offset: Int?) {
        self.day = day
        self.seconds = seconds
        self.offset = offset
    }

    /// Whether text states a day and a time; `nil` if it is not written as a date at all.
    package static func parts(of text: String, locale: Locale) -> (day: Bool, time: Bool)? {
        let written = WrittenDate(text, locale: locale)
        return written.flatMap { $0.statedTime(order: $0.impliedOrder ?? .dayFirst) }.map {
            ($0.day != nil, $0.seconds != nil)
        }
    }

    package func on(_ day: Day?) -> StatedTime { StatedTime(day: day, seconds: seconds, offset: offset) }

    /// The wall-clock reading, taken as UTC. A time with no date falls on 1 January 2001.
    package var wallClock: Date {
        let midnight = day.flatMap {
            Calendar.utc.date(from: DateComponents(year: $0.year, month: $0.month, day: $0.day))
        }
        return (midnight ?? Date(timeIntervalSinceReferenceDate: 0)) + (seconds ?? 0)
    }

    var midnight: Date { wallClock - (seconds ?? 0) }

    /// The instants that this can mean in a zone: none in the hour that a clock change skips, two in the one it repeats.
    package func instants(in zone: TimeZone) -> [Date] {
        let reading = wallClock
        if let offset { return [reading - TimeInterval(offset)] }
        let offsets = Set([-86_400, 86_400].map { zone.systemOffset(at: reading + $0) })
        let instants = offsets.sorted(by: >).map { (offset: $0, date: reading - TimeInterval($0)) }
        let valid = instants.filter { zone.systemOffset(at: $0.date) == $0.offset }.map(\.date)
        // Some zones skip midnight itself, and a bare date still means that day.
        return seconds == nil ? Array((valid + instants.suffix(1).map(\.date)).prefix(1)) : valid
    }
}
