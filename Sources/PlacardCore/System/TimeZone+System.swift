internal import CTimeZones
import Foundation

/// Foundation's rules are those of the day on which the toolchain was built. The system's are kept up to date.
extension TimeZone {
    private struct SystemZone: @unchecked Sendable {
        let pointer: UnsafeMutableRawPointer?
    }

    private static let systemZones: Locked<[String: SystemZone]> = Locked([:])

    /// Seconds east of Greenwich.
    package func systemOffset(at date: Date) -> Int {
        let name = identifier
        // GLib would read "GMT+0200" as POSIX does, with the opposite sign.
        guard !name.hasPrefix("GMT"), let time = Int64(exactly: date.timeIntervalSince1970.rounded(.down)) else {
            return secondsFromGMT(for: date)
        }
        let zone = Self.systemZones.withLock { zones in
            let zone = zones[name] ?? SystemZone(pointer: pl_zone_named(name))
            zones[name] = zone
            return zone
        }
        return zone.pointer.map { Int(pl_zone_offset($0, time)) } ?? secondsFromGMT(for: date)
    }

    /// A zone in which Foundation shows `date` as the system would: this one, unless its rules are out of date.
    package func corrected(for date: Date) -> TimeZone {
        let offset = systemOffset(at: date)
        return offset == secondsFromGMT(for: date) ? self : TimeZone(secondsFromGMT: offset) ?? self
    }
}
