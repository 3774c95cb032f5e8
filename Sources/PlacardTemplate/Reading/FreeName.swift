import PlacardData

/// A name that a template takes from its data.
struct FreeName: Sendable {
    let use: NameUse
    let file: String
    let line: Int
    /// The loop variables and parameters there, of which it might be a misspelling.
    let locals: Set<String>

    var name: String { use.name }

    /// Every name by which the data could supply it.
    var spellings: [String] { [name] + [use.whole].compactMap { $0 } }

    /// `columns` are the keys of those that a bare name can mean, and `implied` the names that the document has anyway.
    func isSupplied(by globals: Scope.Globals, columns: Set<String>, implied: Set<String>) throws(Diagnostic) -> Bool {
        if implied.contains(name) || name == Scope.Globals.todayName || columns.contains(name.fieldKey) { return true }
        if spellings.contains(where: { globals.values[$0] != nil || locals.contains($0) }) { return true }
        if use.isOfItem, [RowGroup.keyName, RowGroup.rowsName, "item"].contains(name) { return true }
        return try globals.knowsAny(of: use.isOfItem ? spellings : Array(spellings.dropFirst()))
    }
}

/// The names that the elements around a place have given.
struct Bindings {
    var names: Set<String> = []
    /// Those that are lists of groups.
    var groupLists: Set<String> = []
    /// Whether a bare name there is first an item's field.
    var isInItem: Bool = false

    /// Whether a `<ForEach>` goes through groups, or a `<Let>` names some.
    func holdsGroups(_ tag: XMLTag) -> Bool {
        tag[Rows.grouping.name] != nil || groupLists.contains((tag[Rows.list.name] ?? tag["value"] ?? "").trimmed)
    }
}
