import Foundation
import PlacardCharts
import PlacardCore
import PlacardData
import PlacardLayout

/// The marks that a `<Chart>` makes of its items.
struct ChartMarks {
    /// A mark whose fields have not yet been read as numbers, dates or categories.
    private struct Draft {
        let bound: BoundElement
        var mark: Mark
        /// One field for a place, and two for a range.
        let fields: [Axis: [Field]]
    }

    private(set) var marks: [Mark] = []
    private(set) var axes: [Axis: AxisValues] = [:]

    init(of chart: BoundElement, items: ItemScopes, count: Int) throws {
        let elements = chart.element.childElements.compactMap { element in
            MarkElement.kind(of: element).map { (element, $0) }
        }
        var layers: [[Draft]] = elements.map { _ in [] }
        let bounds = try elements.map { try chart.child($0.0) }
        for row in 0..<count {
            let scope = try items.scope(at: row)
            for index in elements.indices {
                var bound = bounds[index]
                bound.scope = scope
                layers[index].append(try bound.placingFaults { try Self.draft(elements[index].1, at: bound) })
            }
        }
        for axis in [Axis.horizontal, .vertical] {
            axes[axis] = AxisValues(layers.joined().flatMap { $0.fields[axis] ?? [] })
        }
        try settleAxes(for: bounds.map(\.element), notes: chart.scope.notes)
        var colorCount = 0
        for (index, layer) in layers.enumerated() {
            var own = try finished(layer, isUnderLine: elements.contains { $0.1 == .line })
            // Each element draws lines of its own, and bars and lines that have no series get a colour each.
            let takesColor =
                own.first.map { ($0.kind == .bar || $0.kind == .line) && $0.style == nil && $0.styleKey == nil } == true
            for place in own.indices {
                own[place].series = "\(index) \(own[place].series ?? "")"
                if takesColor { own[place].colorIndex = colorCount }
            }
            colorCount += takesColor ? 1 : 0
            try layer.first?.bound.placingFaults {
                try noteOversights(
                    in: layer, marks: own, isGrouped: chart.element.settings[Rows.grouping.name] != nil)
            }
            marks += own
        }
    }

    private static func draft(_ kind: Mark.Kind, at bound: BoundElement) throws -> Draft {
        var fields: [Axis: [Field]] = [:]
        for (axis, place) in [
            (Axis.horizontal, MarkElement.x), (.vertical, kind == .sector ? MarkElement.angle : MarkElement.y),
        ] {
            let range =
                try MarkElement.ranges[axis].map { try [bound[$0.start], bound[$0.end]].compactMap { $0 } } ?? []
            fields[axis] = try (range.isEmpty ? [bound[place]].compactMap { $0 } : range).map {
                try $0.value(in: bound.scope).field()
            }
        }
        return Draft(bound: bound, mark: try MarkElement.styled(kind, at: bound), fields: fields)
    }

    /// Bars, lines, areas and sectors measure amounts along one axis.
    private mutating func settleAxes(for elements: [Element], notes: Notes) throws {
        let isKey: (Attribute<FieldExpression>, Element) -> Bool = { attribute, element in
            guard case .constant(let expression as FieldExpression)? = element.settings[attribute.name] else {
                return false
            }
            return expression.column == RowGroup.keyName
        }
        for element in elements {
            let kind = MarkElement.kind(of: element)
            let (across, down) = (axes[.horizontal]?.numberShare ?? 0, axes[.vertical]?.numberShare ?? 0)
            let isRanged = MarkElement.ranges.values.contains { element.settings[$0.start.name] != nil }
            guard kind != .rule, kind != .rectangle, !isRanged else { continue }
            guard kind != .point else {
                for (axis, share) in [(Axis.horizontal, across), (.vertical, down)] where share > 0.5 {
                    try axes[axis]?.requireNumbers()
                }
                continue
            }
            let hasX = element.settings[MarkElement.x.name] != nil
            let isLying =
                kind == .bar && hasX && !isKey(MarkElement.x, element)
                && (element.settings[MarkElement.y.name] == nil || isKey(MarkElement.y, element)
                    || across > down && down <= 0.5
                    || across == 1 && axes[.vertical]?.holdsYears == true && axes[.horizontal]?.holdsYears == false)
            try axes[isLying ? .horizontal : .vertical]?.requireNumbers()
            // The keys of bars are names, even where they are years or postcodes.
            let base: Axis = isLying ? .vertical : .horizontal
            if kind == .bar, axes[base]?.form == .number, isLying || isKey(MarkElement.x, element) {
                axes[base]?.takeAsCategories()
            }
        }
    }

