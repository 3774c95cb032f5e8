import Foundation
import PlacardLayout

/// Where the plot lies. Its labels depend on its size, and its size on its labels, so it shrinks until they fit.
struct PlotLayout {
    private static let mostRounds: Int = 8

    private(set) var area: CGRect
    private(set) var x: AxisLayout
    private(set) var y: AxisLayout
    private(set) var annotations: Annotations
    /// Whether the axes leave the marks no room.
    private(set) var isCramped: Bool = false
    private let slotCount: Int
    private let look: ChartLook

    init(_ plot: Plot, settings: ChartSettings, in frame: CGRect, look: ChartLook, pen: Pen) {
        // Around the plot, for the axes; and inside it, for annotations and for strokes at its edge.
        var outer = EdgeInsets()
        var inner = Self.strokeRoom(of: plot, settings: settings, in: frame, look: look)
        func axes() -> (CGRect, AxisLayout, AxisLayout) {
            let area = frame.inset(by: outer)
            let room = area.inset(by: inner)
            return (
                area,
                AxisLayout(
                    .horizontal, of: plot, settings: settings.x, range: (room.minX, room.maxX),
                    depth: 0.45 * frame.height, look: look, pen: pen),
                AxisLayout(
                    .vertical, of: plot, settings: settings.y, range: (room.maxY, room.minY), depth: 0.42 * frame.width,
                    look: look, pen: pen)
            )
        }
        slotCount = plot.slotCount
        self.look = look
        annotations = Annotations(of: plot, look: look, pen: pen)
        (area, x, y) = axes()
        for round in 1...Self.mostRounds {
            annotations.place { [self] in self.frame(of: $0) }
            let needed = outer.atLeast(labelRoom(in: frame, beyond: outer))
            // An annotation may reach over a side that has no labels.
            let free = EdgeInsets(
                top: x.thickness(at: .top) > 0 ? 0 : outer.top,
                leading: y.thickness(at: .leading) > 0 ? 0 : outer.leading,
                bottom: x.thickness(at: .bottom) > 0 ? 0 : outer.bottom,
                trailing: y.thickness(at: .trailing) > 0 ? 0 : outer.trailing)
            let excess = annotations.excess(beyond: area.inset(by: free.negated))
            guard round < Self.mostRounds, needed != outer || excess != EdgeInsets() else { break }
            if needed == outer { inner = inner.adding(excess, limit: area.size) }
            outer = needed
            (area, x, y) = axes()
        }
        let hasAxes = !x.rulers.isEmpty || !y.rulers.isEmpty
        isCramped = hasAxes && (area.width < 2 * look.em || area.height < 1.2 * look.em)
    }

    /// A mark's rectangle, which for a point or a rule has no width or no height.
    func frame(of item: Plot.Item) -> CGRect {
        let across = extent(of: item, along: .horizontal)
        let down = extent(of: item, along: .vertical)
        return CGRect(
            x: across.lowerBound, y: down.lowerBound, width: across.upperBound - across.lowerBound,
            height: down.upperBound - down.lowerBound)
    }

    func scale(_ axis: Axis) -> Scale { axis == .horizontal ? x.scale : y.scale }

