import Foundation
import PlacardLayout

/// A modifier nearer to the mark wins.
extension ChartContent {
    /// Paints the marks.
    public func foregroundStyle(_ style: some ShapeStyle) -> some ChartContent {
        changing { if $0.styleKey == nil { $0.style = $0.style ?? AnyShapeStyle(style) } }
    }

    /// Gives each value a colour, a series and a place in the legend.
    public func foregroundStyle(by value: PlottableValue<some Plottable>) -> some ChartContent {
        changing { if $0.style == nil { $0.styleKey = $0.styleKey ?? value.position.start.name } }
    }

    /// Sets bars side by side, one for each value. They are always parted across their length, whatever `axis` is.
    public func position(by value: PlottableValue<some Plottable>, axis: Axis? = nil) -> some ChartContent {
        changing { $0.positionKey = $0.positionKey ?? value.position.start.name }
    }

    /// Gives each value a symbol, a series and a place in the legend.
    public func symbol(by value: PlottableValue<some Plottable>) -> some ChartContent {
        changing { $0.symbolKey = $0.symbolKey ?? value.position.start.name }
    }

    /// Marks points, and those of lines, with a symbol.
    public func symbol(_ symbol: BasicChartSymbolShape) -> some ChartContent {
        changing { $0.symbol = $0.symbol ?? symbol }
    }

    /// Sets the area of each symbol, in square points.
    public func symbolSize(_ area: CGFloat) -> some ChartContent {
        changing { $0.symbolSize = $0.symbolSize ?? (area.isFinite ? area : nil) }
    }

    /// Sets how lines and areas run between their points.
    public func interpolationMethod(_ method: InterpolationMethod) -> some ChartContent {
        changing { $0.interpolation = $0.interpolation ?? method }
    }

    /// Sets the width and the dashes of lines and rules.
    public func lineStyle(_ style: StrokeStyle) -> some ChartContent {
        changing { $0.lineStyle = $0.lineStyle ?? style }
    }

    /// Rounds the corners of bars, rectangles and sectors.
    public func cornerRadius(_ radius: CGFloat, style: RoundedCornerStyle = .continuous) -> some ChartContent {
        changing { $0.cornerRadius = $0.cornerRadius ?? radius }
    }

    /// Lets what lies behind the marks show through.
    public func opacity(_ value: Double) -> some ChartContent { changing { $0.opacity *= value } }

    /// Sets a view beside each mark. The plot makes room for it; one that would cover another is left out, with a warning.
    public func annotation(
        position: AnnotationPosition = .automatic, alignment: Alignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: @escaping () -> some View
    ) -> some ChartContent {
        changing {
            $0.annotations.append(
                Mark.Annotation(position: position, alignment: alignment, spacing: spacing) { AnyView(content()) })
        }
    }

    /// The same. The plot always makes room, so `overflowResolution` does nothing.
    public func annotation(
        position: AnnotationPosition = .automatic, alignment: Alignment = .center, spacing: CGFloat? = nil,
        overflowResolution: AnnotationOverflowResolution, @ViewBuilder content: @escaping () -> some View
    ) -> some ChartContent { annotation(position: position, alignment: alignment, spacing: spacing, content: content) }

    /// Does nothing: a chart is described to readers as a whole.
    public func accessibilityLabel(_ label: some TextTitle) -> some ChartContent { self }

    /// Does nothing: a chart is described to readers as a whole.
    public func accessibilityValue(_ value: some TextTitle) -> some ChartContent { self }

    private func changing(_ change: (inout Mark) -> Void) -> _MarkList {
        var list = _marks
        for index in list.marks.indices { change(&list.marks[index]) }
        return list
    }
}

/// How a screen would keep an annotation inside its chart.
public struct AnnotationOverflowResolution: Sendable {
    @nonexhaustive public enum Boundary: Sendable { case automatic, chart, plot }

    public struct Strategy: Sendable {
        public static let automatic: Strategy = Strategy()
        public static let disabled: Strategy = Strategy()
        public static let fit: Strategy = Strategy()

        public static func fit(to boundary: Boundary) -> Strategy { Strategy() }
    }

    public init(x: Strategy = .automatic, y: Strategy = .automatic) {}
}
