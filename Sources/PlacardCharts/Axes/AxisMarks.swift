import Foundation
import PlacardLayout

/// The side of the plot on which an axis is labelled.
@nonexhaustive public enum AxisMarkPosition: Sendable {
    /// The bottom; the left for categories, and the right for numbers.
    case automatic
    /// The left.
    case leading
    /// The right.
    case trailing
    /// The top.
    case top
    /// The bottom.
    case bottom
}

/// The values at which an axis is marked.
public struct AxisMarkValues: Sendable {
    enum Rule {
        case automatic(count: Int?)
        case listed([_Datum])
        case step(Double)
        case calendar(Calendar.Component, count: Int)
    }

    let rule: Rule

    /// Round numbers, the calendar's boundaries, or each category.
    public static var automatic: AxisMarkValues { automatic() }

    /// The same, in about this number if their labels fit.
    public static func automatic(desiredCount: Int? = nil) -> AxisMarkValues {
        AxisMarkValues(rule: .automatic(count: desiredCount))
    }

    /// The multiples of a number.
    public static func stride(by step: Double) -> AxisMarkValues { AxisMarkValues(rule: .step(step)) }

    /// The start of every so many days, months or other units.
    public static func stride(by component: Calendar.Component, count: Int = 1) -> AxisMarkValues {
        AxisMarkValues(rule: .calendar(component, count: max(1, count)))
    }
}

/// One of the values at which an axis is marked.
public struct AxisValue: Sendable {
    /// Its place among them, from 0.
    public let index: Int
    /// How many there are.
    public let count: Int
    package let datum: _Datum

    /// The value, if it is of that type.
    public func `as`<Value: Plottable>(_ type: Value.Type) -> Value? {
        Value.PrimitivePlottable(_datum: datum).flatMap { Value(primitivePlottable: $0) }
    }
}

/// Grid lines, ticks and labels at some values of an axis. Labels that would touch are thinned out.
public struct AxisMarks {
    let position: AxisMarkPosition
    let values: AxisMarkValues
    /// `nil` for the usual line and label.
    let content: ((AxisValue) -> [_AxisPart])?

    /// Makes the usual marks.
    public init(position: AxisMarkPosition = .automatic, values: AxisMarkValues = .automatic) {
        self.position = position
        self.values = values
        content = nil
    }

    /// Makes the usual marks at these values.
    public init(position: AxisMarkPosition = .automatic, values: [some Plottable]) {
        self.init(position: position, values: AxisMarkValues(rule: .listed(values.map(\.primitivePlottable._datum))))
    }

    /// Makes marks of your own for each value.
    public init(
        position: AxisMarkPosition = .automatic, values: AxisMarkValues = .automatic,
        @AxisMarkBuilder content: @escaping (AxisValue) -> [_AxisPart]
    ) {
        self.position = position
        self.values = values
        self.content = content
    }

    /// Makes marks of your own at these values.
    public init(
        position: AxisMarkPosition = .automatic, values: [some Plottable],
        @AxisMarkBuilder content: @escaping (AxisValue) -> [_AxisPart]
    ) {
        self.init(
            position: position, values: AxisMarkValues(rule: .listed(values.map(\.primitivePlottable._datum))),
            content: content)
    }

    /// Makes the same marks of your own for each value.
    public init(
        position: AxisMarkPosition = .automatic, values: AxisMarkValues = .automatic,
        @AxisMarkBuilder content: () -> [_AxisPart]
    ) {
        self.init(position: position, values: values) { [parts = content()] _ in return parts }
    }

    /// Makes the same marks of your own at these values.
    public init(
        position: AxisMarkPosition = .automatic, values: [some Plottable], @AxisMarkBuilder content: () -> [_AxisPart]
    ) {
        self.init(position: position, values: values) { [parts = content()] _ in return parts }
    }

    /// Makes grid lines, and labels in a format.
    public init<Format: FormatStyle>(
        format: Format, position: AxisMarkPosition = .automatic, values: AxisMarkValues = .automatic
    )
    where Format.FormatInput: Plottable, Format.FormatOutput == String {
        self.init(position: position, values: values) {
            AxisGridLine()
            AxisValueLabel(format: format)
        }
    }
}

/// Builds an axis from a list of ``AxisMarks``, with `if`.
@resultBuilder
public enum AxisContentBuilder {
    public static func buildExpression(_ marks: AxisMarks) -> [AxisMarks] { [marks] }

    public static func buildBlock(_ marks: [AxisMarks]...) -> [AxisMarks] { marks.flatMap { $0 } }

    public static func buildOptional(_ marks: [AxisMarks]?) -> [AxisMarks] { marks ?? [] }

    public static func buildEither(first: [AxisMarks]) -> [AxisMarks] { first }

    public static func buildEither(second: [AxisMarks]) -> [AxisMarks] { second }
}
