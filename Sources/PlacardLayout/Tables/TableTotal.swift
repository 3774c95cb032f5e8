import Foundation

/// What a column shows under each group, and at the end of its table. Empty values do not count.
@nonexhaustive public enum TableTotal: String, CaseIterable, Sendable {
    /// The sum. It is also what is carried forward.
    case sum
    /// The mean.
    case average
    /// The least value.
    case min
    /// The greatest value.
    case max
    /// The number of values.
    case count

    /// What stands before the figure.
    package func mark(in words: Words) -> String? {
        switch self {
        case .sum: nil
        case .average: words.averageMark
        case .min: words.minMark
        case .max: words.maxMark
        case .count: words.countMark
        }
    }
}

/// A number that a table can total exactly.
public protocol TableFigure {
    /// The number, or `nil` for an empty cell.
    var decimalFigure: Decimal? { get }
}

extension Decimal: TableFigure {
    public var decimalFigure: Decimal? { self }
}

extension Int: TableFigure {
    public var decimalFigure: Decimal? { Decimal(self) }
}

extension Double: TableFigure {
    /// The shortest decimal that stands for it, so that 0.1 and 0.2 add up to 0.3.
    public var decimalFigure: Decimal? { isFinite ? Decimal(string: description) ?? .nan : .nan }
}

extension Optional: TableFigure where Wrapped: TableFigure {
    public var decimalFigure: Decimal? { self?.decimalFigure }
}

/// The totals of decimals, as they are added.
struct DecimalTally {
    private var count: Int = 0
    private var sum: Decimal = 0
    private var extremes: (least: Decimal, greatest: Decimal)?
    private var places: Int = 2

    mutating func add(_ value: Decimal) {
        count += 1
        sum += value
        extremes = (min(value, extremes?.least ?? value), max(value, extremes?.greatest ?? value))
        places = max(places, -Int(value.exponent))
    }

    /// Unless it `isExact`, an average has the decimals of its values, and two at least.
    func result(_ kind: TableTotal, isExact: Bool) -> Decimal? {
        switch kind {
        case .sum: return sum
        case .count: return Decimal(count)
        case .min: return extremes?.least
        case .max: return extremes?.greatest
        case .average:
            guard count > 0 else { return nil }
            var exact = sum / Decimal(count)
            var rounded = exact
            NSDecimalRound(&rounded, &exact, places, .plain)
            return isExact ? exact : rounded
        }
    }
}
