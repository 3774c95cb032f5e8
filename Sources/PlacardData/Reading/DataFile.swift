import Foundation

/// A file whose format is known, and whose rows can be read any number of times.
struct DataFile: Sendable {
    private let bytes: any ByteSource
    private let name: String
    private let options: ReadingOptions
    private let expectedFields: [String]
    private var workbook: Workbook?
    private var table: DatabaseTable?

    /// There is no `path` for a pipe.
    init(_ bytes: any ByteSource, path: String?, name: String, options: ReadingOptions, expectedFields: [String])
        throws(Diagnostic)
    {
        self.bytes = bytes
        self.name = name
        self.options = options
        self.expectedFields = expectedFields + options.columns.values
        if let database = try Database(bytes, path: path, name: name) {
            table = try DatabaseTable(options.worksheet, of: database)
        } else if let archive = try WorkbookArchive(bytes, name: name) {
            workbook = try Workbook(archive, locale: options.wordLocale)
        }
    }

    func rows() throws(Diagnostic) -> any RowSource {
        if let table { return DatabaseRows(table) }
        if let workbook { return try WorksheetRows(workbook, options: options, expectedFields: expectedFields) }
        let rows = try textRows()
        guard let part = options.worksheet, !(rows is JSONRows) else { return rows }
        throw Diagnostic(.data, "this is no workbook, so it has no sheet \(part.quoted)", file: name)
    }

    private func textRows() throws(Diagnostic) -> any RowSource {
        let source = try TextSource(bytes, name: name, encoding: options.encoding)
        let suffix = name.split(separator: ".").last?.lowercased()
        let opening = try source.peek(200).lazy.compactMap(\.firstVisibleByte).first
        let looksLikeJSON = opening == UInt8(ascii: "[") || opening == UInt8(ascii: "{")
        if suffix == "jsonl" || suffix == "ndjson", opening != UInt8(ascii: "[") { return JSONLineRows(source) }
        guard looksLikeJSON && suffix != "csv" && suffix != "tsv" || suffix == "json" && opening != nil else {
            return try CSVRows(source, delimiter: options.delimiter, expectedFields: expectedFields)
        }
        if options.worksheet == nil, try JSONLineRows.fits(source) { return JSONLineRows(source) }
        return JSONRows(source, listName: options.worksheet, expectedFields: expectedFields)
    }
}
