import Foundation
import PlacardLayout

/// An instant, and the zone in which it is read.
package struct ZonedDate {
    package let date: Date
    let zone: TimeZone

    package init(date: Date, zone: TimeZone) {
        self.date = date
        self.zone = zone
    }

    var offset: Int { zone.systemOffset(at: date) }

    /// Days since 2001 on the local clock.
    package var dayNumber: Double { (localSeconds / 86_400).rounded(.down) }

    /// Since midnight on the local clock.
    package var minuteOfDay: Int {
        let minutes = (localSeconds / 60).rounded(.down) - dayNumber * 1440
        return Int(exactly: minutes) ?? 0
    }

    /// Counted in elapsed time, so that a clock change skips or repeats an hour as it really does.
    var startOfHour: ZonedDate { advanced(by: (localSeconds / 3600).rounded(.down) * 3600 - localSeconds) }

    func advanced(by seconds: TimeInterval) -> ZonedDate { ZonedDate(date: date + seconds, zone: zone) }

    private var localSeconds: Double { date.timeIntervalSinceReferenceDate + Double(offset) }
}
