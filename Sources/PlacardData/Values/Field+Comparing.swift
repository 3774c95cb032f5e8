import Foundation

extension Field {
    /// Below, at or above 0; `nil` where only one side is empty. Text is only ever equal or not.
    func order(against other: Field, isEquality: Bool) throws -> Int? {
        guard !isEmpty, !other.isEmpty else { return isEmpty && other.isEmpty && isEquality ? 0 : nil }
        let isDate = [self, other].contains { (try? $0.exactNumber()) == nil && (try? $0.statedTime()) != nil }
        if isDate, !isEquality || (try? statedTime()) != nil && (try? other.statedTime()) != nil {
            return try timeOrder(against: other)
        }
        guard isEquality else {
            guard let first = try exactNumber(), let second = try other.exactNumber() else { return nil }
            return first.order(against: second)
        }
        if isNumeral || other.isNumeral, let first = try? exactNumber(), let second = try? other.exactNumber() {
            return first.order(against: second)
        }
        return try flattenedText().lowercased() == other.flattenedText().lowercased() ? 0 : 1
    }

    private var isNumeral: Bool {
        switch value {
        case .number, .computed: true
        case .cell: form == .number
        default: false
        }
    }

    /// Against a date with no time only the day counts, and against a time with no date only the time of day.
    private func timeOrder(against other: Field) throws(Diagnostic) -> Int? {
        guard let first = try statedTime(), let second = try other.statedTime() else { return nil }
        let distance: TimeInterval
        if first.seconds == nil || second.seconds == nil {
            distance = other.midnight(of: second).distance(to: midnight(of: first))
        } else if (first.day == nil) != (second.day == nil) {
            distance = clockSeconds(of: first) - other.clockSeconds(of: second)
        } else if first.offset == nil, second.offset == nil {
            distance = second.wallClock.distance(to: first.wallClock)
        } else {
            let zone = conventions.options.timeZone ?? .gmt
            distance = try other.instant(of: second, in: zone).distance(to: instant(of: first, in: zone))
        }
        return distance < 0 ? -1 : distance > 0 ? 1 : 0
    }

    /// The start of the day that the `date` formatter shows.
    private func midnight(of stated: StatedTime) -> Date {
        guard let offset = stated.offset, let zone = conventions.options.timeZone else { return stated.midnight }
        let instant = stated.wallClock - TimeInterval(offset)
        let local = instant.timeIntervalSinceReferenceDate + TimeInterval(zone.systemOffset(at: instant))
        return Date(timeIntervalSinceReferenceDate: (local / 86_400).rounded(.down) * 86_400)
    }

    /// The time of day as the `date` formatter shows it.
    private func clockSeconds(of stated: StatedTime) -> TimeInterval {
        let seconds = stated.seconds ?? 0
        guard let offset = stated.offset, let zone = conventions.options.timeZone else { return seconds }
        let shift = zone.systemOffset(at: stated.wallClock - TimeInterval(offset)) - offset
        return (seconds + TimeInterval(shift) + 2 * 86_400).truncatingRemainder(dividingBy: 86_400)
    }
}
