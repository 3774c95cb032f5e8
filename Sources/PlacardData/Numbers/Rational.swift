import CNumbers

/// A fraction of any size, held by GMP. It never changes once it is made, so threads may share it.
final class Rational: @unchecked Sendable {
    private let value: UnsafeMutablePointer<pl_rational> = .allocate(capacity: 1)

    /// `digits` are decimal, perhaps after a minus sign.
    init(digits: String, exponent: Int) { pl_rational_init(value, digits, exponent) }

    /// A divisor must not be zero.
    init(_ left: Rational, _ operation: Operation, _ right: Rational) {
        pl_rational_init_result(value, left.value, CChar(operation.rawValue.asciiValue ?? 0), right.value)
    }

    deinit {
        pl_rational_clear(value)
        value.deallocate()
    }

    /// The decimals that it takes to write it; `nil` if they never end.
    var places: Int? {
        let places = pl_rational_places(value)
        return places < 0 ? nil : places
    }

    /// Below, at or above 0.
    func order(against other: Rational) -> Int { Int(pl_rational_compare(value, other.value)) }

    /// Rounded to `places` decimals, and written without the point.
    func digits(places: Int) -> String {
        guard let digits = pl_rational_digits(value, places) else { return "0" }
        defer { free(digits) }
        return String(cString: digits)
    }

    /// About how many digits its numerator and its denominator have.
    var lengths: (upper: Int, lower: Int) { (pl_rational_upper_length(value), pl_rational_lower_length(value)) }
}
