import Foundation

/// What all the records of one file share.
package final class Conventions: Sendable {
    package let fileName: String
    package let options: ReadingOptions
    /// `nil` for values that come from no file.
    let survey: FileSurvey?
    /// Spreadsheets separate cells with semicolons where the comma is the decimal mark.
    let hasSemicolons: Bool
    private let columnsByKey: [String: String]

    init(fileName: String, options: ReadingOptions, survey: FileSurvey? = nil, hasSemicolons: Bool = false) {
        self.fileName = fileName
        self.options = options
        self.survey = survey
        self.hasSemicolons = hasSemicolons
        columnsByKey = Dictionary(options.columns.sorted(by: <).map { ($0.key.fieldKey, $0.value) }) { first, _ in first
        }
    }

    /// The columns that any record of the file has. Asking reads the whole file.
    package func allColumns() throws(Diagnostic) -> [String] { try survey?.names().columns ?? [] }

    /// The name under which the file keeps a field.
    /// Which questions about the whole file have been asked so far, one bit for each.
    package var questionsAsked: Int { survey?.questionsAsked ?? 0 }

    /// All that the file's other rows have to say on how a record is read.
    package func answers(to questions: Int) throws(Diagnostic) -> String {
        "\(hasSemicolons) " + (try survey?.answers(to: questions) ?? "")
    }

    func column(for field: String) -> String { columnsByKey.isEmpty ? field : columnsByKey[field.fieldKey] ?? field }
}
