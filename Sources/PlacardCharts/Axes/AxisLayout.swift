import Foundation
import PlacardLayout

/// An axis for one length: its span, and its rulers.
struct AxisLayout {
    let axis: Axis
    private(set) var scale: Scale
    private(set) var rulers: [Ruler] = []
    private(set) var warnings: [Diagnostic] = []

    /// `range` runs rightwards or upwards. `depth` is the most room that labels may take across it.
    init(
        _ axis: Axis, of plot: Plot, settings: ChartSettings.AxisSettings, range: (start: CGFloat, end: CGFloat),
        depth: CGFloat, look: ChartLook, pen: Pen
    ) {
        self.axis = axis
        let dimension = plot[axis]
        let source = TickSource(axis, of: plot, settings: settings, environment: pen.environment)
        // Categories are read from the top.
        let isReversed = settings.scale.isReversed != (dimension.kind == .category && axis == .vertical)
        let ends = isReversed ? (range.end, range.start) : range
        let isLogarithmic = settings.isLogarithmic && dimension.kind == .number
        let length = abs(range.end - range.start)
        scale = Scale(domain: source.reach, isLogarithmic: isLogarithmic, range: ends)
        guard !settings.isHidden, dimension.kind != nil else { return }
        for marks in settings.marks ?? [AxisMarks()] {
            let isNamed = dimension.kind == .category && !(settings.isSequence && axis == .horizontal)
            let band = isNamed ? length / CGFloat(max(1, dimension.categories.count)) : nil
            let content = marks.content ?? Self.usualParts(along: axis, of: plot)
            var chosen: (ruler: Ruler, scale: Scale)?
            var candidates = source.candidates(
                for: marks.values, length: length, em: look.em, maySetSpan: rulers.isEmpty)
            if dimension.kind == .number || dimension.kind == .date {
                let probes = dimension.kind == .number && !isLogarithmic && candidates.count > 1
                let truthful = candidates.filter {
                    !Self.repeatsLabels($0, content: content, probesBeyond: probes, in: pen.environment)
                }
                if truthful.isEmpty, dimension.kind == .number {
                    warnings.append(
                        Diagnostic(
                            .figure,
                            "an axis's format has too few decimals for its values, and would misstate them; give it more"
                        ))
                }
                if !truthful.isEmpty { candidates = truthful }
            }
            for ticks in candidates {
                let trial =
                    rulers.isEmpty ? Scale(domain: ticks.domain, isLogarithmic: isLogarithmic, range: ends) : scale
                let ruler = Ruler(
                    ticks, content: content, side: side(of: marks, settings: settings, isCategorical: band != nil),
                    axis: axis,
                    scale: trial, band: band, depth: depth, look: look, pen: pen)
                // One or two labels tell little of a scale, so a thinned set of more is better.
                if ruler.labels.count >= min(3, chosen?.ruler.labels.count ?? 0) { chosen = (ruler, trial) }
                if !ruler.isThinned { break }
            }
            guard let chosen else { continue }
            scale = chosen.scale
            rulers.append(chosen.ruler)
            warn(of: chosen.ruler, dimension: dimension, isSequence: settings.isSequence)
        }
    }

    func thickness(at side: AxisMarkPosition) -> CGFloat {
        rulers.filter { $0.side == side }.reduce(0) { $0 + $1.thickness }
    }

    /// From the first label's start to the last one's end.
    var labelExtent: (low: CGFloat, high: CGFloat) {
        let extents = rulers.flatMap { ruler in ruler.labels.map { ruler.extent(of: $0, on: scale) } }
        return (extents.map(\.lowerBound).min() ?? .infinity, extents.map(\.upperBound).max() ?? -.infinity)
    }

    /// Whether a format rounds two ticks to one label. With a few ticks, that may show only in the steps beyond them.
    private static func repeatsLabels(
        _ ticks: Ticks, content: (AxisValue) -> [_AxisPart], probesBeyond: Bool, in environment: EnvironmentValues
    ) -> Bool {
        var data = ticks.all.map(\.datum)
        if probesBeyond, (2..<4).contains(data.count), let last = ticks.all.last {
            data += [1, 2].map { _Datum(.number(last.place + $0 * (ticks.all[1].place - ticks.all[0].place))) }
        }
        let texts = data.enumerated().compactMap { index, datum in
            let value = AxisValue(index: min(index, ticks.all.count - 1), count: ticks.all.count, datum: datum)
            return content(value).lazy.compactMap { $0.text?(value, environment) }.first
        }
        return zip(texts, texts.dropFirst()).contains(where: ==)
    }

    /// Grid lines help to read values. Along the other axis they would only be clutter.
    private static func usualParts(along axis: Axis, of plot: Plot) -> (AxisValue) -> [_AxisPart] {
        let label = AxisValueLabel()._part
        guard plot[axis].kind != .category else { return { _ in [label] } }
        guard !plot.items.allSatisfy({ $0.mark.kind == .rectangle }) else { return { _ in [label] } }
        let hasGrid =
            axis == .vertical || plot.y.kind != .number
            || plot.items.allSatisfy { [.point, .rule].contains($0.mark.kind) }
        let line = hasGrid ? AxisGridLine()._part : AxisTick()._part
        return { _ in [line, label] }
    }

    private func side(of marks: AxisMarks, settings: ChartSettings.AxisSettings, isCategorical: Bool)
        -> AxisMarkPosition
    {
        let given = marks.position == .automatic ? settings.side : marks.position
        if axis == .horizontal { return given == .top ? .top : .bottom }
        return given == .leading || given == .trailing ? given : isCategorical ? .leading : .trailing
    }

    private mutating func warn(of ruler: Ruler, dimension: Dimension, isSequence: Bool) {
        if ruler.hasWrongFormat {
            warnings.append(
                Diagnostic(.layout, "an axis label's format is for another type of value"))
        }
        guard dimension.kind == .category, ruler.isThinned, !isSequence else { return }
        warnings.append(
            Diagnostic(
                .look,
                "a chart has room to label only \(ruler.labels.count) of its \(dimension.categories.count) categories; show only the largest, or make it larger"
            ))
    }
}
