import Foundation
import PlacardData
import Testing

/// The first record of a file, as expressions see it.
struct Row {
    let records: [Record]
    private let scope: Scope

    init(_ text: String, name: String = "rows.csv") throws {
        records = try RecordReader(data: Data(text.utf8), name: name, options: ReadingOptions()).records()
        let globals = Scope.Globals(sample: records, values: [:], tables: [:], options: ReadingOptions())
        scope = Scope(
            globals: globals, record: try #require(records.first).root, fallbacks: ["records": .table(RowList(records))]
        )
    }

    func text(_ expression: String) throws -> String { try Interpolation("{{\(expression)}}").text(in: scope) }

    func holds(_ test: String) throws -> Bool { try Condition(test).holds(in: scope) }
}

/// The message of the diagnostic that `work` throws.
func fault(_ work: () throws -> some Any) -> String {
    do { return "no fault, but \(try work())" } catch { return (error as? Diagnostic)?.message ?? "\(error)" }
}
