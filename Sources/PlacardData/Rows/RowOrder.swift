import PlacardCore

/// Expressions with commas between them, each perhaps followed by `desc`: what rows are sorted or grouped by.
package struct RowOrder: Sendable {
    private struct Key {
        let term: Term
        let isDescending: Bool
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
        try sorted(
            count: pass.list.count,
            by: keys.map { try Ranking.ranks(of: pass.fields(of: $0.term), locale: pass.scope.locale) })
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
        let columns = try keys.map { try pass.fields(of: $0.term) }
        let ranks = try columns.map { try Ranking.ranks(of: $0, locale: pass.scope.locale) }
        var indices: [[String]: Int] = [:]
        var members: [(texts: [String], positions: [Int])] = []
        for position in 0..<pass.list.count {
            let texts = try columns.map { try $0[position].shownText(in: pass.scope.locale) }
            let index = indices[texts] ?? members.count
            if index == members.count {
                indices[texts] = index
                members.append((texts, []))
            }
            members[index].positions.append(position)
        }
        // For each key and group, the row that has the least value among all those of the same text.
        let least = ranks.indices.map { key -> [Int] in
            let isLess: (Int, Int) -> Bool = { ranks[key][$0] ?? .max < ranks[key][$1] ?? .max }
            let byText = Dictionary(members.map { ($0.texts[key], $0.positions.min(by: isLess) ?? 0) }) {
                isLess($1, $0) ? $1 : $0
            }
            return members.map { byText[$0.texts[key]] ?? 0 }
        }
        return sorted(count: members.count, by: zip(ranks, least).map { ranks, least in least.map { ranks[$0] } }).map {
            index in
            let first = columns[0][least[0][index]]
            let joined = members[index].texts.filter { !$0.isEmpty }.joined(separator: ", ")
            let key = keys.count == 1 ? first : pass.scope.field(.text(joined)).formatted(from: first)
            return RowGroup(key: key, positions: members[index].positions, of: pass.list)
        }
    }

    private func sorted(count: Int, by ranks: [[Int?]]) -> [Int] {
        (0..<count).sorted { left, right in
            for (key, ranks) in zip(keys, ranks) where ranks[left] != ranks[right] {
                guard let first = ranks[left], let second = ranks[right] else { return ranks[right] == nil }
                return key.isDescending ? first > second : first < second
            }
            return left < right
        }
    }
}
