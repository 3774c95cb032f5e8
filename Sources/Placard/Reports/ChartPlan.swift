import Foundation
import PlacardCore

/// Works out a report's chart: one figure for each value of a column.
struct ChartPlan: Sendable {
    /// More bars than these are hard to compare, and crowd out the table.
    private static let mostBars: Int = 12

    let key: RowOrder
    /// What is summed or averaged; `nil` to count the rows.
    let measure: (column: String, kind: Tally.Kind)?

    func chart(of pass: RowPass) throws -> ReportChart {
        let groups = try key.groups(in: pass)
        let keys = groups.map(\.key).filter { $0.form != .nothing }
        let values: ReportChart.Values
        if !keys.isEmpty, keys.allSatisfy({ $0.form == .date && $0.line != nil }) {
            values = try dated(groups, in: pass)
        } else {
            let bars = try groups.map {
                (name: try $0.key.shownText(in: pass.scope.locale), figure: try figure(of: [$0], in: pass))
            }
            // A month such as 2025-01 is no date, but sorts as one.
            let isMonthly = bars.allSatisfy {
                $0.name.utf8.count == 7 && StatedTime.parts(of: $0.name + "-01", locale: pass.scope.locale) != nil
            }
            if isMonthly || groups.count <= 60 && !keys.isEmpty && keys.allSatisfy({ $0.unformatted.form != .words }) {
                values = .ordered(bars.map { ($0.name, $0.figure.value) })
            } else {
                let longest = bars.sorted { abs($0.figure.value ?? 0) > abs($1.figure.value ?? 0) }.prefix(
                    Self.mostBars)
                let ranked = longest.sorted { $0.figure.value ?? -.infinity > $1.figure.value ?? -.infinity }
                values = .ranked(
                    ranked.map { ($0.name, $0.figure.value, $0.figure.text) }, total: bars.count)
            }
        }
        let name = key.uses.first?.name ?? ""
        let unit = measure.flatMap { measure in
            pass.list.records.lazy.compactMap { try? $0.field(measure.column).quantity() }.first?.unit
        }
        return ReportChart(
            measure: measure.map { ($0.column.asHeading, $0.kind == .average) }, against: name.asHeading,
            values: values, isPercentage: unit == .percent)
    }

    /// By the hour within two days, by the day within a year or so, and otherwise by the month.
    private func dated(_ groups: [RowGroup], in pass: RowPass) throws -> ReportChart.Values {
        let dated = try groups.compactMap { group in try group.key.shownDate().map { (date: $0, group: group) } }
        let dates = dated.map(\.date)
        let days = (dates.min() ?? .distantPast).distance(to: dates.max() ?? .distantPast) / 86_400
        let hasTimes = dates.contains { Calendar.utc.startOfDay(for: $0) != $0 }
        let isMonthly = dates.count > 1 && dates.allSatisfy { Calendar.utc.component(.day, from: $0) == 1 } && days > 2
        let unit: Calendar.Component = hasTimes && days <= 2 ? .hour : days <= 400 && !isMonthly ? .day : .month
        let bins = Dictionary(grouping: dated) { Calendar.utc.dateInterval(of: unit, for: $0.date)?.start ?? $0.date }
        return .dated(
            try bins.sorted { $0.key < $1.key }.map { ($0.key, try figure(of: $0.value.map(\.group), in: pass).value) },
            unit: unit)
    }

    private func figure(of groups: [RowGroup], in pass: RowPass) throws -> (value: Double?, text: String) {
        var tally = Tally(measure?.kind ?? .count)
        var places = 0
        for group in groups {
            let values = measure.map { pass.over(group.rows).values(of: FieldExpression(column: $0.column)) }
            for row in 0..<group.rows.count {
                let field = try values?.field(at: row) ?? pass.scope.field(.number("1"))
                try tally.add(field)
                places = max(places, try field.quantity()?.places ?? 0)
            }
        }
        guard !tally.isEmpty else { return (nil, "") }
        let result = tally.result(in: pass.scope)
        let text = try ColumnFormat().total(result, kind: measure?.kind ?? .count, places: places, in: pass.scope)
        return (try result.quantity()?.number.nearestDouble, text)
    }
}
