import Foundation
import PlacardLayout

/// One axis's values as plain numbers: a date is its seconds, and category `i` is the band from `i` to `i + 1`.
struct Dimension {
    enum Kind: String {
        case number = "numbers"
        case date = "dates"
        case category = "text"
    }

    /// Beyond these, differences and calendars overflow.
    private static let largest: (number: Double, seconds: Double) = (1e100, 2e11)

    private(set) var kind: Kind?
    private(set) var categories: [String] = []
    private(set) var label: String = ""
    /// The unit of its dates, where the marks give one.
    private(set) var unit: Calendar.Component?
    private(set) var calendar: Calendar
    private(set) var extent: ClosedRange<Double>?
    /// What the author fixed, for numbers or dates.
    private(set) var fixed: ClosedRange<Double>?
    private(set) var isWhole: Bool = true
    /// Whether bars or areas grow along it.
    var growsFromZero: Bool = false
    /// Whether it holds shares of a whole.
    var isNormalized: Bool = false
    private var indices: [String: Int] = [:]
    private let name: String

    init(_ axis: Axis, settings: ChartSettings.AxisSettings, in environment: EnvironmentValues) throws(Diagnostic) {
        name = axis == .horizontal ? "x" : "y"
        calendar = Calendar(identifier: .gregorian)
        calendar.locale = environment.locale
        calendar.timeZone = environment.timeZone
        var ends: [Double] = []
        for datum in settings.scale.values where datum.value != .missing { ends.append(try coordinate(of: datum)) }
        guard kind != .category, let low = ends.min(), let high = ends.max() else { return }
        guard low < high else { throw Diagnostic(.layout, "the chart's \(name) scale needs two different ends") }
        fixed = low...high
    }

    /// A date with a unit and a category are bands, and other values are points.
    mutating func span(of position: Position) throws(Diagnostic) -> (start: Double, end: Double) {
        if label.isEmpty { label = position.label }
        let start = try coordinate(of: position.start)
        let end = try position.end.map { datum throws(Diagnostic) in try coordinate(of: datum) }
        if kind == .category { return (min(start, end ?? start), max(start, end ?? start) + 1) }
        guard let unit = position.unit, kind == .date else { return (start, end ?? start) }
        if self.unit == nil {
            self.unit = unit
            calendar = position.calendar ?? calendar
        }
        let first = calendar.dateInterval(of: unit, for: Date(timeIntervalSinceReferenceDate: start))
        let last =
            end.map { calendar.dateInterval(of: unit, for: Date(timeIntervalSinceReferenceDate: $0))?.start }
            ?? first?.end
        return (first?.start.timeIntervalSinceReferenceDate ?? start, last?.timeIntervalSinceReferenceDate ?? start)
    }

    mutating func include(_ value: Double) {
        extent = min(value, extent?.lowerBound ?? value)...max(value, extent?.upperBound ?? value)
    }

    /// `nil` for a value of another kind, or an unknown category.
    func place(of datum: _Datum) -> Double? {
        switch (datum.value, kind ?? .number) {
        case (.number(let number), .number): number
        case (.date(let date), .date): date.timeIntervalSinceReferenceDate
        case (.category(let name), .category): indices[name].map { Double($0) + 0.5 }
        default: nil
        }
    }

    private mutating func coordinate(of datum: _Datum) throws(Diagnostic) -> Double {
        switch datum.value {
        case .missing: return 0
        case .number(let number):
            try expect(.number, within: abs(number) <= Self.largest.number)
            isWhole = isWhole && number == number.rounded()
            return number
        case .date(let date):
            try expect(.date, within: abs(date.timeIntervalSinceReferenceDate) <= Self.largest.seconds)
            return date.timeIntervalSinceReferenceDate
        case .category(let category):
            try expect(.category, within: true)
            if let index = indices[category] { return Double(index) }
            indices[category] = categories.count
            categories.append(category)
            return Double(categories.count - 1)
        }
    }

    private mutating func expect(_ other: Kind, within isWithin: Bool) throws(Diagnostic) {
        guard isWithin else { throw Diagnostic(.limit, "a value on the chart's \(name) axis is too large to plot") }
        guard let kind, kind != other else {
            self.kind = other
            return
        }
        throw Diagnostic(
            .layout, "the chart's \(name) axis has both \(kind.rawValue) and \(other.rawValue); use one kind")
    }
}
