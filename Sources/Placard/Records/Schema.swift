/// The fields that a built-in page or a template reads.
package struct Schema: Sendable {
    package let required: [String]
    /// Each with its other spellings. A file that lacks one gets a warning.
    package let usual: [[String]]
    package let optional: [String]

    package init(required: [String] = [], usual: [[String]] = [], optional: [String]) {
        self.required = required
        self.usual = usual
        self.optional = optional
    }

    package var fields: [String] { required + usual.map { $0[0] } + optional }

    /// Throws if the file lacks a field that every record needs.
    package func check(_ reader: RecordReader) throws(Diagnostic) {
        try reader.checkMappedColumns()
        guard !reader.fieldNames.isEmpty, let missing = required.first(where: { !reader.hasField($0) }) else { return }
        throw .error(.missingColumn, advice(for: missing, in: reader), file: reader.conventions.fileName)
    }

    /// A warning for each usual field that no record has had.
    package func warnings(after reader: RecordReader) -> [Diagnostic] {
        usual.filter { !reader.fieldNames.isEmpty && !$0.contains(where: reader.hasField) }
            .map { .warning(.missingColumn, advice(for: $0[0], in: reader), file: reader.conventions.fileName) }
    }

    private func advice(for field: String, in reader: RecordReader) -> String {
        let unused = reader.fieldNames.filter { name in !fields.contains { $0.fieldKey == name.fieldKey } }
        let likely =
            field.nearest(in: unused)
            ?? unused.first { $0.fieldKey.contains(field.fieldKey) || field.fieldKey.contains($0.fieldKey) }
        let mapping = likely.map { "\(field)=\($0)".quoted } ?? "\(field)=COLUMN"
        return "there is no column \(field.quoted); if it has another name, say so with --map \(mapping)"
    }
}
