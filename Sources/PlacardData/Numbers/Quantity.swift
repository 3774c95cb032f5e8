import Foundation
import PlacardCore

/// A number, and the sign that it was written with.
package struct Quantity: Sendable {
    package enum Unit: Equatable, Sendable {
        /// The number is the fraction: 0.19 for `19%`.
        case percent
        case money(sign: String, isBefore: Bool, isSpaced: Bool)
    }

    package var number: ExactNumber
    package var unit: Unit?
    /// Set where a workbook shows fewer decimals than the number has, and for what is computed from such a number.
    var shownPlaces: Int?

    var currencySign: String? { if case .money(let sign, _, _) = unit { sign } else { nil } }

    /// The decimals that it is shown with.
    package var places: Int { shownPlaces.map { max(0, $0 - (unit == .percent ? 2 : 0)) } ?? shown.places }

    /// The same, but two for a quotient that has more, unless it is below 1.
    package var paperPlaces: Int {
        guard shownPlaces == nil else { return places }
        let own = max(2, shown.writtenPlaces)
        return places > own && shown.magnitude >= ExactNumber(1) ? own : places
    }

    /// With a point and no grouping, as a program writes it.
    var plainText: String { marking(negative: "-") { $0.description } }

    /// Rounded to `places` decimals as it is shown, so that 1 turns 19.25% into 19.3%.
    package func rounded(places: Int) -> Quantity {
        Quantity(number: number.rounded(places: places + (unit == .percent ? 2 : 0)), unit: unit)
    }

    package func text(in locale: Locale, isGrouped: Bool) -> String {
        guard unit != .percent else { return NumberPattern.percent(in: locale).text(of: shown, places: places) }
        let pattern = NumberPattern.number(in: locale)
        return marking(negative: pattern.minus) { pattern.text(of: $0, places: places, isGrouped: isGrouped) }
    }

    /// Why this cannot be added to a number in another unit; `nil` if it can.
    func conflict(with other: Quantity) -> String? {
        guard let own = currencySign, let others = other.currencySign, !Currency.agree(own, others) else { return nil }
        return "an amount in \(own.quoted) cannot be counted with one in \(others.quoted)"
    }

    /// Money stays money when it is scaled, and the ratio of two amounts has no sign.
    func applying(_ operation: Operation, _ other: Quantity) -> Quantity {
        let signs = (currencySign == nil ? nil : unit, other.currencySign == nil ? nil : other.unit)
        let unit: Unit? =
            switch operation {
            case .add, .subtract: signs.0 ?? signs.1 ?? (unit == other.unit ? unit : nil)
            case .multiply: signs.0 == nil ? signs.1 : signs.1 == nil ? signs.0 : nil
            case .divide: signs.1 == nil ? signs.0 : nil
            }
        return Quantity(
            number: number.applying(operation, other.number), unit: unit, shownPlaces: shownPlaces(of: operation, other)
        )
    }

    /// The decimals that a result would have if it were worked out from what is shown.
    func shownPlaces(of operation: Operation, _ other: Quantity) -> Int? {
        guard shownPlaces != nil || other.shownPlaces != nil else { return nil }
        let own = shownPlaces ?? number.places
        let others = other.shownPlaces ?? other.number.places
        return switch operation {
        case .add, .subtract: max(own, others)
        case .multiply: min(own + others, Limits.numberDigits)
        case .divide: number.magnitude < other.number.magnitude ? max(6, own) : max(2, own)
        }
    }

    private var shown: ExactNumber { unit == .percent ? number.shifted(by: 2) : number }

    private func marking(negative minus: String, write: (ExactNumber) -> String) -> String {
        guard case .money(let sign, let isBefore, let isSpaced) = unit else {
            return write(shown) + (unit == nil ? "" : "%")
        }
        let space = isSpaced ? "\u{A0}" : ""
        guard isBefore else { return write(number) + space + sign }
        return (number.digits(places: places).isNegative ? minus : "") + sign + space + write(number.magnitude)
    }
}
