import Foundation
import PlacardLayout

/// A bar. It lies down if only its `x` is a number. Bars that share a place are stacked.
public struct BarMark: ChartContent {
    private var mark: Mark

    /// Makes a bar from zero to its number.
    public init(
        x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, width: MarkDimension = .automatic,
        height: MarkDimension = .automatic, stacking: MarkStackingMethod = .standard
    ) {
        mark = Mark(.bar, x: x.position, y: y.position)
        mark.dimensions.width = width
        mark.dimensions.height = height
        mark.stacking = stacking
    }

    /// Makes a part of one lying bar.
    public init(
        x: PlottableValue<some Plottable>, height: MarkDimension = .automatic, stacking: MarkStackingMethod = .standard
    ) {
        mark = Mark(.bar, x: x.position)
        mark.dimensions.height = height
        mark.stacking = stacking
    }

    /// Makes a part of one upright bar.
    public init(
        y: PlottableValue<some Plottable>, width: MarkDimension = .automatic, stacking: MarkStackingMethod = .standard
    ) {
        mark = Mark(.bar, y: y.position)
        mark.dimensions.width = width
        mark.stacking = stacking
    }

    /// Makes an upright bar over a range.
    public init<Y: Plottable>(
        x: PlottableValue<some Plottable>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>,
        width: MarkDimension = .automatic
    ) {
        mark = Mark(.bar, x: x.position, y: yStart.position.until(yEnd.position))
        mark.dimensions.width = width
    }

    /// Makes a lying bar over a range.
    public init<X: Plottable>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<some Plottable>,
        height: MarkDimension = .automatic
    ) {
        mark = Mark(.bar, x: xStart.position.until(xEnd.position), y: y.position)
        mark.dimensions.height = height
    }

    public var body: some ChartContent { _MarkList([mark]) }
}

/// A point of a line, which joins those of its series in the order given. A value that is `nil` or not a number leaves a gap.
public struct LineMark: ChartContent {
    private var mark: Mark

    /// Makes a point of the line of its style.
    public init(x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>) {
        mark = Mark(.line, x: x.position, y: y.position)
    }

    /// Makes a point of the line of a series.
    public init(
        x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, series: PlottableValue<some Plottable>
    ) {
        mark = Mark(.line, x: x.position, y: y.position)
        mark.series = series.position.start.name
    }

    public var body: some ChartContent { _MarkList([mark]) }
}

/// A point on the edge of a filled area. Areas of several series are stacked.
public struct AreaMark: ChartContent {
    private var mark: Mark

    /// Makes a point of an area that reaches to zero.
    public init(
        x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, stacking: MarkStackingMethod = .standard
    ) {
        mark = Mark(.area, x: x.position, y: y.position)
        mark.stacking = stacking
    }

    /// Makes a point of the area of a series.
    public init(
        x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, series: PlottableValue<some Plottable>,
        stacking: MarkStackingMethod = .standard
    ) {
        mark = Mark(.area, x: x.position, y: y.position)
        mark.series = series.position.start.name
        mark.stacking = stacking
    }

    /// Makes a point of a band between two lines.
    public init<Y: Plottable>(x: PlottableValue<some Plottable>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
        mark = Mark(.area, x: x.position, y: yStart.position.until(yEnd.position))
    }

    /// Makes a point of the band of a series.
    public init<Y: Plottable>(
        x: PlottableValue<some Plottable>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>,
        series: PlottableValue<some Plottable>
    ) {
        mark = Mark(.area, x: x.position, y: yStart.position.until(yEnd.position))
        mark.series = series.position.start.name
    }

    public var body: some ChartContent { _MarkList([mark]) }
}

/// A dot, or another symbol.
public struct PointMark: ChartContent {
    private var mark: Mark

    /// Makes a symbol at a place.
    public init(x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>) {
        mark = Mark(.point, x: x.position, y: y.position)
    }

    /// Makes a symbol halfway up.
    public init(x: PlottableValue<some Plottable>) {
        mark = Mark(.point, x: x.position)
    }

    /// Makes a symbol halfway across.
    public init(y: PlottableValue<some Plottable>) {
        mark = Mark(.point, y: y.position)
    }

    public var body: some ChartContent { _MarkList([mark]) }
}

/// A level or an upright line.
public struct RuleMark: ChartContent {
    private var mark: Mark

    /// Makes a line across the plot.
    public init(y: PlottableValue<some Plottable>) {
        mark = Mark(.rule, y: y.position)
    }

    /// Makes a line from its bottom to its top.
    public init(x: PlottableValue<some Plottable>) {
        mark = Mark(.rule, x: x.position)
    }

    /// Makes a level line over a range.
    public init<X: Plottable>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<some Plottable>) {
        mark = Mark(.rule, x: xStart.position.until(xEnd.position), y: y.position)
    }

    /// Makes an upright line over a range.
    public init<Y: Plottable>(x: PlottableValue<some Plottable>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
        mark = Mark(.rule, x: x.position, y: yStart.position.until(yEnd.position))
    }

    public var body: some ChartContent { _MarkList([mark]) }
}

/// A rectangle, such as a cell of a heat map or a band behind other marks.
public struct RectangleMark: ChartContent {
    private var mark: Mark

    /// Makes a rectangle around a place.
    public init(
        x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, width: MarkDimension = .automatic,
        height: MarkDimension = .automatic
    ) {
        mark = Mark(.rectangle, x: x.position, y: y.position)
        mark.dimensions.width = width
        mark.dimensions.height = height
    }

    /// Makes a rectangle over two ranges.
    public init<X: Plottable, Y: Plottable>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>
    ) {
        mark = Mark(.rectangle, x: xStart.position.until(xEnd.position), y: yStart.position.until(yEnd.position))
    }

    /// Makes an upright rectangle over a range.
    public init<Y: Plottable>(
        x: PlottableValue<some Plottable>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>,
        width: MarkDimension = .automatic
    ) {
        mark = Mark(.rectangle, x: x.position, y: yStart.position.until(yEnd.position))
        mark.dimensions.width = width
    }

    /// Makes a lying rectangle over a range.
    public init<X: Plottable>(
        xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<some Plottable>,
        height: MarkDimension = .automatic
    ) {
        mark = Mark(.rectangle, x: xStart.position.until(xEnd.position), y: y.position)
        mark.dimensions.height = height
    }

    /// Makes a band from the bottom of the plot to its top.
    public init<X: Plottable>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>) {
        mark = Mark(.rectangle, x: xStart.position.until(xEnd.position))
    }

    /// Makes a band across the plot.
    public init<Y: Plottable>(yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
        mark = Mark(.rectangle, y: yStart.position.until(yEnd.position))
    }

    public var body: some ChartContent { _MarkList([mark]) }
}

/// A slice of a pie or a ring. Slices run clockwise from the top.
public struct SectorMark: ChartContent {
    private var mark: Mark

    /// Makes a slice whose angle is its share of all the slices' values.
    public init(
        angle: PlottableValue<some Plottable>, innerRadius: MarkDimension = .automatic,
        outerRadius: MarkDimension = .automatic, angularInset: CGFloat? = nil
    ) {
        mark = Mark(.sector, y: angle.position)
        mark.dimensions = (innerRadius, outerRadius)
        mark.angularInset = angularInset
    }

    public var body: some ChartContent { _MarkList([mark]) }
}
