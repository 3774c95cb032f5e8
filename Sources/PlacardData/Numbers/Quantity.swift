import Foundation

/// A number, and the sign that it was written with.
package struct Quantity: Equatable, Sendable {
    package enum Unit: Equatable, Sendable {
        /// The number is the fraction: 0.19 for `19%`.
        case percent
        case money(sign: String, isBefore: Bool, isSpaced: Bool)
        /// A weight, a length or the like.
        case measure(String, isSpaced: Bool)
        /// The number is hours.
        case duration(secondPlaces: Int?)
    }

    package var number: ExactNumber
    package var unit: Unit?
    /// Set where a workbook shows fewer decimals than the number has, and for what is computed from such a number.
    var shownPlaces: Int?
    /// Set for a workbook's cell that is merged over these rows, and for what is computed from such cells alone. It counts once.
    var mergedRows: ClosedRange<Int>?

    /// Whether `round` gave it its decimals.
    var isRounded: Bool = false

    var measure: String? { if case .measure(let name, _) = unit { name } else { nil } }

    package var currencySign: String? { if case .money(let sign, _, _) = unit { sign } else { nil } }

    /// The decimals that it is shown with.
    package var places: Int {
        isDuration ? 0 : shownPlaces.map { max(0, $0 - (unit == .percent ? 2 : 0)) } ?? shown.places
    }

    /// The same, but two for a quotient that has more, unless it is below 1.
    package var paperPlaces: Int {
        guard shownPlaces == nil else { return places }
        let own = max(2, shown.writtenPlaces)
        return places > own && shown.magnitude >= ExactNumber(1) ? own : places
    }

    /// With a point and no grouping, as a program writes it.
    var plainText: String { clockText ?? marking(negative: "-") { $0.description } }

    /// Rounded to `places` decimals as it is shown, so that 1 turns 19.25% into 19.3%.
    package func rounded(places: Int) -> Quantity {
        isDuration ? self : Quantity(number: number.rounded(places: places + (unit == .percent ? 2 : 0)), unit: unit)
    }

    package func text(in locale: Locale, isGrouped: Bool) -> String {
        if let clockText { return clockText }
        guard unit != .percent else { return NumberPattern.percent(in: locale).text(of: shown, places: places) }
        let pattern = NumberPattern.number(in: locale)
        return marking(negative: pattern.minus) { pattern.text(of: $0, places: places, isGrouped: isGrouped) }
    }

    /// Why this cannot be added to a number in another unit; `nil` if it can.
    func conflict(with other: Quantity) -> String? {
        if let own = currencySign, let others = other.currencySign {
            return Currency.agree(own, others)
                ? nil : "an amount in \(own.quoted) cannot be counted with one in \(others.quoted)"
        }
        let isClash =
            isDuration != other.isDuration
            ? (isDuration ? other : self).number != .zero
            : unit != nil && other.unit != nil && measure?.lowercased() != other.measure?.lowercased()
        return isClash
            ? "\(plainText.quoted) cannot be counted with \(other.plainText.quoted), which is in another unit" : nil
    }

    /// Why an operation has no meaning for these units; `nil` if it has one.
    func conflict(in operation: Operation, with other: Quantity) -> String? {
        guard operation.bindsTightly, isDuration || other.isDuration else {
            return operation == .multiply || operation == .divide && (measure != nil || other.measure != nil)
                ? nil : conflict(with: other)
        }
        return operation == .divide && isDuration ? nil : Self.noPlainNumber
    }

    static let noPlainNumber: String =
        "a duration is no plain number; divide it by '1:00' for its hours, as in time / '1:00' * rate"

    /// The unit of its sum with another.
    func unit(beside other: Quantity) -> Unit? {
        guard case .duration(let own) = unit, case .duration(let others) = other.unit else { return unit ?? other.unit }
        return .duration(secondPlaces: [own, others].compactMap { $0 }.max())
    }

    /// Money stays money when it is scaled, and the ratio of two amounts has no sign.
    func applying(_ operation: Operation, _ other: Quantity) -> Quantity {
        let signs = (currencySign == nil ? nil : unit, other.currencySign == nil ? nil : other.unit)
        let unit: Unit? =
            switch operation {
            case .add, .subtract:
                signs.0 ?? signs.1
                    ?? (unit == .percent || other.unit == .percent
                        ? (unit == other.unit ? unit : nil) : self.unit(beside: other))
            case .multiply: signs.0 == nil ? signs.1 : signs.1 == nil ? signs.0 : nil
            case .divide: isDuration && other.unit == nil ? self.unit : signs.1 == nil ? signs.0 : nil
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
        if case .measure(let name, let isSpaced) = unit { return write(number) + (isSpaced ? "\u{A0}" : "") + name }
        guard case .money(let sign, let isBefore, let isSpaced) = unit else {
            return write(shown) + (unit == nil ? "" : "%")
        }
        let space = isSpaced ? "\u{A0}" : ""
        guard isBefore else { return write(number) + space + sign }
        return (number.digits(places: places).isNegative ? minus : "") + sign + space + write(number.magnitude)
    }
}
