import Foundation
import PlacardLayout

/// A chart's marks in the units of its data: sorted into series, stacked and set side by side.
struct Plot {
    struct Item {
        let mark: Mark
        /// `nil` where it spans the plot, or is missing.
        var x: (start: Double, end: Double)?
        var y: (start: Double, end: Double)?
        /// The axis along which a bar or an area grows.
        var valueAxis: Axis = .vertical
        var slot: Int = 0
        /// Whether other marks share its stack.
        var isStacked: Bool = false
        /// Whether its end is that of its stack.
        var isOutermost: Bool = true

        subscript(axis: Axis) -> (start: Double, end: Double)? {
            get { axis == .horizontal ? x : y }
            set { if axis == .horizontal { x = newValue } else { y = newValue } }
        }

        var baseAxis: Axis { valueAxis == .horizontal ? .vertical : .horizontal }

        var growsFromZero: Bool { (mark.kind == .bar || mark.kind == .area) && mark[valueAxis]?.end == nil }
    }

    private struct Stack: Hashable {
        let kind: Mark.Kind
        let base: Double?
        let slot: Int
    }

    private(set) var items: [Item] = []
    private(set) var x: Dimension
    private(set) var y: Dimension
    /// How many bars stand side by side.
    private(set) var slotCount: Int = 1
    let series: SeriesStyles
    private(set) var warnings: [Diagnostic] = []

    init(_ marks: [Mark], settings: ChartSettings, in environment: EnvironmentValues) throws(Diagnostic) {
        x = try Dimension(.horizontal, settings: settings.x, in: environment)
        y = try Dimension(.vertical, settings: settings.y, in: environment)
        series = SeriesStyles(marks, settings: settings, in: environment)
        items.reserveCapacity(marks.count)
        for mark in marks { items.append(try item(for: mark)) }
        try checkSectors()
        setSideBySide()
        widenBars()
        stack()
        for axis in [Axis.horizontal, .vertical] { try measure(axis, settings: settings[axis]) }
    }

    private(set) subscript(axis: Axis) -> Dimension {
        get { axis == .horizontal ? x : y }
        set { if axis == .horizontal { x = newValue } else { y = newValue } }
    }

    var isPie: Bool { items.first?.mark.kind == .sector }

    var isEmpty: Bool { items.allSatisfy { $0.mark.isMissing || isPie && $0.y?.start == 0 } }

    private mutating func item(for mark: Mark) throws(Diagnostic) -> Item {
        var item = Item(mark: mark)
        // A category keeps its place, though its value is missing.
        if let position = mark.x, !position.isMissing { item.x = try x.span(of: position) }
        if let position = mark.y, !position.isMissing { item.y = try y.span(of: position) }
        let isNumber: (Position?) -> Bool = { $0?.start.number != nil || $0?.start.value == .missing }
        let isRange: (Position?) -> Bool = { $0?.end != nil }
        if isRange(mark.x) && !isRange(mark.y) && !isNumber(mark.y)
            || !isRange(mark.y) && isNumber(mark.x) && !isNumber(mark.y)
        {
            item.valueAxis = .horizontal
        }
        if item.growsFromZero, !isNumber(mark[item.valueAxis]) {
            throw Diagnostic(.layout, "a chart's \(mark.kind.rawValue) needs a number for its x or its y")
        }
        return item
    }

    private func checkSectors() throws(Diagnostic) {
        guard items.allSatisfy({ ($0.mark.kind == .sector) == isPie }) else {
            throw Diagnostic(.layout, "sectors cannot share a chart with other marks")
        }
        guard isPie else { return }
        guard y.kind ?? .number == .number else { throw Diagnostic(.layout, "a sector's angle must be a number") }
        if let negative = items.first(where: { $0.y?.start ?? 0 < 0 }) {
            let name = negative.mark.styleKey.map { " \($0.quoted)" } ?? ""
            throw Diagnostic(.layout, "the sector\(name) is negative, and a pie has no room for that; use bars")
        }
    }

    private mutating func setSideBySide() {
        let keys = items.compactMap(\.mark.positionKey).distinct
        let slots = Dictionary(uniqueKeysWithValues: zip(keys, 0...))
        slotCount = max(1, keys.count)
        for index in items.indices where !keys.isEmpty {
            items[index].slot = items[index].mark.positionKey.flatMap { slots[$0] } ?? 0
        }
    }

