import Foundation

/// A moment as a spreadsheet counts it: in days from its first.
struct SerialTime {
    private static let dayLength: Int = 86_400_000
    /// 1 January 2001, where Foundation starts, in the 1900 system.
    private static let referenceDay: Int = 36_892
    /// 31 December 9999.
    private static let lastDay: Int = 2_958_465

    private(set) var milliseconds: Int
    /// The distance of its day 0 from that of the 1900 system.
    private let start: Int

    init?(days: Double, countsFrom1904: Bool) {
        start = countsFrom1904 ? 1462 : 0
        guard days >= 0, days < Double(Self.lastDay - start + 1) else { return nil }
        milliseconds = Int((days * Double(Self.dayLength)).rounded())
    }

    init(_ time: StatedTime) {
        let day = Int((time.midnight.timeIntervalSinceReferenceDate / 86_400).rounded())
        start = time.day == nil ? 0 : day + Self.referenceDay
        milliseconds = Int(((time.seconds ?? 0) * 1000).rounded())
    }

    var days: Int { milliseconds / Self.dayLength }
    var millisecondsOfDay: Int { milliseconds % Self.dayLength }

    /// `nil` for the two days that the 1900 system makes up: 0 January and 29 February 1900.
    var date: DateComponents? {
        guard start != 0 || days != 0 && days != 60 else { return nil }
        let distance = days + start + (start == 0 && days < 60 ? 1 : 0) - Self.referenceDay
        return Calendar.utc.dateComponents(
            [.year, .month, .day, .weekday], from: Date(timeIntervalSinceReferenceDate: Double(distance) * 86_400))
    }

    func rounded(toMilliseconds step: Int) -> SerialTime {
        var time = self
        time.milliseconds = (milliseconds + step / 2) / step * step
        return time
    }
}
