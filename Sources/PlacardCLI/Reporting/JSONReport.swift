import Placard

/// The lines of `--json`.
enum JSONReport {
    private struct Message: Encodable {
        let severity: String, kind: String, message: String
        let file: String?, line: Int?, field: String?

        init(_ diagnostic: Diagnostic) {
            severity = diagnostic.severity.rawValue
            kind = diagnostic.kind.name
            message = diagnostic.namingFlags.message
            file = diagnostic.file
            line = diagnostic.line
            field = diagnostic.field
        }
    }

    private struct RecordLine: Encodable {
        let id: String, status: String, pages: Int, files: [String], diagnostics: [Message]
    }

    private struct TotalsLine: Encodable {
        let totals: [String: Int], diagnostics: [Message], pruned: [String]?
    }

    static func print(_ result: BatchResult) {
        print(
            RecordLine(
                id: result.name, status: result.status.rawValue, pages: result.pageCount,
                files: result.files.map(\.path.shortened),
                diagnostics: result.diagnostics.map(Message.init)))
    }

    static func print(totals: [String: Int], diagnostics: [Diagnostic], pruned: [URL]?) {
        print(
            TotalsLine(
                totals: totals, diagnostics: diagnostics.map(Message.init), pruned: pruned?.map(\.path.shortened)))
    }

    private static func print(_ line: some Encodable) {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        guard let data = try? encoder.encode(line) else { return }
        // These can stand only inside strings, where an escape means the same and cannot steer a terminal.
        let scalars = String(decoding: data, as: UTF8.self).unicodeScalars
        Console.output(
            scalars.map { $0.steersDisplay ? String(format: "\\u%04x", $0.value) : String($0) }.joined() + "\n")
    }
}
