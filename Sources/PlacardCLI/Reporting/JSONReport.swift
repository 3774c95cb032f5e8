import Placard

/// The lines of `--json`.
enum JSONReport {
    private struct Message: Encodable {
        let severity: String, kind: String, message: String
        let file: String?, line: Int?, field: String?

        init(_ diagnostic: Diagnostic) {
            severity = diagnostic.severity.rawValue
            kind = diagnostic.kind.name
            message = diagnostic.message
            file = diagnostic.file
            line = diagnostic.line
            field = diagnostic.field
        }
    }

    private struct RecordLine: Encodable {
        let id: String, status: String, pages: Int, files: [String], diagnostics: [Message]
    }

    private struct TotalsLine: Encodable {
        let totals: [String: Int], diagnostics: [Message]
    }

    static func print(_ result: BatchResult) {
        print(
            RecordLine(
                id: result.name, status: result.status.rawValue, pages: result.pageCount,
                files: result.files.map(\.path.shortened),
                diagnostics: result.diagnostics.map(Message.init)))
    }

    static func print(totals: [String: Int], diagnostics: [Diagnostic]) {
        print(TotalsLine(totals: totals, diagnostics: diagnostics.map(Message.init)))
    }

    private static func print(_ line: some Encodable) {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        if let data = try? encoder.encode(line) { Console.output(String(decoding: data, as: UTF8.self) + "\n") }
    }
}
