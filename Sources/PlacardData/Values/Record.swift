import Foundation

/// One row of a table, or one object of a JSON file.
public struct Record: Sendable {
    /// The line on which the record starts, counted from 1.
    public let line: Int
    /// Its place among the file's records, from 0.
    package let position: Int
    /// Its key, if the file is an object keyed by id.
    package let key: String?
    var content: Result<Fields, Diagnostic>
    package let conventions: Conventions

    /// The names of the record's fields, in the order of the file.
    package var fieldNames: [String] { (try? content.get().names) ?? [] }

    /// A field as typed, whatever the case and spacing of its name; `nil` if it is absent, empty or not plain text.
    public subscript(name: String) -> String? { try? field(name).text() }

    /// The field that tells it from the others.
    package var givenID: String? { self[conventions.options.idColumn ?? "id"] }

    /// Reads the record as a value of your own type. Numbers, dates and lists may be written as people type them.
    public func decode<Value: Decodable>(_ type: Value.Type) throws -> Value { try root.decode(type) }

    /// The record as a whole. It throws if the record could not be parsed.
    package var root: Field {
        get throws(Diagnostic) { Field(value: .object(try content.get()), conventions: conventions, line: line) }
    }

    /// Differs between records that could give different pages.
    package var spelling: String {
        guard case .success(let fields) = content else { return "" }
        var text = "\(key?.utf8.count ?? -1):\(key ?? "")"
        Value.object(fields).spell(into: &text)
        return text
    }

    package func field(_ name: String) throws(Diagnostic) -> Field { try root.member(name) }

    package func has(_ name: String) -> Bool {
        (try? content.get().has(conventions.column(for: name))) == true
    }

    /// Why it cannot be read.
    package var fault: Diagnostic? { if case .failure(let fault) = content { fault } else { nil } }

    /// The same row, as one that cannot be read.
    package func failing(with fault: Diagnostic) -> Record {
        var record = self
        record.content = .failure(fault)
        return record
    }
}

extension Record {
    /// The names of its fields that are lists of objects.
    package var listsOfRecords: [String] {
        guard let fields = try? root.value.fields else { return [] }
        return zip(fields.names, fields.values).filter {
            if case .list(let items) = $1 { items.first?.fields != nil } else { false }
        }.map(\.0)
    }
}