    private func extent(of item: Plot.Item, along axis: Axis) -> ClosedRange<CGFloat> {
        let scale = scale(axis)
        let kind = item.mark.kind
        let whole = min(scale.range.start, scale.range.end)...max(scale.range.start, scale.range.end)
        let isRange = item.mark[axis]?.end != nil
        let ends = item[axis].map {
            kind == .bar && axis == item.valueAxis
                ? (scale.clamped($0.start), scale.clamped($0.end)) : (scale($0.start), scale($0.end))
        }
        let band = ends.map { min($0, $1)...max($0, $1) } ?? whole
        let middle = (band.lowerBound + band.upperBound) / 2
        if kind == .area, axis == item.valueAxis, !isRange, let ends { return ends.1...ends.1 }
        guard kind == .bar && axis == item.baseAxis || kind == .rectangle && !isRange && ends != nil else {
            return isRange || kind == .bar || kind != .point && ends == nil ? band : middle...middle
        }
        let room = band.upperBound - band.lowerBound
        let slots = CGFloat(item.mark.positionKey == nil ? 1 : slotCount)
        // A bar as broad as half the chart reads as an area.
        let usual =
            kind == .rectangle || isRange
            ? max(0.9 * room, room - 1)
            : min(room * (slots > 1 ? 0.8 : 0.72), slots * look.em * (axis == .horizontal ? 7 : 3))
        let given = (axis == .horizontal ? item.mark.dimensions.width : item.mark.dimensions.height).length(
            in: room / slots)
        let pitch = max(usual / slots, given ?? 0)
        let breadth = given ?? (slots > 1 ? max(0.9 * pitch, pitch - 1) : pitch)
        let center = middle + (CGFloat(item.slot) - (slots - 1) / 2) * pitch
        return center - breadth / 2...center + breadth / 2
    }

    private func labelRoom(in frame: CGRect, beyond outer: EdgeInsets) -> EdgeInsets {
        let grown: (CGFloat, CGFloat) -> CGFloat = { current, lack in lack > 0.01 ? current + lack + 0.5 : 0 }
        return EdgeInsets(
            top: max(x.thickness(at: .top), grown(outer.top, frame.minY - y.labelExtent.low)),
            leading: max(y.thickness(at: .leading), grown(outer.leading, frame.minX - x.labelExtent.low)),
            bottom: max(x.thickness(at: .bottom), grown(outer.bottom, y.labelExtent.high - frame.maxY)),
            trailing: max(y.thickness(at: .trailing), grown(outer.trailing, x.labelExtent.high - frame.maxX)))
    }

    /// Where no labels give a margin, a line or a symbol at the edge of the plot would reach beyond the chart.
    private static func strokeRoom(of plot: Plot, settings: ChartSettings, in frame: CGRect, look: ChartLook)
        -> EdgeInsets
    {
        let reach = plot.items.reduce(CGFloat(0)) { reach, item in
            let mark = item.mark
            guard mark.kind == .point || mark.kind == .line else { return reach }
            let hasSymbol = mark.kind == .point || mark.symbol != nil || mark.symbolKey != nil
            return max(
                reach,
                hasSymbol
                    ? (max(0, mark.symbolSize ?? look.symbolArea) / .pi).squareRoot() * 1.45
                    : (mark.lineStyle?.lineWidth ?? 1.5) / 2)
        }
        let across = min(reach, frame.width / 4)
        let down = min(reach, frame.height / 4)
        return EdgeInsets(
            top: settings.y.isHidden ? down : 0, leading: across, bottom: settings.y.isHidden ? down : 0,
            trailing: across)
    }
}

extension EdgeInsets {
    fileprivate var negated: EdgeInsets {
        EdgeInsets(top: -top, leading: -leading, bottom: -bottom, trailing: -trailing)
    }

    fileprivate func atLeast(_ other: EdgeInsets) -> EdgeInsets {
        EdgeInsets(
            top: max(top, other.top), leading: max(leading, other.leading), bottom: max(bottom, other.bottom),
            trailing: max(trailing, other.trailing))
    }

    /// No side takes more than two fifths of `limit`.
    fileprivate func adding(_ other: EdgeInsets, limit: CGSize) -> EdgeInsets {
        EdgeInsets(
            top: min(top + other.top, 0.4 * limit.height), leading: min(leading + other.leading, 0.4 * limit.width),
            bottom: min(bottom + other.bottom, 0.4 * limit.height),
            trailing: min(trailing + other.trailing, 0.4 * limit.width))
    }
}

extension CGRect {
    fileprivate func inset(by insets: EdgeInsets) -> CGRect {
        CGRect(
            x: minX + insets.leading, y: minY + insets.top, width: max(0, width - insets.leading - insets.trailing),
            height: max(0, height - insets.top - insets.bottom))
    }
}
