import Foundation

extension Calendar {
    /// Gregorian, in a zone whose days never shift.
    package static let utc: Calendar = {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = .gmt
        return calendar
    }()
}
