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

    private static let mostRemembered: Int = 4096

    /// Most columns repeat their texts, and telling a date from a word takes time.
    private var known: [String: TableContent.Cell] = [:]
    private let isUniform: Bool
    private let value: FieldExpression
    private let format: ColumnFormat
    private let scope: (Int) throws -> Scope
    /// Gives a fault the place in a template that met it.
    var placing: (any Error) -> any Error = { $0 }

    /// `scope` has the names that a row sees.
    package init(value: FieldExpression, format: ColumnFormat, scope: @escaping (Int) throws -> Scope) {
        (self.value, self.format) = format.taking(from: value)
        self.scope = scope
        isUniform = self.value.column != nil && self.format.uses.isEmpty
    }

    package func cell(at row: Int) throws -> TableContent.Cell {
        do {
            let scope = try scope(row)
            let field = try value.value(in: scope).field()
            guard isUniform, case .text(let typed) = field.value else { return try cell(of: field, in: scope) }
            let cell = try known[typed] ?? cell(of: field, in: scope)
            if known.count < Self.mostRemembered { known[typed] = cell }
            return cell
        } catch { throw placing(error) }
    }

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
            let scope = try scope(row)
            let field = try value.value(in: scope).field()
            try fold.tally.add(field, noting: scope.notes)
            guard kind != .count, let quantity = try? field.quantity() else { return }
            fold.places = max(fold.places, quantity.paperPlaces)
            let currency = try format.variation(in: scope)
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
                let scope = try scope(state.firstCounted ?? first)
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
