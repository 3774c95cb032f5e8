import Foundation
import PlacardLayout

/// One set of ``AxisMarks``, with labels that have been fitted to the length of its axis.
struct Ruler {
    struct Label {
        let view: PreparedView
        let place: Double
        /// The width on offer, where it wraps.
        var width: CGFloat?

        var size: CGSize { view.size(width: width) }
    }

    /// The lines at each value.
    private(set) var lines: [(place: Double, part: _AxisPart)] = []
    private(set) var labels: [Label] = []
    let side: AxisMarkPosition
    /// By which labels are turned upwards.
    private(set) var degrees: Double = 0
    /// Whether labels had to be left out.
    private(set) var isThinned: Bool = false
    private(set) var hasWrongFormat: Bool = false
    private let axis: Axis
    private let em: CGFloat

    /// `depth` is the most room that the labels may take across the axis.
    init(
        _ ticks: Ticks, content: (AxisValue) -> [_AxisPart], side: AxisMarkPosition, axis: Axis, scale: Scale,
        band: CGFloat?, depth: CGFloat, look: ChartLook, pen: Pen
    ) {
        self.side = side
        self.axis = axis
        em = look.em
        // Of a thousand categories, only those are measured that could be shown.
        let stride = band.map { Int(min(1e9, (1.1 * look.em / max($0, 1e-6)).rounded(.up))) } ?? 1
        var views: [(view: AnyView, place: Double)] = []
        for index in Swift.stride(from: 0, to: ticks.all.count, by: max(1, stride)) {
            let tick = ticks.all[index]
            let value = AxisValue(index: index, count: ticks.all.count, datum: tick.datum)
            let middle = (tick.place + (tick.end ?? tick.place)) / 2
            for part in content(value) {
                guard case .label(let isCentered, let make) = part.kind else {
                    lines.append((middle, part))
                    continue
                }
                let next = index + 1 < ticks.all.count ? ticks.all[index + 1].place : ticks.domain.upperBound
                let view = make(value, tick.text, pen.environment)
                hasWrongFormat = hasWrongFormat || view == nil
                let styled = view?.font(part.font ?? look.font).foregroundStyle(
                    part.style ?? AnyShapeStyle(band == nil ? Color.secondary : .primary))
                let isBetween = isCentered == true && tick.end == nil && band == nil
                if let styled { views.append((AnyView(styled), isBetween ? (tick.place + next) / 2 : middle)) }
            }
        }
        isThinned = stride > 1 && !views.isEmpty
        func prepared(alignment: TextAlignment, lines: Int?, width: CGFloat?) -> [Label] {
            views.map {
                Label(
                    view: pen.prepare(
                        $0.view.multilineTextAlignment(alignment).lineLimit(lines).environment(\.cutsAreCosmetic, true)),
                    place: $0.place,
                    width: width)
            }
        }
        if let room = band.map({ $0 * CGFloat(max(1, stride)) }) {
            fitCategories(in: room, depth: depth, prepared: prepared)
        } else {
            labels = prepared(alignment: .center, lines: nil, width: nil)
        }
        thin(along: scale, gap: band == nil ? (axis == .horizontal ? em : em * 0.3) : 0)
    }

    /// The room that it takes beside the plot.
    var thickness: CGFloat {
        let reach = labels.map { axis == .horizontal ? turned($0.size).height : $0.size.width }.max()
        return reach.map { $0 + labelOffset } ?? tickLength
    }

    var tickLength: CGFloat {
        lines.reduce(0) { longest, line in
            if case .tick(let length, _) = line.part.kind {
                max(longest, length.flatMap { $0.isFinite ? $0 : nil } ?? 0.4 * em)
            } else {
                longest
            }
        }
    }

    var labelOffset: CGFloat { tickLength + (axis == .horizontal ? 0.45 : 0.55) * em }

    /// What a label covers along the axis.
    func extent(of label: Label, on scale: Scale) -> ClosedRange<CGFloat> {
        let place = scale(label.place)
        let size = label.size
        guard degrees == 45 else {
            let length = axis == .horizontal ? turned(size).width : size.height
            return place - length / 2...place + length / 2
        }
        let foot = size.height * 0.36
        return side == .top
            ? place - foot...place + turned(size).width - foot : place + foot - turned(size).width...place + foot
    }

    func turned(_ size: CGSize) -> CGSize {
        guard degrees != 0 else { return size }
        let side = (size.width + size.height) * CGFloat(0.5).squareRoot()
        return degrees == 90 ? CGSize(width: size.height, height: size.width) : CGSize(width: side, height: side)
    }

    /// Names wrap where their words fit, and are otherwise turned.
    private mutating func fitCategories(
        in room: CGFloat, depth: CGFloat, prepared: (TextAlignment, Int?, CGFloat?) -> [Label]
    ) {
        let lineHeight = prepared(.center, 1, nil).map(\.size.height).max() ?? em
        let lineCount: (CGFloat) -> Int = { Int(max(1, min(4, $0 / max(1, lineHeight)))) }
        guard axis == .horizontal else {
            labels = prepared(side == .trailing ? .leading : .trailing, lineCount(room), depth)
            return
        }
        let width = max(0, room - 0.5 * em)
        labels = prepared(.center, nil, width)
        if labels.allSatisfy({
            $0.view.leastWidth <= width + 0.01 && $0.size.height <= max(lineHeight, min(depth, 3.1 * lineHeight))
        }) {
            return
        }
        let longest = labels.map { $0.view.size().width }.max() ?? 0
        let slanted = (longest + lineHeight) * 0.71
        degrees = room >= 1.42 * lineHeight && slanted <= depth ? 45 : 90
        labels =
            degrees == 45
            ? prepared(.trailing, 1, nil) : prepared(side == .top ? .leading : .trailing, lineCount(room), depth)
    }

    /// Keeps every second label, or every third, until none touches the next.
    private mutating func thin(along scale: Scale, gap: CGFloat) {
        let sorted = labels.sorted { scale($0.place) < scale($1.place) }
        let extents = sorted.map { label -> ClosedRange<CGFloat> in
            guard degrees == 45 else { return extent(of: label, on: scale) }
            return scale(label.place) - label.size.height * 0.7...scale(label.place) + label.size.height * 0.7
        }
        let step =
            (1...max(1, sorted.count)).first { step in
                stride(from: step, to: sorted.count, by: step).allSatisfy {
                    extents[$0].lowerBound - extents[$0 - step].upperBound >= gap - 0.01
                }
            } ?? 1
        guard step > 1 else { return }
        isThinned = true
        labels = stride(from: 0, to: sorted.count, by: step).map { sorted[$0] }
    }
}
