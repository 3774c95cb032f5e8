import Foundation
import PlacardCore

/// Expressions with commas between them, each perhaps followed by `desc`: what rows are sorted or grouped by.
package struct RowOrder: Sendable {
    private struct Key {
        let term: Term
        let isDescending: Bool

        func ranks(of fields: [Field], locale: Locale) throws -> [Int] {
            directed(try Ranking.ranks(of: fields, locale: locale))
        }

        /// In the key's direction, with the empty last.
        func directed(_ ranks: [Int?]) -> [Int] { ranks.map { $0.map { isDescending ? -$0 : $0 } ?? .max } }
    }

    private let keys: [Key]

    /// `columns` may be named as they are, whatever is in them.
    package init(_ text: String, columns: [String] = []) throws(Diagnostic) {
        var parser = ExpressionParser(text.withoutBraces, columns: columns)
        parser.keywords = ["asc", "desc"]
        keys = try parser.whole { parser throws(Diagnostic) in
            var keys: [Key] = []
            repeat {
                let start = parser.rest
                var term = try parser.expression()
                if case .literal(.number(let name)) = term { term = .name(name) }
                var isDescending = !parser.take(word: "asc") && parser.take(word: "desc")
                // A minus turns dates and text round too.
                if case .formula(let formula) = term, formula.operands.count == 1,
                    case .negated(let inner) = formula.operands[0]
                {
                    term = inner
                    isDescending.toggle()
                }
                guard !term.uses.isEmpty else {
                    throw parser.fault("this names no field; leave out the quotes", at: start)
                }
                keys.append(Key(term: term, isDescending: isDescending))
            } while parser.take(",")
            return keys
        }
    }

    private init(keys: [Key]) { self.keys = keys }

    package var uses: [NameUse] { keys.flatMap(\.term.uses) }

    /// One for each key.
    package var levels: [RowOrder] { keys.map { RowOrder(keys: [$0]) } }

    /// The keys that are no more than a field's name.
    package var columns: [String] { keys.compactMap { FieldExpression(term: $0.term).column } }

    /// The list's positions in this order. Equal rows keep theirs, and empty values come last.
    package func positions(in pass: RowPass) throws -> [Int] {
        var order = Array(0..<pass.list.count)
        let columns = try keys.map { key in
            let values = try pass.visiting(key.term).distinct()
            return (ranks: try key.ranks(of: values.fields, locale: pass.scope.locale), places: values.places)
        }
        // Sorting keeps the order of equals, so the first key goes last.
        for column in columns.reversed() {
            order = order.map { (rank: column.ranks[column.places[$0]], row: $0) }.sorted { $0.rank < $1.rank }.map(
                \.row)
        }
        return order
    }

    /// Texts in the order that a column of them would have.
    package static func sorted(_ texts: [String], in scope: Scope) -> [String] {
        let ranks =
            (try? Ranking.ranks(of: texts.map { scope.field(.text($0)) }, locale: scope.locale))
            ?? texts.map { _ in nil }
        return texts.indices.sorted { (ranks[$0] ?? .max, $0) < (ranks[$1] ?? .max, $1) }.map { texts[$0] }
    }

    /// A group for each text of the keys, in this order. A formatted key stands where its least value would.
    package func groups(in pass: RowPass) throws -> [RowGroup] {
        let columns = try keys.map { try KeyColumn($0, in: pass) }
        var indices: [[Int]: Int] = [:]
        var members: [(values: [Int], positions: [Int])] = []
        for position in 0..<pass.list.count {
            let values = columns.map { $0.leaders[$0.places[position]] }
            let index = indices[values] ?? members.count
            if index == members.count {
                indices[values] = index
                members.append((values, []))
            }
            members[index].positions.append(position)
        }
        let ranks = members.map { member in zip(columns, member.values).map { $0.ranks[$1] } }
        return members.indices.sorted { ranks[$0].lexicographicallyPrecedes(ranks[$1]) }.map { index in
            let (values, positions) = members[index]
            let first = columns[0].fields[values[0]]
            let joined = zip(columns, values).map { $0.texts[$1] }.filter { !$0.isEmpty }.joined(separator: ", ")
            let key = keys.count == 1 ? first : pass.scope.field(.text(joined)).formatted(from: first)
            return RowGroup(key: key, positions: positions, of: pass.list)
        }
    }

    /// The values that one key has among the rows.
    private struct KeyColumn {
        let fields: [Field]
        /// For each row, that of its value.
        let places: [Int]
        let texts: [String]
        let ranks: [Int]
        /// For each value, the place of the least among those of the same text.
        let leaders: [Int]

        init(_ key: Key, in pass: RowPass) throws {
            (fields, places) = try pass.visiting(key.term).distinct()
            let rising = try Ranking.ranks(of: fields, locale: pass.scope.locale)
            texts = try fields.map { try $0.shownText(in: pass.scope.locale) }
            ranks = key.directed(rising)
            let least = Dictionary(zip(texts, 0...)) { rising[$1] ?? .max < rising[$0] ?? .max ? $1 : $0 }
            leaders = texts.compactMap { least[$0] }
        }
    }
}
