import Foundation

extension FormatStyle where FormatOutput == String {
    /// The value in the environment's locale and zone. A number that rounds to zero has no sign.
    package func format(_ input: FormatInput, in environment: EnvironmentValues) -> String {
        let style = zoned(for: input, default: environment.timeZone).locale(environment.locale)
        let text = style.format(input)
        guard let (magnitude, zero) = Self.magnitudeAndZero(ofNegative: input) else { return text }
        let (rounded, nothing) = (style.format(magnitude), style.format(zero))
        return text.filter(\.isNumber) == nothing.filter(\.isNumber) && rounded == nothing ? nothing : text
    }

    private static func magnitudeAndZero(ofNegative input: FormatInput) -> (FormatInput, FormatInput)? {
        func parts<Number: SignedNumeric>(_ number: Number) -> (FormatInput, FormatInput)? {
            guard let magnitude = -number as? FormatInput, let zero = Number.zero as? FormatInput else { return nil }
            return (magnitude, zero)
        }
        return switch input {
        case let number as any BinaryFloatingPoint where number.sign == .minus: parts(number)
        case let number as Decimal where number.sign == .minus: parts(number)
        default: nil
        }
    }

    /// This style in `zone` if it would otherwise use the machine's, and by the system's rules.
    private func zoned(for input: FormatInput, default zone: TimeZone) -> Self {
        func settled(_ own: TimeZone, at date: Date) -> TimeZone {
            (own == .autoupdatingCurrent ? zone : own).corrected(for: date)
        }
        switch (self, input) {
        case (var style as Date.FormatStyle, let date as Date):
            style.timeZone = settled(style.timeZone, at: date)
            return style as? Self ?? self
        case (var style as Date.IntervalFormatStyle, let dates as Range<Date>):
            style.timeZone = settled(style.timeZone, at: dates.lowerBound)
            return style as? Self ?? self
        case (var style as Date.ISO8601FormatStyle, let date as Date):
            style.timeZone = style.timeZone.corrected(for: date)
            return style as? Self ?? self
        default: return self
        }
    }
}
