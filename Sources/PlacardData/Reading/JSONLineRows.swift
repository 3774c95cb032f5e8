/// JSON Lines: one object on each line.
final class JSONLineRows: RowSource {
    private let source: TextSource

    var bytesGiven: Int { source.bytesGiven }

    init(_ source: TextSource) { self.source = source }

    /// Whether the first line is a whole object, and more follows.
    static func fits(_ source: TextSource) throws(Diagnostic) -> Bool {
        let pieces = try source.peek(300).drop { $0.firstVisibleByte == nil }
        let first = pieces.prefix { $0.line == pieces.first?.line }
        guard first.first?.firstVisibleByte == UInt8(ascii: "{"),
            pieces.dropFirst(first.count).contains(where: { $0.firstVisibleByte != nil })
        else { return false }
        return (try? JSONParser.value(of: first.flatMap(\.bytes))) != nil
    }

    func next() throws(Diagnostic) -> Row? {
        while let first = try source.next() {
            var bytes = Array(first.bytes)
            var last = first
            while !last.endsLine, let piece = try source.next() {
                guard bytes.count <= Limits.recordBytes else { throw source.tooLarge(line: first.line) }
                bytes += piece.bytes
                last = piece
            }
            guard bytes.contains(where: { $0 > 0x20 }) else { continue }
            do {
                return source.row(try JSONParser.value(of: bytes), line: first.line)
            } catch {
                return Row(
                    content: .failure(source.fault(error.message, line: first.line, kind: error.kind)), line: first.line
                )
            }
        }
        return nil
    }
}
