import Foundation
import PlacardData
import PlacardLayout
import PlacardPages

/// A ``TableReport`` that has been checked against a file's columns.
package struct ReportPlan: Sendable {
    private struct Column {
        let name: String
        let title: String
        let totals: [Tally.Kind]
        /// The column that gives its amounts' currency.
        let currency: String?
    }

    private let columns: [Column]
    private let grouping: RowOrder?
    private let charts: [ChartPlan]
    private let globals: Scope.Globals

    /// The columns that documents are split by are not shown, like those that rows are grouped by.
    package init(
        _ report: TableReport, fieldNames: [String], conventions: Conventions?, splitting: RowOrder? = nil,
        globals: Scope.Globals
    )
        throws(Diagnostic)
    {
        let known = fieldNames.filter { !$0.isEmpty }
        let listed = Conventions.columns(of: conventions, orElse: known)
        func resolved(_ names: [String]) throws(Diagnostic) -> [String] {
            var found: [String] = []
            for name in names {
                let own =
                    known.first { $0 == name } ?? listed.first { "column \($0.place + 1)" == name.lowercased() }?.name
                    ?? known.first { $0.fieldKey == name.fieldKey }
                let isOther =
                    globals.sampleColumns.contains(name) || globals.placeNames.contains(name.fieldKey)
                guard let own = own ?? (isOther || known.isEmpty ? name : nil) else {
                    throw Diagnostic(
                        .missingColumn, "there is no column \(name.quoted)\(name.suggestionOrChoices(from: known))")
                }
                found.append(own)
            }
            return found
        }
        func keys(_ text: String) throws(Diagnostic) -> RowOrder {
            let order = try RowOrder(text, columns: known)
            if !known.isEmpty { try globals.check(order.uses, in: text, columns: known) }
            return order
        }
        grouping = try report.groupBy.map(keys)
        let grouped = Set([grouping, splitting].flatMap { $0?.columns.map(\.fieldKey) ?? [] })
        let sums = try resolved(report.sums)
        let averages = try resolved(report.averages)
        let measure: (String, Tally.Kind)? = sums.first.map { ($0, .sum) } ?? averages.first.map { ($0, .average) }
        charts = try report.charts.map(keys).flatMap(\.levels).map { ChartPlan(key: $0, measure: measure) }

        let others = listed.map(\.name).filter { !grouped.contains($0.fieldKey) }
        let shown = try report.columns.map(resolved) ?? (others.isEmpty ? listed.map(\.name) : others)
        columns = (shown + sums + averages).distinct.map { name in
            Column(
                name: name, title: listed.title(of: name).asHeading,
                totals: (sums.contains(name) ? [.sum] : []) + (averages.contains(name) ? [.average] : []),
                currency: CurrencyColumn.name(for: name, among: known))
        }
        self.globals = globals
    }

    package func sheet(of rows: RowList, title: String, subtitle: String?, leftOutCount: Int = 0) throws -> some View {
        let scope = Scope(globals: globals, record: nil)
        let outline = try RowQuery(grouping: grouping).outline(of: RowPass(rows, in: scope))
        let pass = RowPass(outline.list, in: scope)
        let all = 0..<outline.list.count
        var figures: [ReportSheet.Figure] = []
        let tableColumns = try columns.map { column in
            let value = FieldExpression(column: column.name)
            let format = column.totals.isEmpty ? ColumnFormat() : try ColumnFormat(evening: value, in: pass)
            let data = DataColumn(value: value, format: format, in: pass) { try pass.scope(at: $0) }
            if !column.totals.isEmpty {
                data.currencies = try column.currency.flatMap { try CurrencyColumn.codes(in: $0, of: pass) }
            }
            if data.currencies != nil, self.charts.contains(where: { $0.measure?.column == column.name }) {
                throw Diagnostic(
                    .figure,
                    "\(column.name.quoted) is in several currencies, which one chart cannot show; choose one with a filter"
                )
            }
            var content = TableContent.Column(title: column.title) { row, _ in try data.cell(at: row) }
            content.key = data.key
            content.folding = column.name == columns.first?.name ? .never : .beforeWordsBreak
            for kind in column.totals {
                let total = data.total(kind)
                content.totals.append(TableContent.Total(kind, text: total))
                figures.append(
                    ReportSheet.Figure(column: column.title, isAverage: kind == .average, text: try total(all))
                )
            }
            return content
        }
        if !figures.isEmpty { pass.noteOwnTotal() }
        let table = TableContent(
            rowCount: all.count, columns: tableColumns, groups: try outline.groups(in: scope.locale),
            carriesForward: false)
        let lines = [subtitle, DateSpan(of: RowPass(rows, in: scope))?.text(in: scope.locale)].compactMap { $0 }
        let charts = all.isEmpty ? [] : try charts.map { try $0.chart(of: RowPass(rows, in: scope)) }
        return Group {
            ReportSheet(
                title: title, subtitle: lines.joined(separator: "  ·  "), rowCount: all.count,
                leftOutCount: leftOutCount, figures: figures.filter { !$0.isAverage } + figures.filter(\.isAverage),
                charts: charts, table: table)
            FaultView { scope.notes.faults }
        }
    }
}
