import Foundation
import PlacardCharts
import PlacardData
import PlacardLayout

/// The attributes of `<BarMark>` and its kin.
enum MarkElement {
    static let x: Attribute<FieldExpression> = Attribute("x", .formula)
    static let y: Attribute<FieldExpression> = Attribute("y", .formula)
    static let angle: Attribute<FieldExpression> = Attribute("angle", .formula)
    static let ranges: [Axis: (start: Attribute<FieldExpression>, end: Attribute<FieldExpression>)] = [
        .horizontal: (Attribute("xStart", .formula), Attribute("xEnd", .formula)),
        .vertical: (Attribute("yStart", .formula), Attribute("yEnd", .formula)),
    ]
    static let series: Attribute<FieldExpression> = Attribute("series", .formula)
    static let annotation: Attribute<ColumnFormat> = Attribute("annotation", .format)
    static let label: Attribute<Interpolation> = Attribute("label", .argument)
    static let unit: Attribute<Calendar.Component> = Attribute(
        "unit",
        .oneOf(["hour": .hour, "day": .day, "week": .weekOfYear, "month": .month, "quarter": .quarter, "year": .year]))
    static let annotationPosition: Attribute<AnnotationPosition> = Attribute(
        "annotationPosition", .place.or(.oneOf(["overlay": .overlay])))
    static let opacity: Attribute<Double> = Attribute(
        "opacity", ValueKind("a number from 0 to 1") { Double($0).flatMap { (0...1).contains($0) ? $0 : nil } })
    static let position: Attribute<FieldExpression> = Attribute("position", .formula)
    /// `nil` for a symbol of each series' own.
    private static let symbol: Attribute<BasicChartSymbolShape?> = Attribute(
        "symbol",
        .oneOf([
            "series": nil, "circle": .circle, "square": .square, "triangle": .triangle, "diamond": .diamond,
            "plus": .plus, "cross": .cross, "pentagon": .pentagon,
        ]))
    private static let symbolSize: Attribute<CGFloat> = Attribute("symbolSize", .number)
    private static let stacking: Attribute<MarkStackingMethod> = Attribute(
        "stacking",
        .oneOf(["standard": .standard, "normalized": .normalized, "center": .center, "unstacked": .unstacked]))
    private static let interpolation: Attribute<InterpolationMethod> = Attribute(
        "interpolationMethod",
        .oneOf([
            "linear": .linear, "monotone": .monotone, "catmullRom": .catmullRom, "cardinal": .cardinal,
            "stepStart": .stepStart, "stepCenter": .stepCenter, "stepEnd": .stepEnd,
        ]))
    private static let lineWidth: Attribute<CGFloat> = Attribute("lineWidth", .length)
    private static let dash: Attribute<CGSize> = Attribute("dash", .offset)
    private static let innerRadius: Attribute<CGFloat> = Attribute("innerRadius", .fraction)
    private static let angularInset: Attribute<CGFloat> = Attribute("angularInset", .length)

    static let kinds: [(element: ElementKind, mark: Mark.Kind)] = {
        let places: [any AnyAttribute] = [x, y, unit]
        let spans: [any AnyAttribute] = [Axis.horizontal, .vertical].compactMap { ranges[$0] }.flatMap {
            [$0.start, $0.end]
        }
        let stroke: [any AnyAttribute] = [lineWidth, dash]
        let symbols: [any AnyAttribute] = [symbol, symbolSize]
        let own: [Mark.Kind: [any AnyAttribute]] = [
            .bar: places + spans + [position, stacking, Outline.cornerRadius],
            .line: places + stroke + symbols + [interpolation],
            .area: places + spans.suffix(2) + [stacking, interpolation], .point: places + symbols,
            .rule: places + spans + stroke, .rectangle: places + spans + [Outline.cornerRadius],
            .sector: [angle, innerRadius, angularInset, Outline.cornerRadius],
        ]
        let shared: [any AnyAttribute] = [
            series, Modifier.foregroundStyle, opacity, annotation, label,
            annotationPosition,
        ]
        return Mark.Kind.allCases.map { kind in
            let required =
                kind == .sector ? [angle.name] : kind == .line ? [x.name, y.name] : kind == .area ? [x.name] : []
            let name = kind.rawValue.capitalized + "Mark"
            return (
                ElementKind(
                    name: name, attributes: own[kind, default: []] + shared, required: required, modifiers: []), kind
            )
        }
    }()

    static func kind(of element: Element) -> Mark.Kind? { kinds.first { element.isOf($0.element) }?.mark }

    /// What a mark needs beyond its required attributes.
    static func lack(of element: Element) -> String? {
        guard let kind = kind(of: element), kind != .sector else { return nil }
        let has: (Attribute<FieldExpression>) -> Bool = { element.settings[$0.name] != nil }
        if ranges.values.contains(where: { has($0.start) != has($0.end) }) {
            return "a range needs both its start and its end"
        }
        let placed = [(x, Axis.horizontal), (y, .vertical)].count {
            has($0) || ranges[$1].map { has($0.start) } == true
        }
        return placed >= (kind == .area ? 2 : 1)
            ? nil : "<\(element.kind.name)> needs the attribute \(kind == .area ? #""y""# : #""x" or "y""#)"
    }

    /// A mark with all but its place and its annotation.
    static func styled(_ kind: Mark.Kind, at bound: BoundElement) throws -> Mark {
        let name: (Attribute<FieldExpression>) throws -> String? = {
            try bound[$0]?.value(in: bound.scope).field().shownText(in: bound.scope.locale)
        }
        var mark = Mark(kind)
        mark.series = try name(series)
        mark.positionKey = try name(position)
        mark.style =
            try bound[Modifier.foregroundStyle].map { AnyShapeStyle($0) }
            ?? (kind == .rule && mark.series == nil ? AnyShapeStyle(Color.primary) : nil)
        mark.styleKey = mark.style == nil ? mark.series ?? mark.positionKey : nil
        if let shape = try bound[symbol] {
            mark.symbol = shape ?? (mark.series == nil ? .circle : nil)
            mark.symbolKey = shape == nil ? mark.series : nil
        }
        mark.symbolSize = try bound[symbolSize]
        mark.opacity = try bound[opacity] ?? 1
        mark.stacking = try bound[stacking] ?? .standard
        mark.interpolation = try bound[interpolation]
        mark.cornerRadius = try bound[Outline.cornerRadius]
        mark.angularInset = try bound[angularInset]
        mark.dimensions.width = try bound[innerRadius].map(MarkDimension.ratio) ?? .automatic
        let pattern = try bound[dash].map { [$0.width, $0.height] }
        if let width = try bound[lineWidth] ?? pattern.map({ _ in 1 }) {
            mark.lineStyle = StrokeStyle(lineWidth: width, lineJoin: .round, dash: pattern ?? [])
        }
        return mark
    }
}

extension ValueKind where Value == AnnotationPosition {
    static let place: ValueKind = .oneOf([
        "top": .top, "bottom": .bottom, "leading": .leading, "trailing": .trailing, "topLeading": .topLeading,
        "topTrailing": .topTrailing, "bottomLeading": .bottomLeading, "bottomTrailing": .bottomTrailing,
    ])
}
