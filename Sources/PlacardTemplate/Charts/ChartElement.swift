import Foundation
import PlacardCharts
import PlacardData
import PlacardLayout

/// The attributes of one of a `<Chart>`'s axes.
private struct AxisAttributes {
    /// `nil` for none.
    let side: Attribute<AxisMarkPosition?>
    let title: Attribute<String>
    let scale: Attribute<String>
    let format: Attribute<ColumnFormat>

    init(_ letter: String, sides: KeyValuePairs<String, AxisMarkPosition?>) {
        side = Attribute("chart\(letter)Axis", .oneOf(sides))
        title = Attribute("chart\(letter)AxisLabel", .text)
        scale = Attribute("chart\(letter)Scale", .text)
        format = Attribute("chart\(letter)Format", .format)
    }

    var all: [any AnyAttribute] { [side, title, scale, format] }

    func apply(to settings: inout ChartSettings.AxisSettings, values: AxisValues?, at bound: BoundElement) throws {
        let given = try bound[side]
        settings.isHidden = given == .some(nil)
        settings.side = given.flatMap { $0 } ?? .leading
        settings.title = try bound[title]
        settings.isSequence = values?.isSequence ?? false
        guard let values else { return }
        if let text = try bound[scale] { try read(scale: text, into: &settings, values: values, scope: bound.scope) }
        let format = try bound[format]
        guard format != nil || values.unit != nil else { return }
        settings.marks = [
            AxisMarks { value in
                if values.form == .number { AxisGridLine() } else if values.form == .date { AxisTick() }
                switch Result(catching: {
                    try bound.placingFaults {
                        try Self.text(of: value.datum, unit: values.unit, format: format, in: bound.scope)
                    }
                }) {
                case .success(let text): AxisValueLabel(formatted: text)
                case .failure(let fault): AxisValueLabel { FaultView(.wrapping(fault)) }
                }
            }
        ]
    }

    private static func text(of datum: _Datum, unit: Quantity.Unit?, format: ColumnFormat?, in scope: Scope) throws
        -> String
    {
        let value: Value =
            switch datum.value {
            case .number(let number): .number(Int(exactly: number)?.description ?? number.description)
            case .date(let date): .text(date.ISO8601Format())
            case .category(let name): .text(name)
            case .missing: .null
            }
        if let format { return try format.cell(scope.field(value), in: scope).text }
        guard var quantity = try scope.field(value).quantity() else { return "" }
        quantity.unit = unit
        return quantity.text(in: scope.locale, isGrouped: true)
    }

    /// Two ends or a list of categories, and any of `log`, `reversed`, `zero`, `tight` and `clipped`.
    private func read(
        scale text: String, into settings: inout ChartSettings.AxisSettings, values: AxisValues, scope: Scope
    ) throws {
        let parts =
            (values.form == .words || text.contains(";")
            ? text.split { $0 == "," || $0 == ";" }
            : text.replacing("...", with: " ").replacing(", ", with: " ").split(separator: " ")).map(\.trimmed)
        settings.isLogarithmic = parts.contains("log")
        settings.isClipped = parts.contains("clipped")
        settings.scale.isReversed = parts.contains("reversed")
        settings.scale.includesZero = parts.contains("zero") ? true : parts.contains("tight") ? false : nil
        // On an axis of percentages, 100 is 100%.
        let ends = parts.filter { !["log", "reversed", "zero", "tight", "clipped"].contains($0) }
            .map { values.unit == .percent && abs(Double($0) ?? 0) > 1 ? $0 + "%" : $0 }
        if values.form == .words, ends.count == 1,
            ends[0].split(separator: " ").count(where: { Double($0) != nil }) == 2
        {
            throw Diagnostic(
                .template, "\(scale.name) has two ends, but that axis holds categories; choose them with where")
        }
        guard values.form == .words || ends.isEmpty || ends.count == 2,
            let data = try? ends.map({ try values.datum(of: scope.field(.text($0)), in: scope) })
        else {
            throw Diagnostic(
                .template,
                "\(scale.name) cannot be \(text.quoted); it takes two ends such as 0 100, or log, reversed, zero, tight or clipped"
            )
        }
        settings.scale.values = data
    }
}

