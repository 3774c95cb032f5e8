import Foundation
import PlacardLayout

/// What the modifiers around a chart have set.
package struct ChartSettings {
    package struct AxisSettings {
        package var isHidden: Bool = false
        package var marks: [AxisMarks]?
        /// For the marks that name no side.
        package var side: AxisMarkPosition = .automatic
        package var title: String?
        package var scale: _ScaleDomain = _ScaleDomain()
        package var isLogarithmic: Bool = false
        /// Whether values may lie outside a fixed scale.
        package var isClipped: Bool = false
        /// Set for categories such as months, some of whose labels may be left out as those of dates are.
        package var isSequence: Bool = false
    }

    package init() {}

    package var x: AxisSettings = AxisSettings()
    package var y: AxisSettings = AxisSettings()
    package var isLegendHidden: Bool = false
    package var legendPosition: AnnotationPosition = .automatic
    package var legendAlignment: Alignment?
    /// Keys in the legend's order. Those that the marks add come after them.
    package var styleKeys: [String] = []
    /// Keys in the order in which they get styles, where that differs.
    package var colorKeys: [String] = []
    package var styles: [AnyShapeStyle] = []
    /// Whether marks with no style take the foreground style. In a template that is the colour of text alone.
    package var followsForeground: Bool = true

    package subscript(axis: Axis) -> AxisSettings {
        get { axis == .horizontal ? x : y }
        set { if axis == .horizontal { x = newValue } else { y = newValue } }
    }
}

extension EnvironmentValues {
    private enum ChartSettingsKey: EnvironmentKey {
        static var defaultValue: ChartSettings { ChartSettings() }
    }

    package var chartSettings: ChartSettings {
        get { self[ChartSettingsKey.self] }
        set { self[ChartSettingsKey.self] = newValue }
    }
}

/// The values that an axis spans: a range, a list of categories, or `.automatic`.
public protocol ScaleDomain {
    /// The engine's way to it. Neither call nor implement it.
    var _domain: _ScaleDomain { get }
}

/// An axis's span as the engine has it. It has no members to use.
public struct _ScaleDomain: ScaleDomain, Sendable {
    /// The two ends, or all the categories; empty if the marks decide.
    package var values: [_Datum] = []
    package var includesZero: Bool?
    package var isReversed: Bool = false

    public var _domain: _ScaleDomain { self }
}

extension ScaleDomain where Self == _ScaleDomain {
    /// As far as the marks reach.
    public static var automatic: _ScaleDomain { _ScaleDomain() }

    /// As far as the marks reach, with or without zero, and perhaps the other way round.
    public static func automatic(includesZero: Bool? = nil, reversed: Bool? = nil) -> _ScaleDomain {
        _ScaleDomain(includesZero: includesZero, isReversed: reversed ?? false)
    }
}

extension ClosedRange: ScaleDomain where Bound: Plottable {
    public var _domain: _ScaleDomain { [lowerBound, upperBound]._domain }
}

extension Array: ScaleDomain where Element: Plottable {
    public var _domain: _ScaleDomain { _ScaleDomain(values: map(\.primitivePlottable._datum)) }
}

/// How numbers are spread along an axis.
@nonexhaustive public enum ScaleType: Sendable {
    /// Equal differences are equally far apart.
    case linear
    /// Equal ratios are.
    case log
}
