import Foundation

/// The names that an expression can see.
package struct Scope: Sendable {
    /// What stays the same for a whole run.
    package final class Globals: Sendable {
        package let values: [String: Operand]
        package let conventions: Conventions
        /// The fields that some record has. One that another record lacks is empty there, and not a mistake.
        package let sampleColumns: Set<String>
        private let sampleFile: Conventions?
        private let knownKeys: Set<String>

        package init(sample: [Record], values: [String: String], tables: [String: [Record]], options: ReadingOptions) {
            var plain = options
            plain.columns = [:]
            let conventions = Conventions(fileName: "the template's values", options: plain)
            self.conventions = conventions
            self.values = values.mapValues { .field(Field(value: .text($0), conventions: conventions, line: nil)) }
                .merging(tables.mapValues { .table(RecordTable($0)) }) { _, table in table }
            sampleFile = sample.first?.conventions
            var names = Set(options.columns.keys)
            sampleColumns = names.union(sample.lazy.flatMap(\.fieldNames))
            for record in sample + tables.values.joined() { try? record.root.value.collectNames(into: &names) }
            knownKeys = Set(names.map(\.fieldKey))
        }

        /// The sample's columns, and those that only other records of its file have.
        package func allColumns() throws(Diagnostic) -> Set<String> {
            sampleColumns.union(try sampleFile?.allColumns() ?? [])
        }

        fileprivate func knows(_ name: String) throws(Diagnostic) -> Bool {
            if knownKeys.contains(name.fieldKey) { return true }
            return try sampleFile?.survey?.names().keys.contains(name.fieldKey) ?? false
        }
    }

    package let globals: Globals
    private let record: Field?
    private var locals: [String: Operand] = [:]
    private var allowsMissingRecords: Bool = false

    package init(globals: Globals, record: Field?) {
        self.globals = globals
        self.record = record
    }

    package func binding(_ name: String, to value: Operand) -> Scope {
        var scope = self
        scope.locals[name] = value
        return scope
    }

    /// For a test or a default, whose author expects that a table may lack the record.
    var allowingMissingRecords: Scope {
        var scope = self
        scope.allowsMissingRecords = true
        return scope
    }

    /// Without the loop variables and parameters, as a part's body sees it.
    package var outermost: Scope { Scope(globals: globals, record: record) }

    package func operand(_ value: Value) -> Operand {
        .field(Field(value: value, conventions: globals.conventions, line: nil))
    }

    package func operand(_ members: KeyValuePairs<String, String>) -> Operand {
        operand(.object(Fields(names: members.map(\.key)).holding(members.map { .text($0.value) })))
    }

    func existingValue(named name: String) throws -> Operand? {
        try locals[name] ?? globals.values[name] ?? record?.existingMember(name).map(Operand.field)
    }

    func value(of term: FieldExpression.Term) throws -> Operand {
        switch term {
        case .literal(let value): return operand(value)
        case .mistake(let fault): throw fault
        case .name(let name):
            if let value = locals[name] ?? globals.values[name] { return value }
            guard let record else {
                throw Diagnostic.error(
                    .template, "there is no \(name.quoted) here\(name.suggestion(from: locals.keys))")
            }
            return try member(name, of: record)
        case .member(let base, let name): return try member(name, of: value(of: base).field())
        case .lookup(let base, let key):
            let base = try value(of: base)
            let key = try value(of: key).field()
            if case .table(let table) = base { return try table.record(key, mayBeMissing: allowsMissingRecords) }
            let container = try base.field()
            guard container.memberNames == nil else { return try member(key.text() ?? "", of: container) }
            let items = try container.list()
            let position = try key.wholeNumber() ?? -1
            return items.indices.contains(position) ? .field(items[position]) : operand(.null)
        }
    }

    private func member(_ name: String, of field: Field) throws -> Operand {
        if let found = try field.existingMember(name) { return .field(found) }
        guard try field.isEmpty || globals.knows(name) else {
            throw Diagnostic.error(
                .template, "there is no field \(name.quoted)\(name.suggestionOrChoices(from: field.memberNames ?? []))")
        }
        return .field(try field.member(name))
    }
}
