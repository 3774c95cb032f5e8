/// A number with all its digits. Most fit in a machine word, and only the others cost an allocation.
package struct ExactNumber: Comparable, Sendable, CustomStringConvertible {
    /// A number as it is written. Zero has no sign.
    package struct Digits {
        package let isNegative: Bool
        package let whole: Substring
        package var fraction: Substring
    }

    enum Storage {
        /// The number is `units` divided by ten to the `places`.
        case small(units: Int, places: Int)
        /// `places` are those it was written with.
        case large(Rational, places: Int)
    }

    static let powersOfTen: [Int] = Array(sequence(first: 1) { $0 <= Int.max / 10 ? $0 * 10 : nil })
    /// For a quotient whose decimals never end, where no precision is asked for.
    private static let endlessPlaces: Int = 6

    package static let zero: ExactNumber = ExactNumber(0)

    let storage: Storage

    init(_ storage: Storage) { self.storage = storage }

    package init(_ whole: Int) { storage = .small(units: whole, places: 0) }

    /// `digits` are decimal, perhaps after a minus sign. The value is that times ten to the `exponent`.
    init(digits: String, exponent: Int) {
        if Self.powersOfTen.indices.contains(-exponent), let units = Int(digits) {
            storage = .small(units: units, places: -exponent)
        } else {
            storage = .large(Rational(digits: digits, exponent: exponent), places: max(0, -exponent))
        }
    }

    var rational: Rational {
        switch storage {
        case .small(let units, let places): Rational(digits: String(units), exponent: -places)
        case .large(let rational, _): rational
        }
    }

    /// The decimals that it is written with, trailing zeros included.
    package var places: Int {
        switch storage {
        case .small(_, let places): places
        case .large(let rational, let places): max(places, rational.places ?? Self.endlessPlaces)
        }
    }

    /// With a point and no grouping, as a program writes it.
    package var description: String {
        let digits = digits(places: places)
        return (digits.isNegative ? "-" : "") + digits.whole + (digits.fraction.isEmpty ? "" : "." + digits.fraction)
    }

    /// The nearest `Double`, which is infinite for a number beyond its range.
    package var approximation: Double { Double(description) ?? 0 }

    /// The same, with all of a small quotient's digits, which ``description`` would cut at the sixth decimal.
    package var nearestDouble: Double {
        if case .large(let rational, _) = storage, rational.places == nil { return rounded(places: 40).approximation }
        return approximation
    }

    /// Halves round away from zero.
    package func rounded(places wanted: Int) -> ExactNumber {
        if case .small(let units, let places) = storage {
            if wanted < places {
                let divisor = Self.powersOfTen[places - wanted]
                let (quotient, remainder) = units.quotientAndRemainder(dividingBy: divisor)
                let step = 2 * abs(remainder) >= divisor ? units.signum() : 0
                return ExactNumber(.small(units: quotient + step, places: wanted))
            }
            if let units = self.units(at: wanted) { return ExactNumber(.small(units: units, places: wanted)) }
        }
        return ExactNumber(digits: rational.digits(places: wanted), exponent: -wanted)
    }

    /// Rounded to `places` decimals, or with as many as it needs.
    package func digits(places wanted: Int?) -> Digits {
        let count = wanted ?? places
        let signed =
            switch rounded(places: count).storage {
            case .small(let units, _): String(units)
            case .large(let rational, _): rational.digits(places: count)
            }
        let isNegative = signed.utf8.first == UInt8(ascii: "-")
        let bare = signed.dropFirst(isNegative ? 1 : 0)
        let padded = (String(repeating: "0", count: max(0, count + 1 - bare.utf8.count)) + bare).utf8
        var digits = Digits(
            isNegative: isNegative, whole: Substring(padded.dropLast(count)), fraction: Substring(padded.suffix(count)))
        while wanted == nil, digits.fraction.last == "0" { digits.fraction.removeLast() }
        return digits
    }

    package static func == (left: ExactNumber, right: ExactNumber) -> Bool { left.order(against: right) == 0 }

    package static func < (left: ExactNumber, right: ExactNumber) -> Bool { left.order(against: right) < 0 }

    /// Below, at or above 0.
    package func order(against other: ExactNumber) -> Int {
        guard let (first, second, _) = aligned(with: other) else { return rational.order(against: other.rational) }
        return first < second ? -1 : first > second ? 1 : 0
    }

    /// Both numbers in units of one size, where those fit in a word.
    func aligned(with other: ExactNumber) -> (Int, Int, places: Int)? {
        guard case .small(_, let own) = storage, case .small(_, let others) = other.storage,
            let first = units(at: max(own, others)), let second = other.units(at: max(own, others))
        else { return nil }
        return (first, second, max(own, others))
    }

    private func units(at wanted: Int) -> Int? {
        guard case .small(let units, let places) = storage, wanted < Self.powersOfTen.count else { return nil }
        let (scaled, overflows) = units.multipliedReportingOverflow(by: Self.powersOfTen[wanted - places])
        return overflows ? nil : scaled
    }
}
