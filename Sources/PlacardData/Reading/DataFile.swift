import Foundation

/// A file whose format is known, and whose rows can be read any number of times.
struct DataFile: Sendable {
    private let bytes: any ByteSource
    private let name: String
    private let options: ReadingOptions
    private let expectedFields: [String]
    private let workbook: Workbook?

    init(_ bytes: any ByteSource, name: String, options: ReadingOptions, expectedFields: [String]) throws(Diagnostic) {
        self.bytes = bytes
        self.name = name
        self.options = options
        self.expectedFields = expectedFields + options.columns.values
        workbook = try WorkbookArchive(bytes, name: name).map { archive throws(Diagnostic) in
            try Workbook(archive, locale: options.wordLocale)
        }
        if workbook == nil, let sheet = options.worksheet {
            throw Diagnostic(.data, "this is no workbook, so it has no sheet \(sheet.quoted)", file: name)
        }
    }

    func rows() throws(Diagnostic) -> any RowSource {
        if let workbook { return try WorksheetRows(workbook, options: options, expectedFields: expectedFields) }
        let source = try TextSource(bytes, name: name, encoding: options.encoding)
        let suffix = name.split(separator: ".").last?.lowercased()
        let opening = try source.peek(200).lazy.compactMap(\.firstVisibleByte).first
        let looksLikeJSON = opening == UInt8(ascii: "[") || opening == UInt8(ascii: "{")
        if suffix == "jsonl" || suffix == "ndjson", opening != UInt8(ascii: "[") { return JSONLineRows(source) }
        guard looksLikeJSON && suffix != "csv" && suffix != "tsv" || suffix == "json" && opening != nil else {
            return try CSVRows(source, delimiter: options.delimiter, expectedFields: expectedFields)
        }
        return try JSONLineRows.fits(source) ? JSONLineRows(source) : JSONRows(source, expectedFields: expectedFields)
    }
}
