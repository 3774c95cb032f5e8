import Foundation

/// An instant, and the zone in which it is read.
struct Stamp {
    let date: Date
    let zone: TimeZone

    var offset: Int { zone.secondsFromGMT(for: date) }

    /// Days since 2001 on the local clock.
    var dayNumber: Double { (localSeconds / 86_400).rounded(.down) }

    /// Counted in elapsed time, so that a clock change skips or repeats an hour as it really does.
    var startOfHour: Stamp { advanced(by: (localSeconds / 3600).rounded(.down) * 3600 - localSeconds) }

    func advanced(by seconds: TimeInterval) -> Stamp { Stamp(date: date + seconds, zone: zone) }

    private var localSeconds: Double { date.timeIntervalSinceReferenceDate + Double(offset) }
}
