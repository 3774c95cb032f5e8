import CParsers

/// Splits lines into rows of cells with libcsv.
final class CSVParser {
    struct Cells {
        var texts: [String] = []
        var line: Int
        /// Set if a quoted cell was not closed properly: the line on which that showed.
        var brokenAt: Int?

        var filledCount: Int { texts.count { !$0.trimmed.isEmpty } }
    }

    private var parser: csv_parser = csv_parser()
    private let delimiter: UInt8
    private var current: Cells?
    private var line: Int = 1
    private var isSkippingLine: Bool = false
    private(set) var pendingBytes: Int = 0
    var rows: [Cells] = []

    private static let strict: UInt8 = UInt8(CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL)

    private static let endCell: @convention(c) (UnsafeMutableRawPointer?, Int, UnsafeMutableRawPointer?) -> Void = {
        bytes, count, context in
        CSVParser.at(context)?.current?.texts.append(String(bytes: bytes, count: count))
    }

    private static let endRow: @convention(c) (Int32, UnsafeMutableRawPointer?) -> Void = { _, context in
        CSVParser.at(context)?.closeRow()
    }

    init(delimiter: UInt8) {
        self.delimiter = delimiter
        reset()
    }

    deinit { csv_free(&parser) }

    var pendingLine: Int { current?.line ?? line }

    func feed(_ piece: TextSource.Piece) {
        line = piece.line
        defer { isSkippingLine = isSkippingLine && !piece.endsLine }
        if current == nil { current = Cells(line: line) }
        pendingBytes += piece.bytes.count
        var rest = piece.bytes
        while !isSkippingLine {
            rest = rest.dropFirst(parse(rest))
            if rest.isEmpty { return }
            guard parser.quoted == 0, parser.status == CSV_EPARSE else { return abandonRow() }
            // A quote inside an unquoted cell, as in 5" of snow, is only a character.
            csv_set_opts(&parser, UInt8(CSV_REPALL_NL))
            _ = parse(rest.prefix(1))
            rest = rest.dropFirst()
            csv_set_opts(&parser, Self.strict)
        }
        current = nil
    }

    func finish() {
        if csv_fini(&parser, Self.endCell, Self.endRow, context) != 0 { abandonRow() }
    }

    private var context: UnsafeMutableRawPointer { Unmanaged.passUnretained(self).toOpaque() }

    private static func at(_ context: UnsafeMutableRawPointer?) -> CSVParser? {
        context.map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
    }

    private func parse(_ bytes: ArraySlice<UInt8>) -> Int {
        bytes.withUnsafeBytes { csv_parse(&parser, $0.baseAddress, $0.count, Self.endCell, Self.endRow, context) }
    }

    private func closeRow() {
        if let current, current.brokenAt != nil || current.filledCount > 0 { rows.append(current) }
        current = nil
        pendingBytes = 0
    }

    private func abandonRow() {
        current?.brokenAt = line
        closeRow()
        isSkippingLine = true
        csv_free(&parser)
        reset()
    }

    private func reset() {
        csv_init(&parser, Self.strict)
        csv_set_delim(&parser, delimiter)
        csv_set_blk_size(&parser, 16 << 10)
    }
}
