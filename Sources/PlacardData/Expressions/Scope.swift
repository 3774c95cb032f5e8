import Foundation

/// The names that an expression can see.
package struct Scope: Sendable {
    /// A name with its value, or an item whose fields go by their bare names, or both.
    final class Frame: Sendable {
        let outer: Frame?
        let name: String?
        let value: Operand
        /// The list that the item is from.
        let list: RowList?
        let origin: Origin

        var isDefinition: Bool { if case .definition = origin { true } else { false } }

        init(outer: Frame?, name: String?, value: Operand, list: RowList?, origin: Origin) {
            self.origin = origin
            self.outer = outer
            self.name = name
            self.value = value
            self.list = list
        }
    }

    /// What is the same for a whole document. It is a class, since scopes are copied often.
    private final class Root: Sendable {
        /// A record, or the group of rows that a split document is made of.
        let record: Operand?
        /// The document's own names, such as `records`. Any other meaning wins over them.
        let fallbacks: [String: Operand]

        init(record: Operand?, fallbacks: [String: Operand]) {
            self.record = record
            self.fallbacks = fallbacks
        }
    }

    package let globals: Globals
    package var notes: Notes = Notes()
    let sharedWork: SharedWork = SharedWork()
    private let root: Root
    /// The keys of all the names in the template.
    package var usedKeys: Set<String> = []

    private var innermost: Frame?
    /// Set for a test or a default, whose author expects that a table may lack the record, or a JSON object the key.
    var isGuarded: Bool = false
    /// Set where a group's bare field may be its first row's, though the others differ.
    var takesFirstRow: Bool = false
    /// Set where only a list will do, so that a group's `rows` wins over a column of that name.
    var wantsList: Bool = false

    package init(globals: Globals, record: Field?, fallbacks: [String: Operand] = [:]) {
        self.globals = globals
        root = Root(record: record.map(Operand.field), fallbacks: fallbacks)
    }

    /// For a document of some rows, whose shared fields go by their bare names.
    package init(globals: Globals, rows: RowList, key: Field, fallbacks: [String: Operand] = [:]) {
        self.globals = globals
        root = Root(
            record: .group(RowGroup(key: key, rows: rows)),
            fallbacks: fallbacks.merging(["records": .table(rows), RowGroup.keyName: .field(key)]) { $1 })
    }

    private var record: Operand? { root.record }
    private var fallbacks: [String: Operand] { root.fallbacks }

    package var locale: Locale { globals.conventions.options.wordLocale }

    /// What the rows of a split document share.
    package var groupKey: Field? { try? fallbacks[RowGroup.keyName]?.field() }

    package func binding(_ name: String, to value: Operand) -> Scope { entering(value, of: nil, named: name) }

    /// A `<Let>` of this very spelling wins over an item's field that is only spelled alike.
    func prefersDefinition(_ name: String, to list: RowList) -> Bool {
        frames.contains { $0.isDefinition && $0.name == name } && !list.fieldNames.contains(name)
    }

    /// With an item's fields under their bare names.
    package func entering(_ item: Operand, of list: RowList?, named name: String?, origin: Origin = .given) -> Scope {
        var scope = self
        scope.innermost = Frame(outer: innermost, name: name, value: item, list: list, origin: origin)
        return scope
    }

    package var guarded: Scope {
        var scope = self
        scope.isGuarded = true
        return scope
    }

    /// Without the loop variables and parameters, as a part's body sees it.
    package var outermost: Scope {
        var scope = self
        scope.innermost = nil
        return scope
    }

    package func field(_ value: Value) -> Field { Field(value: value, conventions: globals.conventions, line: nil) }

    package func operand(_ value: Value) -> Operand { .field(field(value)) }

    package func operand(_ members: KeyValuePairs<String, String>) -> Operand {
        operand(.object(Fields(names: members.map(\.key)).holding(members.map { .text($0.value) })))
    }

    /// What the template or the command line has given this name.
    func givenValue(named name: String) -> Operand? { frames.first { $0.name == name }?.value ?? globals.values[name] }

    func existingValue(named name: String) throws -> Operand? {
        for frame in frames {
            if let list = frame.list, !prefersDefinition(name, to: list) {
                if let own = try frame.value.existingMember(name, wantsList: wantsList) { return own }
                if list.hasField(name) { return try member(name, of: frame.value) }
            }
            if frame.name == name { return frame.value }
        }
        if wantsList, globals.values[name] == nil, case .table? = fallbacks[name], record?.hasList(name) != true {
            return fallbacks[name]
        }
        if let given = globals.values[name] { return given }
        guard let own = try record?.existingMember(name, wantsList: wantsList) else {
            return try fallbacks[name]
                ?? (name == Globals.todayName && !globals.knows(name) ? .field(globals.today) : nil)
        }
        // A field that the file's other items have is empty in these, and is not the record's.
        guard let frame = try frames.first(where: { try $0.list?.mayHaveField(name) == true }) else { return own }
        return .field(try frame.value.field().member(name))
    }

    /// Whether a name means the record's field, and not an item's or one that the template gave.
    func takesFromRecord(_ name: String) throws -> Bool {
        for frame in frames
        where try frame.name == name || frame.list?.hasField(name) == true || frame.list?.mayHaveField(name) == true {
            return false
        }
        return try globals.values[name] == nil && record?.existingMember(name, wantsList: false) != nil
    }

    /// A record alone cannot show whether a name before `default` is its own field, or one that its items leave out.
    func checkIsNoItemsField(_ name: String) throws {
        guard globals.isOneJSONRecord,
            frames.contains(where: {
                $0.list?.isPlain == false && $0.list?.records.isEmpty == true && $0.list?.holdsGroups == false
            }), try takesFromRecord(name)
        else { return }
        throw Diagnostic(
            .template,
            "\(name.quoted) could be the record's field or one that its items lack; give the record's another name with <Let>, or give an item the key, if only as null"
        )
    }

    /// Throws for a group's bare field in which its rows differ.
    func agreed(_ value: Operand) throws(Diagnostic) -> Operand {
        guard !takesFirstRow, case .field(let field) = value, let rival = field.rivals.first else { return value }
        throw field.disagreement(with: rival)
    }

    func value(named name: String) throws -> Operand {
        if let value = try existingValue(named: name) { return try agreed(value) }
        let item = frames.first { $0.list != nil }
        if let holder = item?.value ?? record, try globals.knows(name) {
            return holder.hasMembers ? try member(name, of: holder) : operand(.null)
        }
        let names = (item?.list?.fieldNames ?? []) + (record?.memberNames ?? [])
        if globals.mayLackKeys, mayBeAbsent(name, among: names) { return operand(.null) }
        guard names.isEmpty else { throw Self.absence(of: name, among: names + frames.compactMap(\.name)) }
        throw Diagnostic(
            .template, "there is no \(name.quoted) here\(name.suggestion(from: frames.compactMap(\.name)))")
    }

    func member(_ name: String, of operand: Operand) throws -> Operand {
        if case .group(let group) = operand {
            return try agreed(
                operand.existingMember(name, wantsList: wantsList) ?? member(name, of: group.rows.item(at: 0)))
        }
        let field = try operand.field()
        if let found = try field.existingMember(name) { return .field(found) }
        guard
            try field.isEmpty || globals.knows(name) || frames.contains(where: { $0.list?.hasField(name) == true })
                || field.conventions.origin == .json && mayBeAbsent(name, among: field.memberNames ?? [])
        else { throw Self.absence(of: name, among: field.memberNames ?? []) }
        return .field(try field.member(name))
    }

    /// A guarded key may be absent, unless one that nothing uses is nearly so spelt.
    private func mayBeAbsent(_ name: String, among keys: [String]) -> Bool {
        isGuarded && name.nearest(in: keys.filter { !usedKeys.contains($0.fieldKey) }) == nil
    }

    var frames: some Sequence<Frame> {
        sequence(state: innermost) { next in
            next.take().map { frame in
                next = frame.outer
                return frame
            }
        }
    }

    private static func absence(of name: String, among names: [String]) -> Diagnostic {
        let advice =
            NameUse(name: name, path: .name(name)).bracketAdvice(among: names)
            ?? name.suggestionOrChoices(from: names.distinct)
        return Diagnostic(.template, "there is no field \(name.quoted)\(advice)")
    }
}

extension Operand {
    fileprivate var memberNames: [String]? {
        if case .group(let group) = self { group.rows.fieldNames } else { try? field().memberNames }
    }

    fileprivate func hasList(_ name: String) -> Bool {
        let first = if case .group(let group) = self { try? group.rows.item(at: 0) } else { self }
        return if case .list? = try? first?.field().existingMember(name)?.value { true } else { false }
    }
}
