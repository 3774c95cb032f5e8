/// A path with fields in double braces.
struct OutputPattern: Sendable {
    /// Without the extension, which is the format's.
    private let stem: Interpolation

    init(_ pattern: String, extensionLength: Int?) throws(Diagnostic) {
        if let ending = OutputFormat.unsupportedExtensions.first(where: { pattern.lowercased().hasSuffix(".\($0)") }) {
            throw Diagnostic(.output, "the output pattern ends in .\(ending); expected \(OutputFormat.choices)")
        }
        let whole = pattern.hasSuffix("/") ? pattern + "{{id}}" : pattern
        do {
            stem = try Interpolation(String(whole.dropLast(extensionLength.map { $0 + 1 } ?? 0)), takesRawNames: true)
        } catch {
            throw Diagnostic(.output, "the output pattern has a {{ with no }}")
        }
    }

    /// The text before the first field.
    var opening: String { if case .text(let text) = stem.pieces.first { text } else { "" } }

    var slashesAfterOpening: Int {
        stem.pieces.dropFirst(opening.isEmpty ? 0 : 1).reduce(0) { count, piece in
            guard case .text(let text) = piece else { return count }
            return count + text.utf8.count { $0 == UInt8(ascii: "/") }
        }
    }

    /// `{{id}}` is the item's name. Each field's text goes through `safe`.
    func stem(for item: BatchItem, locale: Locale, safe: (String) -> String) throws(Diagnostic) -> String {
        var options = item.record?.conventions.options ?? ReadingOptions()
        options.pageLocale = locale
        let sample = item.record.map { [$0] } ?? []
        var globals = Scope.Globals(sample: sample, values: ["id": item.name], tables: [:], options: options)
        if let shared = item.nameValues, !shared.values.isEmpty {
            let others = shared.values.filter { $0.key != "id" && item.record?.has($0.key) != true }
            globals = globals.changing(sample: sample, values: others, names: shared.tableNames)
        }
        do {
            return try stem.pieces.map { piece in
                switch piece {
                case .text(let text): return text
                case .expression(let expression):
                    let isShared: (NameUse) -> Bool = {
                        globals.values[$0.name] != nil || $0.name == Scope.Globals.todayName && item.record == nil
                    }
                    let needsRecord = !expression.uses.allSatisfy(isShared) || expression.uses.isEmpty
                    guard item.record != nil || !needsRecord else { return safe("") }
                    var scope = Scope(globals: globals, record: needsRecord ? try item.record?.root : nil)
                    if needsRecord, let rows = item.rows {
                        scope = Scope(globals: globals, rows: rows, key: scope.field(.text(item.name)))
                    }
                    return safe(try expression.value(in: scope).text())
                }
            }.joined()
        } catch let fault as Diagnostic where fault.kind == .template {
            throw Diagnostic(.output, "in the output pattern, \(fault.message)")
        } catch {
            throw .wrapping(error)
        }
    }
}