    /// A bar or a cell at a bare number or date gets the band that the nearest two leave each other.
    private mutating func widenBars() {
        for axis in [Axis.horizontal, .vertical] {
            let narrow = items.indices.filter { index in
                let item = items[index]
                let needsBand = item.mark.kind == .bar && item.baseAxis == axis || item.mark.kind == .rectangle
                return needsBand && item.mark[axis]?.end == nil && item[axis].map { $0.start == $0.end } == true
            }
            let places = Set(narrow.compactMap { items[$0][axis]?.start }).sorted()
            let band = zip(places.dropFirst(), places).map(-).min() ?? (self[axis].kind == .date ? 86_400 : 1)
            for index in narrow {
                items[index][axis] = items[index][axis].map { ($0.start - band / 2, $0.end + band / 2) }
            }
        }
    }

    private mutating func stack() {
        var stacks: [Stack: [Int]] = [:]
        for (index, item) in items.enumerated() where item.growsFromZero && !item.mark.isMissing {
            self[item.valueAxis].growsFromZero = true
            items[index][item.valueAxis]?.start = 0
            guard item.mark.stacking != .unstacked else { continue }
            stacks[Stack(kind: item.mark.kind, base: item[item.baseAxis]?.start, slot: item.slot), default: []].append(
                index)
        }
        let depths = Set(stacks.filter { $0.key.kind == .area }.values.map(\.count))
        if depths.count > 1 {
            warnings.append(
                Diagnostic(
                    .figure,
                    "stacked areas lack a value for some series at some x, and those above would sag there; fill the gaps, or draw lines"
                ))
        }
        for members in stacks.values {
            let axis = items[members[0]].valueAxis
            let method = items[members[0]].mark.stacking
            let values = members.map { items[$0][axis]?.end ?? 0 }
            let whole = method == .normalized ? values.reduce(0) { $0 + abs($1) } : 1
            let shift = method == .center ? values.reduce(0, +) / 2 : 0
            if method == .normalized { self[axis].isNormalized = true }
            var ends: [Bool: (sum: Double, last: Int)] = [:]
            for (index, value) in zip(members, values) {
                let below = ends[value < 0]
                let start = below?.sum ?? -shift
                let end = start + (whole > 0 ? value / whole : 0)
                if let below, value != 0 { items[below.last].isOutermost = false }
                items[index][axis] = (start, end)
                items[index].isStacked = members.count > 1
                ends[value < 0] = (end, value == 0 ? below?.last ?? index : index)
            }
        }
    }

    private mutating func measure(_ axis: Axis, settings: ChartSettings.AxisSettings) throws(Diagnostic) {
        var dimension = self[axis]
        let name = axis == .horizontal ? "x" : "y"
        for item in items {
            guard let span = item[axis] else { continue }
            let isFromZero = item.growsFromZero && item.valueAxis == axis && span.start == 0
            let isPoint =
                item.mark[axis]?.end == nil && !isFromZero && [.line, .area, .point, .rule].contains(item.mark.kind)
            let values =
                isFromZero
                ? [span.end] : isPoint && !item.isStacked ? [(span.start + span.end) / 2] : [span.start, span.end]
            for value in values { dimension.include(value) }
            guard settings.isLogarithmic, dimension.kind == .number, values.contains(where: { $0 <= 0 }) else {
                continue
            }
            throw Diagnostic(.layout, "the chart's \(name) scale is logarithmic, and has no place for zero or less")
        }
        self[axis] = dimension
        if settings.isLogarithmic, dimension.fixed?.lowerBound ?? 1 <= 0 {
            throw Diagnostic(.layout, "the chart's \(name) scale is logarithmic, and must start above zero")
        }
        let given = settings.scale.values.count
        if dimension.kind == .category, given > 0, dimension.categories.count > given {
            warnings.append(
                Diagnostic(
                    .look,
                    "\(dimension.categories[given].quoted) is not in the chart's \(name) scale, and is added at its end"
                ))
        }
        guard !settings.isClipped, let fixed = dimension.fixed, isBeyond(fixed, along: axis) else { return }
        warnings.append(
            Diagnostic(
                .figure,
                "a value lies outside the chart's \(name) scale; widen the scale, or add clipped to it if the cut is meant"
            ))
    }

    /// The edge of a band may lie outside, and so may the zero that a bar grows from.
    private func isBeyond(_ range: ClosedRange<Double>, along axis: Axis) -> Bool {
        let slack = (range.upperBound - range.lowerBound) * 1e-9
        let wide = range.lowerBound - slack...range.upperBound + slack
        return items.contains { item in
            guard let span = item[axis] else { return false }
            if item.mark[axis]?.end != nil { return !wide.contains(span.start) || !wide.contains(span.end) }
            if item.growsFromZero, item.valueAxis == axis { return !wide.contains(span.end) }
            return !wide.overlaps(min(span.start, span.end)...max(span.start, span.end))
        }
    }
}
