import Foundation
import PlacardCore
import PlacardData
import PlacardLayout

/// A table's column whose values come from an expression.
package final class DataColumn {
    private struct Fold {
        var tally: Tally
        /// The most decimals that a value has.
        var places: Int = 0
        var currency: String?
        var firstCounted: Int?
    }

    /// Most columns repeat their texts, and telling a date from a word takes time.
    private var known: Memo<String, TableContent.Cell> = Memo(capacity: 4096)
    private let isUniform: Bool
    private let values: RowValues
    private let format: ColumnFormat
    /// Whether the format takes nothing from a row but its value.
    private let isFormatFixed: Bool
    private let table: Scope
    /// Gives a fault the place in a template that met it.
    var placing: (any Error) -> any Error = { $0 }

    /// `scope` has the names that a row of the `pass` sees.
    package init(value: FieldExpression, format: ColumnFormat, in pass: RowPass, scope: @escaping (Int) throws -> Scope)
    {
        let (value, format) = format.taking(from: value)
        self.format = format
        values = RowValues(of: value, in: pass.list, scope: scope)
        table = pass.scope
        isFormatFixed = format.uses.isEmpty
        isUniform = value.column != nil && isFormatFixed
    }

    /// Rows of one key have the same cell.
    package func key(at row: Int) -> Int? { isFormatFixed ? values.key(at: row) : nil }

    package func cell(at row: Int) throws -> TableContent.Cell {
        do {
            let field = try values.field(at: row)
            guard isUniform, case .text(let typed) = field.value else { return try cell(of: field, in: scope(at: row)) }
            return try known.value(for: typed) { try cell(of: field, in: table) }
        } catch { throw placing(error) }
    }

    private func scope(at row: Int) throws -> Scope { isFormatFixed ? table : try values.scope(row) }

    private func cell(of field: Field, in scope: Scope) throws -> TableContent.Cell {
        let (text, form) = try format.cell(field, in: scope)
        return switch form {
        case .nothing: text.count > 4 ? .text(text) : .blank(text)
        case .number: .figure(text)
        case .date: .code(text)
        case .words: .text(text)
        }
    }

    /// Its total over any range of rows.
    package func total(_ kind: Tally.Kind) -> (Range<Int>) throws -> String {
        let fold = RangeFold(Fold(tally: Tally(kind))) { [self] fold, row in
            let field = try values.field(at: row)
            try fold.tally.add(field)
            guard kind != .count, let quantity = try? field.quantity() else { return }
            fold.places = max(fold.places, quantity.paperPlaces)
            let currency = isFormatFixed ? nil : try format.variation(in: scope(at: row))
            if let earlier = fold.currency, let currency, earlier != currency {
                throw field.fault(
                    "an amount in \(currency) cannot be counted with one in \(earlier); total each currency in a table of its own"
                )
            }
            fold.currency = currency
            fold.firstCounted = fold.firstCounted ?? row
        }
        return { [self] rows in
            do {
                guard let first = rows.first else { return "" }
                let state = try fold.state(over: rows)
                let scope = try scope(at: state.firstCounted ?? first)
                return try format.total(state.tally.result(in: scope), kind: kind, places: state.places, in: scope)
            } catch { throw placing(error) }
        }
    }
}

extension TableContent.Total {
    package init(_ kind: Tally.Kind, text: @escaping (Range<Int>) throws -> String) {
        self.init(TableTotal(rawValue: kind.rawValue) ?? .sum) { rows, _ in try text(rows) }
    }
}

extension RowQuery.Outline {
    package func groups(in locale: Locale) throws -> [TableContent.Group] {
        func groups(of sections: [Section]) throws -> [TableContent.Group] {
            try sections.map {
                TableContent.Group(
                    title: try $0.key.shownText(in: locale), rows: $0.rows, groups: try groups(of: $0.sections))
            }
        }
        return try groups(of: sections)
    }
}
