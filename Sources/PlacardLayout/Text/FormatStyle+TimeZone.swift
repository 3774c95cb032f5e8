import Foundation

extension FormatStyle {
    /// This style in `zone`, if it is one of those that would otherwise use the machine's.
    func defaulting(to zone: TimeZone) -> Self {
        switch self {
        case var style as Date.FormatStyle where style.timeZone == .autoupdatingCurrent:
            style.timeZone = zone
            return style as? Self ?? self
        case var style as Date.IntervalFormatStyle where style.timeZone == .autoupdatingCurrent:
            style.timeZone = zone
            return style as? Self ?? self
        default: return self
        }
    }
}
