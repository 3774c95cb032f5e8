import Foundation
import PlacardLayout

extension View {
    /// Shows or hides the horizontal axis.
    public func chartXAxis(_ visibility: Visibility) -> some View {
        changingCharts { $0.x.isHidden = visibility == .hidden }
    }

    /// Says what the horizontal axis is marked with.
    public func chartXAxis(@AxisContentBuilder content: () -> [AxisMarks]) -> some View {
        let marks = content()
        return changingCharts { $0.x.marks = marks }
    }

    /// Gives the horizontal axis a title.
    public func chartXAxisLabel(_ title: some StringProtocol) -> some View {
        changingCharts { [title = String(title)] in $0.x.title = title }
    }

    /// Sets what the horizontal axis spans. A value beyond it is an error, unless the scale is `clipped`.
    public func chartXScale(
        domain: some ScaleDomain = _ScaleDomain.automatic, type: ScaleType? = nil, clipped: Bool = false
    ) -> some View {
        changingCharts {
            $0.x.scale = domain._domain
            $0.x.isClipped = clipped
            if let type { $0.x.isLogarithmic = type == .log }
        }
    }

    /// Sets how the horizontal axis is divided.
    public func chartXScale(type: ScaleType?) -> some View { changingCharts { $0.x.isLogarithmic = type == .log } }

    /// Shows or hides the vertical axis.
    public func chartYAxis(_ visibility: Visibility) -> some View {
        changingCharts { $0.y.isHidden = visibility == .hidden }
    }

    /// Says what the vertical axis is marked with.
    public func chartYAxis(@AxisContentBuilder content: () -> [AxisMarks]) -> some View {
        let marks = content()
        return changingCharts { $0.y.marks = marks }
    }

    /// Gives the vertical axis a title.
    public func chartYAxisLabel(_ title: some StringProtocol) -> some View {
        changingCharts { [title = String(title)] in $0.y.title = title }
    }

    /// Sets what the vertical axis spans. A value beyond it is an error, unless the scale is `clipped`.
    public func chartYScale(
        domain: some ScaleDomain = _ScaleDomain.automatic, type: ScaleType? = nil, clipped: Bool = false
    ) -> some View {
        changingCharts {
            $0.y.scale = domain._domain
            $0.y.isClipped = clipped
            if let type { $0.y.isLogarithmic = type == .log }
        }
    }

    /// Sets how the vertical axis is divided.
    public func chartYScale(type: ScaleType?) -> some View { changingCharts { $0.y.isLogarithmic = type == .log } }

    /// Shows or hides the legend.
    public func chartLegend(_ visibility: Visibility) -> some View {
        changingCharts { $0.isLegendHidden = visibility == .hidden }
    }

    /// Puts the legend at the top, the bottom or a side.
    public func chartLegend(position: AnnotationPosition = .automatic, alignment: Alignment? = nil) -> some View {
        changingCharts {
            $0.legendPosition = position
            $0.legendAlignment = alignment
        }
    }

    /// Gives the values of `foregroundStyle(by:)` their styles, and the legend its order.
    public func chartForegroundStyleScale(_ mapping: KeyValuePairs<some Plottable, some ShapeStyle>) -> some View {
        chartForegroundStyleScale(domain: mapping.map(\.key), range: mapping.map(\.value))
    }

    /// The same, from two lists.
    public func chartForegroundStyleScale(domain: [some Plottable], range: [some ShapeStyle]) -> some View {
        changingCharts {
            $0.styleKeys = domain.map(\.primitivePlottable._datum.name)
            $0.styles = range.map { AnyShapeStyle($0) }
        }
    }

    /// Gives the values of `foregroundStyle(by:)` these styles, in the order in which they come.
    public func chartForegroundStyleScale(range: [some ShapeStyle]) -> some View {
        chartForegroundStyleScale(domain: [String](), range: range)
    }

    /// The same, for colours by their names alone.
    public func chartForegroundStyleScale(_ mapping: KeyValuePairs<some Plottable, Color>) -> some View {
        chartForegroundStyleScale(domain: mapping.map(\.key), range: mapping.map(\.value))
    }

    package func changingCharts(_ change: @escaping (inout ChartSettings) -> Void) -> some View {
        transformEnvironment(\.chartSettings, transform: change)
    }
}