extension ElementKind {
    private static let axisAttributes: [(axis: Axis, attributes: AxisAttributes)] = [
        (.horizontal, AxisAttributes("X", sides: ["bottom": .bottom, "top": .top, "hidden": nil])),
        (.vertical, AxisAttributes("Y", sides: ["leading": .leading, "trailing": .trailing, "hidden": nil])),
    ]
    /// `nil` for none.
    private static let legend: Attribute<AnnotationPosition?> = Attribute(
        "chartLegend",
        .oneOf(["bottom": .bottom, "top": .top, "leading": .leading, "trailing": .trailing, "hidden": nil]))
    private static let seriesColors: Attribute<[(key: String?, color: Color)]> = Attribute(
        "chartForegroundStyleScale",
        ValueKind(expected: "colours with commas between them, each perhaps after its series and a colon") {
            text, palette in
            let parts = text.split(separator: ",")
            let pairs = parts.compactMap { part -> (key: String?, color: Color)? in
                let colon = part.lastIndex(of: ":")
                let name = colon.map { part[$0...].dropFirst() } ?? part
                return palette.color(name.trimmed).map { color in (colon.map { part[..<$0].trimmed }, color) }
            }
            return pairs.count == parts.count && Set(pairs.map { $0.key == nil }).count == 1 ? pairs : nil
        })

    static let chart: ElementKind = ElementKind(
        name: "Chart",
        attributes: Rows.all + axisAttributes.flatMap(\.attributes.all) + [legend, seriesColors],
        required: [Rows.list.name], content: .marks, binds: Rows.givenNames, opensItems: true, build: chartView)

    /// For each item, the number of its series, in which `running` and `previous` stay.
    private static func series(of pass: RowPass, in chart: BoundElement) throws -> [Int] {
        let marks = try chart.element.childElements.filter { MarkElement.kind(of: $0) != nil }.map(chart.child)
        let keys = try marks.flatMap { try [$0[MarkElement.series], $0[MarkElement.position]].compactMap { $0 } }
        var numbers: [[String]: Int] = [:]
        return try (0..<pass.list.count).map { position in
            let names = try keys.map { try $0.value(in: pass.scope(at: position)).text() }
            numbers[names] = numbers[names] ?? numbers.count
            return numbers[names] ?? 0
        }
    }

    private static func chartView(at bound: BoundElement) throws -> any View {
        guard let pass = try bound.rowPass(alias: bound[Rows.alias]) else { return EmptyView() }
        let chosen = pass.over(try bound.chosenItems(of: pass))
        chosen.noteOwnTotal()
        try bound.checkRepeats(of: pass, count: chosen.list.count)
        // A pie's shares are of the whole, so it needs what `limit` leaves out too.
        let isPie = bound.element.childElements.contains { MarkElement.kind(of: $0) == .sector }
        let needsAll = isPie && bound.element.settings[Rows.others.name] == nil
        let all = try needsAll ? bound.element.query.map { pass.over(try $0.items(of: pass)) } ?? chosen : chosen
        let items = try ItemScopes(all, of: bound) { try series(of: all, in: bound) }
        let content = try ChartMarks(of: bound, items: items, limit: chosen.list.count, source: pass)
        var settings = ChartSettings()
        for (axis, attributes) in axisAttributes {
            try attributes.apply(to: &settings[axis], values: content.axes[axis], at: bound)
        }
        let place = try bound[legend]
        settings.isLegendHidden = place == .some(nil)
        settings.legendPosition = place.flatMap { $0 } ?? .automatic
        let colors = try bound[seriesColors] ?? []
        // By name, a series has the same colour in every chart of a report.
        settings.colorKeys =
            colors.isEmpty
            ? RowOrder.sorted(
                content.marks.compactMap(\.styleKey).filter { $0 != ChartMarks.restKey }.distinct, in: bound.scope)
            : colors.compactMap(\.key)
        settings.styles = colors.map { AnyShapeStyle($0.color) }
        settings.followsForeground = false
        // Dates are plotted as their clocks read.
        return TemplateChart(marks: content.marks).environment(\.chartSettings, settings).environment(\.timeZone, .gmt)
            .environment(\.locale, bound.scope.locale).environment(
                \.templatePlace, TemplatePlace(file: bound.element.file, line: bound.element.line))
    }
}

/// Gives the rest of a pie its name, which only the environment knows.
private struct TemplateChart: View {
    @Environment(\.words) private var words: Words

    let marks: [Mark]

    var body: some View {
        // The data may have an "Other" of its own.
        let name = marks.contains { $0.styleKey == words.other } ? "\(words.other) …" : words.other
        var named = marks
        for index in marks.indices where marks[index].styleKey == ChartMarks.restKey { named[index].styleKey = name }
        return Chart { [named] in _MarkList(named) }
    }
}
