/// The names of a table's columns, which its rows share.
struct TableHeader {
    private var fields: Fields

    var names: [String] { fields.names }

    init(_ texts: [String]) { fields = Fields(names: texts.map(\.trimmed)) }

    /// Exports that were joined into one file have a header each.
    func isRepeated(by texts: [String]) -> Bool {
        names.count > 1 && texts.count == names.count && zip(names, texts).dropFirst().allSatisfy { $0 == $1.trimmed }
            && names[0].fieldKey == texts[0].fieldKey
    }

    mutating func widen(to count: Int) {
        if count > names.count { fields = Fields(names: names + repeatElement("", count: count - names.count)) }
    }

    /// A column with no header gets a name once it holds something, unless it is the first and numbers the rows.
    mutating func fields(for texts: [String]) -> Fields {
        var names = names
        for (index, text) in zip(names.indices, texts) where names[index].isEmpty && !text.trimmed.isEmpty {
            if index > 0 || Int(text.trimmed) == nil { names[index] = "column \(index + 1)" }
        }
        if names != fields.names { fields = Fields(names: names) }
        return fields
    }
}
