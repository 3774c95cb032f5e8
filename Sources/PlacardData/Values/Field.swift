import Foundation
import PlacardLayout

/// A value and where it came from, read as whichever type is wanted. An empty one reads as `nil`.
package struct Field: Sendable {
    package var value: Value
    package let conventions: Conventions
    let line: Int?
    /// Such as `crew[2].name`; empty for a whole record.
    package var path: String = ""
    /// The top-level column that it lies in.
    var column: String = ""

    package init(value: Value, conventions: Conventions, line: Int?) {
        (self.value, self.conventions, self.line) = (value, conventions, line)
    }

    package var isEmpty: Bool { value.isEmpty }
    package var memberNames: [String]? { value.fields?.names }

    package func fault(_ message: String) -> Diagnostic {
        .error(.data, message, file: conventions.fileName, line: line, field: path.isEmpty ? nil : path)
    }

    package func member(_ name: String) throws(Diagnostic) -> Field {
        try existingMember(name) ?? child(.null, named: name)
    }

    /// `nil` if there is no field of the name, which differs from an empty one.
    package func existingMember(_ name: String) throws(Diagnostic) -> Field? {
        guard let fields = value.fields else {
            if isEmpty { return nil }
            throw fault("has no field \(name.quoted), because it is \(kind)")
        }
        let matches = fields.indices(of: path.isEmpty ? conventions.column(for: name) : name)
        guard let first = matches.first else { return nil }
        let found = child(fields.values[first], named: fields.names[first])
        guard matches.count == 1 else {
            throw found.fault("\(matches.count) fields have this name; rename or remove all but one")
        }
        return found
    }

    package func text() throws(Diagnostic) -> String? {
        switch value {
        case .null: return nil
        case .number(let text): return text
        case .text(let text):
            let trimmed = text.trimmed
            return trimmed.isEmpty ? nil : trimmed
        case .list, .object:
            if isEmpty { return nil }
            throw fault("expected text, but found \(kind)")
        }
    }

    /// Whatever the field holds, with commas between the parts of a list or an object.
    package func flattenedText() throws -> String {
        if let names = memberNames {
            return try names.map { "\($0): \(try member($0).flattenedText())" }.joined(separator: ", ")
        }
        guard case .list = value else { return try text() ?? "" }
        return try list().map { try $0.flattenedText() }.joined(separator: ", ")
    }

    /// A JSON list, or a list in one cell: split at line ends, else semicolons, else bars, else commas.
    package func list() throws(Diagnostic) -> [Field] {
        var values = [value]
        if case .list(let members) = value {
            values = members
        } else if case .text = value, let text = try text() {
            values = Self.items(in: text)
        }
        return values.enumerated().filter { !$1.isEmpty }.map { index, value in
            var item = self
            (item.value, item.path) = (value, "\(path)[\(index)]")
            return item
        }
    }

    /// Text that stands for something else, or `nil` where a spreadsheet's way of saying "none" stands in its place.
    package func significantText() throws(Diagnostic) -> String? {
        try text().flatMap { ["-", "–", "—", "n/a", "na", "null"].contains($0.lowercased()) ? nil : $0 }
    }

    private static func items(in text: String) -> [Value] {
        if text.hasPrefix("[") {
            // Scripts write a list into a cell as JSON, or as Python prints it.
            for spelling in [text, text.replacing("'", with: "\"")] {
                if case .list(let values)? = try? JSONParser.value(of: Array(spelling.utf8)) { return values }
            }
        }
        let tests: [(Character) -> Bool] = [\.isNewline, { $0 == ";" }, { $0 == "|" }, { $0 == "," }]
        let separates = tests.first { text.contains(where: $0) } ?? { _ in false }
        return text.split(whereSeparator: separates).map { .text($0.trimmed) }
    }

    private var kind: String {
        switch value {
        case .list: "a list"
        case .object: "an object"
        case .null, .text, .number: "plain text"
        }
    }

    private func child(_ value: Value, named name: String) -> Field {
        var child = self
        child.value = value
        child.path = path.isEmpty ? name : "\(path).\(name)"
        if path.isEmpty { child.column = name }
        return child
    }
}
