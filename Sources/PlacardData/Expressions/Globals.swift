extension Scope {
    /// What stays the same for a whole run.
    package final class Globals: Sendable {
        package static let todayName: String = "today"

        package let values: [String: Operand]
        package let conventions: Conventions
        /// The fields that some record has. One that another record lacks is empty there, and not a mistake.
        package let sampleColumns: Set<String>
        private let sampleFile: Conventions?
        let sample: [Record]
        /// The names of the second tables' fields, at any depth.
        package let tableNames: Set<String>
        /// By the keys of the computed fields, the columns whose currency each keeps.
        let amountInputs: [String: [String]?]
        /// By the same keys, their formulas.
        let formulas: [String: Term]
        /// Whether a header of the main file names a currency, or is that of a column of them.
        let namesCurrencies: Lazy<Bool>
        private let day: Lazy<StatedTime>
        /// What has been worked out of its tables.
        let memory: RowMemory = RowMemory()
        /// Whether the sample is JSON, whose records may leave keys out.
        package let mayLackKeys: Bool
        private let knownKeys: Set<String>
        /// The keys by which a table's columns are named by their places.
        package let placeNames: Set<String>

        /// `tableTitles` are those of the tables' headers, which a table with no rows has too.
        package convenience init(
            sample: [Record], values: [String: String], tables: [String: [Record]], options: ReadingOptions,
            tableTitles: [String] = []
        ) {
            var plain = options
            plain.columns = [:]
            let given = Conventions(fileName: "the template's values", options: plain, origin: .options)
            let operands: [String: Operand] = values.mapValues {
                .field(Field(value: .text($0), conventions: given, line: nil))
            }
            self.init(
                sample: sample,
                values: operands.merging(tables.mapValues { .table(RowList($0)) }) { _, table in table },
                tableNames: Self.names(in: tables.values.joined()).union(tableTitles), amountInputs: [:], formulas: [:],
                mapped: options.columns,
                conventions: Conventions(fileName: "the template's values", options: plain, origin: .template),
                day: Lazy { options.today ?? .today(in: options.timeZone ?? .gmt) })
        }

        /// The same for other records, and with other values in place of some. Its tables may have gained `names` and a `field`.
        package func changing(
            sample: [Record], values changed: [String: Operand] = [:], names: Set<String> = [],
            adding field: FieldDefinition? = nil
        ) -> Globals {
            var (names, inputs, formulas) = (tableNames.union(names), amountInputs, formulas)
            if let field, let formula = field.formula {
                names.insert(field.name)
                formulas[field.name.fieldKey] = formula.term
                inputs[field.name.fieldKey] = .some(formula.term.amountInputs(through: inputs)?.distinct)
            }
            return Globals(
                sample: sample, values: values.merging(changed) { _, new in new }, tableNames: names,
                amountInputs: inputs, formulas: formulas,
                mapped: sample.first?.conventions.options.columns ?? [:], conventions: conventions, day: day)
        }

        private init(
            sample: [Record], values: [String: Operand], tableNames: Set<String>, amountInputs: [String: [String]?],
            formulas: [String: Term], mapped: [String: String],
            conventions: Conventions, day: Lazy<StatedTime>
        ) {
            self.values = values
            self.tableNames = tableNames
            self.amountInputs = amountInputs
            self.formulas = formulas
            self.conventions = conventions
            self.day = day
            sampleFile = sample.first?.conventions
            self.sample = sample
            namesCurrencies = Lazy {
                sample.first?.fieldNames.contains {
                    CurrencyColumn.isTitle($0.fieldKey) || Currency.sign(inHeader: $0) != nil
                } == true
            }
            mayLackKeys = sampleFile?.origin == .json
            let places = sampleFile?.origin == .table ? (sample.map(\.fieldNames.count).max() ?? 0) : 0
            placeNames = Set((0..<places).map { "column\($0 + 1)" })
            sampleColumns = Set(mapped.keys).union(sample.lazy.flatMap(\.fieldNames))
            knownKeys = placeNames.union(Self.names(in: sample).union(mapped.keys).union(tableNames).map(\.fieldKey))
        }

        private static func names(in records: some Sequence<Record>) -> Set<String> {
            var names: Set<String> = []
            for record in records { try? record.root.value.collectNames(into: &names) }
            return names
        }

        var today: Field { Field(value: .date(day.value), conventions: conventions, line: nil) }

        /// The sample's cells in the column that a field of the main file stands in, unless it is nested.
        package func cells(like field: Field) -> (@Sendable () -> [String])? {
            guard field.conventions === sampleFile, let column = field.place.column, field.path == column else {
                return nil
            }
            return { [sample] in sample.compactMap { $0[column] } }
        }

        var isOneJSONRecord: Bool { mayLackKeys && sample.count == 1 }

        /// Whether a record of the sample has a list with no items, which shows nothing of their fields.
        package var hasEmptyList: Bool {
            func isIn(_ value: Value) -> Bool {
                if case .list(let items) = value { return items.isEmpty || items.contains(where: isIn) }
                return value.fields?.values.contains(where: isIn) ?? (value.typedText == nil)
            }
            return sample.contains { (try? isIn($0.root.value)) == true }
        }

        /// The sample's columns, and those that only other records of its file have.
        package func allColumns() throws(Diagnostic) -> Set<String> {
            sampleColumns.union(try sampleFile?.allColumns() ?? [])
        }

        /// Whether any record of any table has such a field, at any depth. Asking may read the whole file.
        package func knows(_ name: String) throws(Diagnostic) -> Bool {
            if knownKeys.contains(name.fieldKey) { return true }
            return try sampleFile?.survey?.names().keys.contains(name.fieldKey) ?? false
        }

        /// The same, without the second tables.
        func isInMainFile(_ name: String) throws(Diagnostic) -> Bool {
            if Self.names(in: sample).union(sampleColumns).contains(where: { $0.fieldKey == name.fieldKey }) {
                return true
            }
            return try sampleFile?.survey?.names().keys.contains(name.fieldKey) ?? false
        }

        package func knowsAny(of names: [String]) throws(Diagnostic) -> Bool {
            if names.contains(where: { knownKeys.contains($0.fieldKey) }) { return true }
            for name in names where try knows(name) { return true }
            return false
        }

    }
}

extension Scope.Globals {
    /// Throws for a name that is neither a column nor a value.
    package func check(_ uses: [NameUse], in text: String, columns: [String]) throws(Diagnostic) {
        for use in uses where !use.isOptional && !["records", "item", Self.todayName].contains(use.name) {
            let spellings = [use.name] + [use.whole].compactMap { $0 }
            guard !spellings.contains(where: { values[$0] != nil }), try !knowsAny(of: spellings) else {
                continue
            }
            let near = use.name.suggestion(from: columns)
            let advice =
                near.isEmpty
                ? "; put text in single quotes, or" + use.name.suggestionOrChoices(from: columns).dropFirst() : near
            throw Diagnostic(.missingColumn, "in \(text.quoted), there is no column \(use.name.quoted)\(advice)")
        }
    }
}