    /// What is drawn as it is written, and is hardly ever meant.
    private func noteOversights(in layer: [Draft], marks: [Mark], isGrouped: Bool) throws {
        guard let bound = layer.first?.bound else { return }
        func note(_ message: String) {
            bound.scope.notes.add(
                Diagnostic(.figure, message, file: bound.build.file, line: bound.element.line),
                oncePer: "\(bound.element.line) \(message)")
        }
        if marks.first?.kind == .line,
            2 * Set(marks.map { [_Datum(.category($0.series ?? "")), $0.x?.start] }).count <= marks.count,
            marks.count > 3
        {
            note("this line has several values at each x; part them with series, or total them with groupBy")
        }
        for (axis, attribute) in [
            (Axis.horizontal, MarkElement.x), (.vertical, MarkElement.y), (.vertical, MarkElement.angle),
        ] where isGrouped {
            guard axes[axis]?.form == .number, let expression = try bound[attribute], let name = expression.column
            else { continue }
            let varies = try layer.contains { draft in
                let rows = RowPass(
                    try FieldExpression(column: RowGroup.rowsName).rows(in: draft.bound.scope), in: draft.bound.scope)
                return try Set((0..<rows.list.count).map { try expression.value(in: rows.scope(at: $0)).text() }).count
                    > 1
            }
            if varies {
                note(
                    "\(name) is only that of each group's first row; write sum(rows, \(name)) or average(rows, \(name))"
                )
            }
        }
    }

    private func finished(_ layer: [Draft], isUnderLine: Bool) throws -> [Mark] {
        var seen: Set<[_Datum]> = []
        let shares = try shares(in: layer)
        let marks = try layer.enumerated().compactMap { index, draft in
            try draft.bound.placingFaults { () -> Mark? in
                var mark = draft.mark
                mark.x = try position(of: draft, along: .horizontal)
                mark.y = try position(of: draft, along: .vertical)
                if mark.kind == .sector, let field = draft.fields[.vertical]?.first, try field.number() ?? 0 < 0 {
                    throw field.fault("a sector cannot be negative; use bars")
                }
                let text = try annotation(of: draft, share: shares?[index])
                // A rule at the average is the same for every item.
                let data = try [Axis.horizontal, .vertical].flatMap { try self.data(of: draft, along: $0) }
                if mark.kind == .rule || mark.kind == .rectangle,
                    !seen.insert(data + [_Datum(.category(mark.series ?? ""))]).inserted
                {
                    return nil
                }
                let isBand = mark.kind == .rectangle && (mark.x == nil || mark.y == nil)
                if isBand || mark.kind == .area && isUnderLine,
                    draft.bound.element.settings[MarkElement.opacity.name] == nil
                {
                    mark.opacity = 0.15
                }
                guard let text, !text.isEmpty else { return mark }
                let place = try draft.bound[MarkElement.annotationPosition] ?? .automatic
                let alignment: Alignment =
                    mark.kind == .rule && mark.x == nil && place == .automatic ? .leading : .center
                mark.annotations = [Mark.Annotation(position: place, alignment: alignment) { AnyView(Text(text)) }]
                return mark
            }
        }
        guard let kind = marks.first?.kind, kind == .line || kind == .area, axes[.horizontal]?.form != .words else {
            return marks
        }
        return marks.filter { $0.x?.start.ordinate != nil }.sorted {
            $0.x?.start.ordinate ?? 0 < $1.x?.start.ordinate ?? 0
        }
    }

    private func data(of draft: Draft, along axis: Axis) throws -> [_Datum] {
        try (draft.fields[axis] ?? []).compactMap { try axes[axis]?.datum(of: $0, in: draft.bound.scope) }
    }

    private func position(of draft: Draft, along axis: Axis) throws -> Position? {
        let data = try data(of: draft, along: axis)
        let unit = axes[axis]?.form == .date ? try draft.bound[MarkElement.unit] : nil
        return data.first.map { Position(label: "", start: $0, end: data.dropFirst().first, unit: unit) }
    }

    /// Each mark's share of its pie or of its normalized stack, where those are annotated as percentages.
    private func shares(in layer: [Draft]) throws -> [Double]? {
        guard let first = layer.first, first.mark.kind == .sector || first.mark.stacking == .normalized,
            try first.bound[MarkElement.annotation]?.writesPercentages == true
        else { return nil }
        let isUpright = axes[.vertical]?.form == .number
        let parts = try layer.map { draft in
            (
                stack: try data(of: draft, along: isUpright ? .horizontal : .vertical) + [
                    _Datum(.category(draft.mark.positionKey ?? ""))
                ],
                amount: try data(of: draft, along: isUpright ? .vertical : .horizontal).last?.ordinate ?? 0
            )
        }
        let wholes = Dictionary(parts.map { ($0.stack, abs($0.amount)) }, uniquingKeysWith: +)
        return parts.map { part in wholes[part.stack].flatMap { $0 > 0 && $0.isFinite ? part.amount / $0 : nil } ?? 0 }
    }

    /// Its `label`, or else its amount or its share through the formatters of `annotation`.
    private func annotation(of draft: Draft, share: Double?) throws -> String? {
        let scope = draft.bound.scope
        if let label = try draft.bound[MarkElement.label] { return try label.text(in: scope) }
        guard let format = try draft.bound[MarkElement.annotation] else { return nil }
        if let share { return try format.cell(scope.field(.number(String(format: "%.6f", share))), in: scope).text }
        let amounts = [Axis.vertical, .horizontal].filter { axes[$0]?.form == .number }.compactMap {
            draft.fields[$0]?.last
        }
        return try (amounts.first ?? draft.fields[.vertical]?.last ?? draft.fields[.horizontal]?.last).map {
            try format.cell($0, in: scope).text
        }
    }
}

extension _Datum {
    fileprivate var ordinate: Double? {
        switch value {
        case .number(let number): number
        case .date(let date): date.timeIntervalSinceReferenceDate
        case .missing, .category: nil
        }
    }
}
