import Foundation
import PlacardLayout

/// A value that a chart can place: a number, a date, a category, or something that stands for one.
public protocol Plottable {
    /// The number, date or text that stands for it.
    associatedtype PrimitivePlottable: PrimitivePlottableProtocol = Self

    /// What stands for it.
    var primitivePlottable: PrimitivePlottable { get }

    /// Makes the value that a number, a date or a text stands for.
    init?(primitivePlottable: PrimitivePlottable)
}

/// The numbers, dates and texts that charts know. Do not conform types of your own.
public protocol PrimitivePlottableProtocol: Plottable where PrimitivePlottable == Self {
    /// The engine's way to the value.
    var _datum: _Datum { get }

    /// The engine's way back.
    init?(_datum: _Datum)
}

/// A plotted value as the engine has it. It has no members to use.
public struct _Datum: Hashable, Sendable {
    package enum Value: Hashable {
        case missing
        case number(Double)
        case date(Date)
        case category(String)
    }

    package let value: Value

    package init(_ value: Value) {
        if case .number(let number) = value, number.isNaN { self.value = .missing } else { self.value = value }
    }

    var number: Double? { if case .number(let number) = value { number } else { nil } }

    /// As the name of a series.
    var name: String {
        switch value {
        case .missing: ""
        case .category(let name): name
        case .number(let number): Int(exactly: number)?.description ?? number.description
        case .date(let date):
            date.timeIntervalSince1970.truncatingRemainder(dividingBy: 86_400) == 0
                ? date.formatted(.iso8601.year().month().day()) : date.formatted(.iso8601)
        }
    }
}

extension PrimitivePlottableProtocol {
    public var primitivePlottable: Self { self }

    public init?(primitivePlottable: Self) { self = primitivePlottable }
}

extension Plottable where Self: RawRepresentable, RawValue: PrimitivePlottableProtocol {
    public var primitivePlottable: RawValue { rawValue }

    public init?(primitivePlottable: RawValue) { self.init(rawValue: primitivePlottable) }
}

extension PrimitivePlottableProtocol where Self: BinaryInteger {
    public var _datum: _Datum { _Datum(.number(Double(self))) }

    public init?(_datum: _Datum) {
        guard let whole = _datum.number.flatMap({ Self(exactly: $0) }) else { return nil }
        self = whole
    }
}

extension PrimitivePlottableProtocol where Self: BinaryFloatingPoint {
    public var _datum: _Datum { _Datum(.number(Double(self))) }

    public init?(_datum: _Datum) {
        guard let number = _datum.number else { return nil }
        self.init(number)
    }
}

extension Int: PrimitivePlottableProtocol {}
extension Int64: PrimitivePlottableProtocol {}
extension UInt: PrimitivePlottableProtocol {}
extension Double: PrimitivePlottableProtocol {}
extension Float: PrimitivePlottableProtocol {}
extension CGFloat: PrimitivePlottableProtocol {}

extension Decimal: PrimitivePlottableProtocol {
    public var _datum: _Datum { _Datum(.number(Double(description) ?? .nan)) }

    public init?(_datum: _Datum) {
        guard let number = _datum.number else { return nil }
        self.init(string: number.description)
    }
}

extension String: PrimitivePlottableProtocol {
    public var _datum: _Datum { _Datum(.category(self)) }

    public init?(_datum: _Datum) {
        guard case .category(let name) = _datum.value else { return nil }
        self = name
    }
}

extension Date: PrimitivePlottableProtocol {
    public var _datum: _Datum { _Datum(.date(self)) }

    public init?(_datum: _Datum) {
        guard case .date(let date) = _datum.value else { return nil }
        self = date
    }
}

/// `nil` leaves a gap.
extension Optional: Plottable, PrimitivePlottableProtocol where Wrapped: PrimitivePlottableProtocol {
    public var _datum: _Datum { self?._datum ?? _Datum(.missing) }

    public init?(_datum: _Datum) {
        guard let value = Wrapped(_datum: _datum) else { return nil }
        self = .some(value)
    }
}

/// A value, and what it is a value of.
public struct PlottableValue<Value: Plottable> {
    let position: Position

    /// A number, a date or a category.
    public static func value(_ label: some TextTitle, _ value: Value) -> PlottableValue {
        PlottableValue(position: Position(label: label.words, start: value.primitivePlottable._datum))
    }

    /// A range of numbers or dates.
    public static func value(_ label: some TextTitle, _ range: Range<Value>) -> PlottableValue
    where Value: Comparable {
        PlottableValue(position: value(label, range.lowerBound).position.until(value(label, range.upperBound).position))
    }

    /// The whole day, month or other unit that a date lies in. The calendar is Gregorian, in the environment's zone,
    /// unless one is given.
    public static func value(
        _ label: some TextTitle, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil
    )
        -> PlottableValue where Value == Date
    {
        PlottableValue(position: Position(label: label.words, start: date._datum, unit: unit, calendar: calendar))
    }
}

/// Where a mark lies on one axis.
package struct Position {
    let label: String
    package let start: _Datum
    var end: _Datum?
    package var unit: Calendar.Component?
    var calendar: Calendar?

    package init(
        label: String, start: _Datum, end: _Datum? = nil, unit: Calendar.Component? = nil, calendar: Calendar? = nil
    ) {
        self.label = label
        self.start = start
        self.end = end
        self.unit = unit
        self.calendar = calendar
    }

    var isMissing: Bool { start.value == .missing || end?.value == .missing }

    func until(_ other: Position) -> Position {
        Position(label: label, start: start, end: other.start, unit: unit, calendar: calendar)
    }
}

extension TextTitle {
    /// A mark's labels are made before its environment is known.
    fileprivate var words: String { self as? String ?? _text.string(in: EnvironmentValues()) }
}
