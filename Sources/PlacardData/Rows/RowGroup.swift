/// The rows that share a key. It has one at least.
package final class RowGroup: Sendable {
    package static let keyName: String = "key"
    package static let rowsName: String = "rows"

    package let key: Field
    package let rows: RowList
    /// Where its rows stand in the list that it was made from.
    package let positions: [Int]
    /// For the group that `others` makes: the field that its title stands in for.
    private let keyColumn: String?
    private let sharedFields: Locked<[String: Field?]> = Locked([:])

    init(key: Field, positions: [Int], of list: RowList) {
        self.key = key
        self.positions = positions
        rows = list.selecting(positions)
        keyColumn = nil
    }

    init(key: Field, rows: RowList, keyColumn: String? = nil) {
        self.key = key
        self.rows = rows
        self.keyColumn = keyColumn
        positions = []
    }

    /// Whether it has all the rows that a `limit` left out.
    package var isRest: Bool { key.isTitle }

    /// The first filled value that its rows have for a field, with any others as its rivals.
    func sharedField(named name: String) throws(Diagnostic) -> Field? {
        if let keyColumn, !keyColumn.isEmpty, key.conventions.column(for: name).fieldKey == keyColumn.fieldKey {
            return key
        }
        if let known = sharedFields.withLock({ $0[name] }) { return known }
        let column = rows.records.column(named: name)
        var shared: Field?
        var seen: Set<String> = []
        for position in 0..<rows.count {
            var found = column?.field(at: position)
            if found == nil,
                case .field(let field)? = try rows.item(at: position).existingMember(name, wantsList: false)
            {
                found = field
            }
            guard let field = found else {
                if position == 0, !rows.hasField(name) { break }
                continue
            }
            guard let first = shared, !first.isEmpty else {
                if shared == nil || !field.isEmpty { shared = field }
                continue
            }
            guard !field.isEmpty else { continue }
            var spelling = ""
            if seen.isEmpty {
                first.value.spell(into: &spelling)
                seen.insert(spelling)
                spelling = ""
            }
            field.value.spell(into: &spelling)
            if seen.insert(spelling).inserted, (try? first.order(against: field, isEquality: true)) != 0 {
                shared?.rivals.append(field)
            }
        }
        sharedFields.withLock { $0[name] = .some(shared) }
        return shared
    }
}

extension Field {
    func disagreement(with rival: Field) -> Diagnostic {
        let texts = [rival, self].map { ((try? $0.flattenedText()) ?? "").quoted }
        let name = path.allSatisfy { $0.isLetter || $0.isNumber || $0 == " " || $0 == "_" } ? path : "['\(path)']"
        let total = form == .number ? "sum(rows, \(name)), or " : ""
        return rival.fault(
            "is \(texts[0]) here and \(texts[1]) in another row of its group; write \(total)rows[0]\(name.hasPrefix("[") ? "" : ".")\(name) for the first row's"
        )
    }
}
