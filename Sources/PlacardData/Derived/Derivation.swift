import Foundation

/// Adds fields to records as they are read, so that all that follows takes them for the file's own.
///
/// A field goes to the rows that have what it is computed from: the records, or else the items of their lists; and those of second tables.
package final class Derivation: Sendable {
    private struct Step {
        let field: FieldDefinition
        /// As the steps before it have left them.
        let globals: Scope.Globals
        /// For a field of a list's items: the names that it needs and that the record lacks.
        let itemNames: [String]?
    }

    private let steps: [Step]
    /// With the fields in its sample and its tables, and with the declared values in their types.
    package let globals: Scope.Globals
    /// The columns that the records gain.
    package let addedNames: [String]

    package init(_ fields: [FieldDefinition], over given: Scope.Globals) throws(Diagnostic) {
        var globals = given
        var steps: [Step] = []
        var added: Set<String> = []
        for field in try fields.ordered() {
            if field.uses.contains(where: { $0.name == "records" }), try !globals.knows("records") {
                throw field.fault(
                    "the field \(field.name.quoted) is computed from its own row, and cannot see records; use a Let")
            }
            let needed = field.uses.filter {
                !$0.isOptional && !$0.isOfItem && $0.name != Scope.Globals.todayName
                    && (globals.values[$0.name] == nil || field.formula == nil)
            }
            var values = Self.tables(
                of: globals, having: needed, with: Step(field: field, globals: globals, itemNames: nil))
            if let value = try Self.declaredValue(field, in: globals) { values[field.name] = .field(value) }
            var lacked: [String] = []
            for name in try Self.lacked(needed, by: globals) {
                // JSON may leave out a key that has a default from all of its items.
                let mayBeAbsent = globals.mayLackKeys && needed.allSatisfy { $0.name != name || $0.isGuarded }
                if mayBeAbsent, try !globals.knows(name) { continue }
                lacked.append(name)
            }
            var isNested = !lacked.isEmpty
            for name in lacked where try !globals.knows(name) { isNested = false }
            var sample = globals.sample
            // What nothing has is reported where the names are checked, unless JSON may leave it out.
            if lacked.isEmpty || isNested || field.formula != nil && values.isEmpty {
                let step = Step(field: field, globals: globals, itemNames: isNested ? lacked : nil)
                steps.append(step)
                if !isNested, field.formula != nil,
                    !globals.sampleColumns.contains(where: { $0.fieldKey == field.name.fieldKey })
                {
                    added.insert(field.name)
                }
                sample = sample.map { Self.applying(step, to: $0) }
            }
            globals = globals.changing(sample: sample, values: values, adding: field)
        }
        self.steps = steps
        self.globals = globals
        addedNames = fields.map(\.name).filter(added.contains)
    }

    package func applied(to record: Record) -> Record { steps.reduce(record) { Self.applying($1, to: $0) } }

    /// Those of the names that are no columns of the main file.
    private static func lacked(_ uses: [NameUse], by globals: Scope.Globals) throws(Diagnostic) -> [String] {
        func lacked(among columns: Set<String>) -> [String] {
            let keys = globals.placeNames.union(columns.map(\.fieldKey))
            return uses.filter {
                !keys.contains($0.name.fieldKey) && !keys.contains($0.whole?.fieldKey ?? $0.name.fieldKey)
            }.map(\.name)
        }
        return lacked(among: globals.sampleColumns).isEmpty ? [] : lacked(among: try globals.allColumns())
    }

    /// The second tables that have all the names, each with the field.
    private static func tables(of globals: Scope.Globals, having uses: [NameUse], with step: Step) -> [String: Operand]
    {
        globals.values.compactMapValues { value in
            guard case .table(let table) = value, !uses.isEmpty, uses.allSatisfy({ table.hasField($0.name) }) else {
                return nil
            }
            return .table(RowList(table.records.map { applying(step, to: $0) }))
        }
    }

    /// For an input that is no column: the value that was given for it, or else its default.
    private static func declaredValue(_ field: FieldDefinition, in globals: Scope.Globals) throws(Diagnostic) -> Field?
    {
        guard field.formula == nil else { return nil }
        let scope = Scope(globals: globals, record: nil)
        var given = scope.field(.null)
        if case .field(let value)? = globals.values[field.name] {
            given = value
        } else {
            guard field.hasDefault, globals.values[field.name] == nil, try !globals.isInMainFile(field.name) else {
                return nil
            }
        }
        do { return try field.settled(given, in: scope) } catch {
            throw field.fault("the value of \(field.name.quoted): \(error.message)")
        }
    }

    private static func applying(_ step: Step, to record: Record) -> Record {
        guard let root = try? record.root, var fields = root.value.fields else { return record }
        let scope = Scope(globals: step.globals, record: root)
        if let names = step.itemNames {
            fields = fields.holding(
                zip(fields.names, fields.values).map {
                    applying(step, toItemsOf: root.child($1, named: $0), having: names, in: scope)
                })
        } else {
            fields.set(
                value(of: step.field, for: root, in: scope), named: record.conventions.column(for: step.field.name))
        }
        var changed = record
        changed.content = .success(fields)
        return changed
    }

    private static func applying(_ step: Step, toItemsOf member: Field, having names: [String], in scope: Scope)
        -> Value
    {
        guard case .list = member.value, let items = try? member.items(), let list = try? RowList(itemsOf: member),
            names.contains(where: { list.hasField($0) || (try? list.mayHaveField($0)) == true })
        else { return member.value }
        return .list(
            items.map { item in
                guard var fields = item.value.fields else { return item.value }
                fields.set(
                    value(of: step.field, for: item, in: scope.entering(.field(item), of: list, named: nil)),
                    named: step.field.name)
                return .object(fields)
            })
    }

    /// A fault is kept in the cell, so that it fails only what uses it.
    private static func value(of field: FieldDefinition, for row: Field, in scope: Scope) -> Value {
        do {
            let result = try field.settled(field.formula?.value(in: scope).field() ?? row.member(field.name), in: scope)
            if let fault = scope.notes.faults.first { throw fault }
            switch result.value {
            case .computed, .cell, .number: if !result.isFormatted { return result.value }
            default: break
            }
            // A text is read as the column that it came from, and sorted as what it was formatted from.
            return .derived(.success(result))
        } catch {
            return .derived(.failure(field.placing(error)))
        }
    }
}
