import Foundation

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
                if case .signed(let name) = term, case .negated = name.formula { term = name.formula }
                if case .negated(let inner) = term {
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

    init(_ term: Term) { keys = [Key(term: term, isDescending: false)] }

    package var uses: [NameUse] { keys.flatMap(\.term.uses) }

    /// One for each key.
    package var levels: [RowOrder] { keys.map { RowOrder(keys: [$0]) } }

    /// The keys that are no more than a field's name.
    package var columns: [String] { keys.compactMap { FieldExpression(term: $0.term).column } }

    /// For groups of the rows, in which a totalled column stands for its total.
    package func ofGroups(sums: [String], averages: [String]) -> RowOrder {
        RowOrder(
            keys: keys.map { key in
                let name = FieldExpression(term: key.term).column?.fieldKey
                guard (sums + averages).contains(where: { $0.fieldKey == name }) else { return key }
                let kind: Aggregate.Kind = sums.contains { $0.fieldKey == name } ? .sum : .average
                return Key(
                    term: .aggregate(Aggregate(kind: kind, list: .name(RowGroup.rowsName), argument: key.term)),
                    isDescending: key.isDescending)
            })
    }

    /// The list's positions in this order. Equal rows keep theirs, and empty values come last.
    package func positions(in pass: RowPass) throws -> [Int] {
        var order = Array(0..<pass.list.count)
        let columns = try keys.map { key in
            // Groups may be sorted by a field in which their rows differ, since that prints nothing.
            var pass = pass
            pass.scope.takesFirstRow = true
            let values = try pass.visiting(key.term).distinct()
            try Ranking.checkIsComparable(values.fields)
            return (ranks: try key.ranks(of: values.fields, locale: pass.scope.locale), places: values.places)
        }
        // Sorting keeps the order of equals, so the first key goes last.
        for column in columns.reversed() {
            order = order.map { (rank: column.ranks[column.places[$0]], row: $0) }.sorted { $0.rank < $1.rank }.map(
                \.row)
        }
        return order
    }

    /// The key's text for each day, month or the like that lies between those of some groups, and has no rows. They are in
    /// order, with the place of the group that each comes before.
    package func missingPeriods(among present: [Field], in pass: RowPass) throws -> [(key: Field, place: Int)] {
        guard keys.count == 1, !keys[0].isDescending, present.count > 1 else { return [] }

        let known = Set(try present.map { try $0.shownText(in: pass.scope.locale) })
        var missing: [Field] = []
        if case .formatted(let base, let formatters) = keys[0].term, formatters.contains(where: { $0.kind == .date }) {
            let dates = try pass.visiting(base).distinct().fields.compactMap { try $0.shownDate() }
            let first = try pass.scope(at: 0)
            missing = try Cadence(of: dates).gaps(among: dates).map {
                try formatters.apply(to: pass.scope.operand(.text(String($0.ISO8601Format().dropLast()))), in: first)
                    .field()
            }
        } else {
            missing = try WrittenPeriod.gaps(among: present, locale: pass.scope.locale).map {
                pass.scope.field(.text($0))
            }
        }
        var seen = known
        missing = try missing.filter { seen.insert(try $0.shownText(in: pass.scope.locale)).inserted }
        let ranks = try Ranking.ranks(of: present + missing, locale: pass.scope.locale).map { $0 ?? .max }
        return missing.enumerated().map { index, key in
            (key, ranks.prefix(present.count).count { $0 < ranks[present.count + index] })
        }
    }

    /// Texts in the order that a column of them would have.
    package static func sorted(_ texts: [String], in scope: Scope) -> [String] {
        let ranks =
            (try? Ranking.ranks(of: texts.map { scope.field(.text($0)) }, locale: scope.locale))
            ?? texts.map { _ in nil }
        return texts.indices.sorted { (ranks[$0] ?? .max, $0) < (ranks[$1] ?? .max, $1) }.map { texts[$0] }
    }

    /// The same as ``groups(in:)``, for keys that make documents. A row with no key would be missing from its own.
    package func documents(in pass: RowPass) throws -> [RowGroup] {
        for key in keys {
            guard let empty = try pass.visiting(key.term).distinct().fields.first(where: \.isEmpty) else { continue }
            throw empty.unformatted.fault(
                "is empty, so its row belongs to no document; fill it in, or split by \(key.term.uses.first?.name ?? "it") | default 'none'"
            )
        }
        return try groups(in: pass)
    }

    /// A group for each value of the keys, in this order. A formatted key stands where its least value would.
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
        /// For each value, the place of the least among those that are equal to it.
        let leaders: [Int]

        init(_ key: Key, in pass: RowPass) throws {
            (fields, places) = try pass.visiting(key.term).distinct()
            let rising = try Ranking.ranks(of: fields, locale: pass.scope.locale)
            texts = try fields.map { try $0.shownText(in: pass.scope.locale) }
            ranks = key.directed(rising)
            let identities = Self.identities(of: fields, texts: texts)
            let least = Dictionary(zip(identities, 0...)) { rising[$1] ?? .max < rising[$0] ?? .max ? $1 : $0 }
            leaders = identities.compactMap { least[$0] }
        }

        /// Dates that a workbook shows alike are one group too, and so are amounts with and without their one currency's sign.
        private static func identities(of fields: [Field], texts: [String]) -> [Field.Identity] {
            var byText: [String: Field.Identity] = [:]
            var signs: [String] = []
            let all = zip(fields, texts).map { field, text -> Field.Identity in
                let isStoredNumber = if case .number? = field.value.meaning { true } else { false }
                if !isStoredNumber, let known = byText[text] { return known }
                // The ranking has thrown already, unless this only looks like a date among words.
                var identity = (try? field.identity()) ?? .text(text.lowercased())
                if case .number(let digits, let unit?) = identity {
                    let sign = signs.first { Currency.agree($0, unit) }
                    if sign == nil { signs.append(unit) }
                    identity = .number(digits, unit: sign ?? unit)
                }
                if !isStoredNumber { byText[text] = identity }
                return identity
            }
            return signs.count > 1
                ? all : all.map { if case .number(let digits, _) = $0 { .number(digits, unit: nil) } else { $0 } }
        }
    }
}
