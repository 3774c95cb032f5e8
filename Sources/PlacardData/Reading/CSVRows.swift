/// The rows of a CSV or TSV file under its header. Title rows above the header and empty rows are passed over.
final class CSVRows: RowSource {
    let shape: TableShape
    private let source: TextSource
    private let parser: CSVParser
    private var header: TableHeader?
    private var isAtEnd: Bool = false

    var bytesGiven: Int { source.bytesGiven }
    var listedColumns: [Conventions.Column]? { header?.listedColumns() ?? [] }

    var notes: [Diagnostic] { header?.notes(titleRows: shape.titleRowCount, file: source.name) ?? [] }

    init(_ source: TextSource, delimiter: Character?, expectedFields: [String]) throws(Diagnostic) {
        self.source = source
        shape = try TableShape.detect(in: source, delimiter: delimiter, expectedFields: expectedFields)
        parser = CSVParser(delimiter: shape.delimiter)
        while let piece = try source.peek(1).first, piece.line < shape.headerLine { _ = try source.next() }
    }

    func next() throws(Diagnostic) -> Row? {
        while let cells = try nextCells() {
            if let broken = cells.brokenAt {
                let reach = broken > cells.line ? ", so lines \(cells.line) to \(broken) are not read" : ""
                let fault = source.fault(
                    "a quoted cell does not end at its closing quote\(reach); close it, and double any quote inside it",
                    line: cells.line)
                guard header != nil else { throw fault }
                return Row(content: .failure(fault), line: cells.line)
            }
            // A table that was copied from a chat ends in the fence of its code block.
            if cells.texts.count == 1, cells.texts[0].trimmed == "```" { continue }
            if header == nil {
                header = TableHeader(
                    shape.hasHeader
                        ? cells.texts
                        : repeatElement("", count: max(cells.texts.count, shape.usualCellCount)).map { $0 })
                if shape.hasHeader { continue }
            }
            if let header, !header.isRepeated(by: cells.texts) { return row(cells, headerCount: header.names.count) }
        }
        return nil
    }

    private func row(_ cells: CSVParser.Cells, headerCount count: Int) -> Row? {
        // Even an empty cell too many means that the others have moved along, unless most rows have it.
        guard cells.texts.count <= max(count, shape.usualCellCount),
            cells.texts.dropFirst(count).allSatisfy({ $0.trimmed.isEmpty })
        else {
            let delimiter = shape.delimiter == 0x09 ? "tab" : String(Unicode.Scalar(shape.delimiter)).quoted
            let message =
                "this row has \(cells.texts.count) cells under \(count) headers; put quotes around a cell that holds a \(delimiter)"
            return Row(content: .failure(source.fault(message, line: cells.line)), line: cells.line)
        }
        let values = cells.texts.prefix(count).map(Value.text)
        return (header?.fields(for: cells.texts)).map { Row(content: .success($0.holding(values)), line: cells.line) }
    }

    private func nextCells() throws(Diagnostic) -> CSVParser.Cells? {
        while parser.rows.isEmpty, !isAtEnd {
            if let piece = try source.next() {
                parser.feed(piece)
            } else {
                parser.finish()
                isAtEnd = true
            }
            guard parser.pendingBytes <= Limits.recordBytes else { throw source.tooLarge(line: parser.pendingLine) }
        }
        return parser.rows.isEmpty ? nil : parser.rows.removeFirst()
    }
}
