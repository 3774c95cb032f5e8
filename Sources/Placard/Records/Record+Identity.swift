extension Record {
    /// The record's `id` field, or else its `name` in lower case with hyphens. The command names its files so.
    public var id: String? { givenID ?? self["name"]?.slug }

    var itemName: String { id ?? "record-\(position + 1)" }

    func requiredName() throws(Diagnostic) -> String {
        let field = try field("name")
        guard let name = try field.text() else { throw field.fault("there is no name, and one is needed") }
        return name
    }

    /// The first of a field's spellings that the record has.
    func field(anyOf names: [String]) throws(Diagnostic) -> Field { try field(names.first(where: has) ?? names[0]) }
}
