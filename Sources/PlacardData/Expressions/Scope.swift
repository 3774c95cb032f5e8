import Foundation

/// The names that an expression can see.
package struct Scope: Sendable {
    /// What stays the same for a whole run.
    package final class Globals: Sendable {
        package let values: [String: Operand]
        package let conventions: Conventions
        /// The fields that some record has. One that another record lacks is empty there, and not a mistake.
        package let topNames: Set<String>
        private let knownKeys: Set<String>

        package init(sample: [Record], values: [String: String], tables: [String: [Record]], options: ReadingOptions) {
            var plain = options
            plain.columns = [:]
            let conventions = Conventions(fileName: "the template's values", options: plain)
            self.conventions = conventions
            self.values = values.mapValues { .field(Field(value: .text($0), conventions: conventions, line: nil)) }
                .merging(tables.mapValues { .table(RecordTable($0)) }) { _, table in table }
            var names = Set(options.columns.keys)
            topNames = names.union(sample.lazy.flatMap(\.fieldNames))
            func collect(_ value: Value) {
                if case .list(let items) = value { for item in items { collect(item) } }
                guard let fields = value.fields else { return }
                names.formUnion(fields.names)
                for member in fields.values { collect(member) }
            }
            for record in sample + tables.values.joined() { collect((try? record.root.value) ?? .null) }
            knownKeys = Set(names.map(\.fieldKey))
        }

        fileprivate func knows(_ name: String) -> Bool { knownKeys.contains(name.fieldKey) }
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

    func value(of term: FieldExpression.Term) throws -> Operand {
        switch term {
        case .literal(let value): return operand(value)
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
        guard globals.knows(name) || field.isEmpty else {
            throw Diagnostic.error(
                .template, "there is no field \(name.quoted)\(name.suggestionOrChoices(from: field.memberNames ?? []))")
        }
        return .field(try field.member(name))
    }
}
