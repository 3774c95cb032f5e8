import PlacardCore

extension Scope {
    /// What stays the same for a whole run.
    package final class Globals: Sendable {
        package let values: [String: Operand]
        package let conventions: Conventions
        /// The fields that some record has. One that another record lacks is empty there, and not a mistake.
        package let sampleColumns: Set<String>
        private let sampleFile: Conventions?
        private let sample: [Record]
        private let knownNames: Set<String>
        private let knownKeys: Set<String>

        package init(sample: [Record], values: [String: String], tables: [String: [Record]], options: ReadingOptions) {
            var plain = options
            plain.columns = [:]
            let conventions = Conventions(fileName: "the template's values", options: plain)
            self.conventions = conventions
            self.values = values.mapValues { .field(Field(value: .text($0), conventions: conventions, line: nil)) }
                .merging(tables.mapValues { .table(RowList($0)) }) { _, table in table }
            sampleFile = sample.first?.conventions
            self.sample = sample
            var names = Set(options.columns.keys)
            sampleColumns = names.union(sample.lazy.flatMap(\.fieldNames))
            for record in sample + tables.values.joined() { try? record.root.value.collectNames(into: &names) }
            knownNames = names
            knownKeys = Set(names.map(\.fieldKey))
        }

        /// The sample's columns, and those that only other records of its file have.
        /// The sample's cells in the column that a field of the main file stands in, unless it is nested.
        package func cells(like field: Field) -> (@Sendable () -> [String])? {
            guard field.conventions === sampleFile, let column = field.place.column, field.path == column else {
                return nil
            }
            return { [sample] in sample.compactMap { $0[column] } }
        }

        package func allColumns() throws(Diagnostic) -> Set<String> {
            sampleColumns.union(try sampleFile?.allColumns() ?? [])
        }

        /// Whether any record of any table has such a field, at any depth. Asking may read the whole file.
        package func knows(_ name: String) throws(Diagnostic) -> Bool {
            if knownKeys.contains(name.fieldKey) { return true }
            return try sampleFile?.survey?.names().keys.contains(name.fieldKey) ?? false
        }

        package func knowsAny(of names: [String]) throws(Diagnostic) -> Bool {
            if names.contains(where: { knownKeys.contains($0.fieldKey) }) { return true }
            for name in names where try knows(name) { return true }
            return false
        }

        func likeness(of name: String) -> Likeness {
            values[name] != nil || knownNames.contains(name)
                ? .exact : knownKeys.contains(name.fieldKey) ? .loose : .none
        }
    }

    /// How near a name is to one that the data has.
    enum Likeness: Comparable { case none, loose, exact }
}
