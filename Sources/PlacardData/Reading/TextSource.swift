import CParsers
import Foundation

/// A file as UTF-8, a line at a time. A very long line comes in several pieces.
final class TextSource {
    struct Piece {
        /// With the line's end, whichever kind it is.
        let bytes: ArraySlice<UInt8>
        let line: Int

        var endsLine: Bool { bytes.last == 0x0A || bytes.last == 0x0D }
        var firstVisibleByte: UInt8? { bytes.first { $0 > 0x20 } }
    }

    static let chunkSize: Int = 64 << 10

    let name: String
    private let bytes: any ByteSource
    private let encoding: String
    private let converter: iconv_t
    private var undecoded: [UInt8] = []
    private var pieces: ArraySlice<Piece> = []
    private var unfinished: [UInt8] = []
    private var line: Int = 1
    /// Raised once the text before it has been handed out.
    private var failure: Diagnostic?
    private var isAtEnd: Bool = false
    private(set) var bytesRead: Int = 0
    private(set) var bytesGiven: Int = 0

    init(_ bytes: any ByteSource, name: String, encoding: String) throws(Diagnostic) {
        guard let converter = iconv_open("UTF-8", encoding), Int(bitPattern: converter) != -1 else {
            throw Diagnostic(.data, "there is no encoding \(encoding.quoted); `iconv -l` lists them")
        }
        self.name = name
        self.encoding = encoding
        self.bytes = bytes
        self.converter = converter
    }

    deinit { iconv_close(converter) }

    func fault(_ message: String, line: Int?, kind: Diagnostic.Kind = .data) -> Diagnostic {
        Diagnostic(kind, message, file: name, line: line)
    }

    func tooLarge(line: Int) -> Diagnostic {
        fault(
            "this record has more than \(Limits.recordBytes >> 20) MB; is a quote or a bracket left open?", line: line,
            kind: .limit)
    }

    func next() throws(Diagnostic) -> Piece? {
        guard try !peek(1).isEmpty, let piece = pieces.popFirst() else { return nil }
        bytesGiven += piece.bytes.count
        return piece
    }

    /// Up to `count` pieces, which `next()` will still return.
    func peek(_ count: Int) throws(Diagnostic) -> ArraySlice<Piece> {
        while pieces.count < count, !isAtEnd { try fill() }
        if pieces.isEmpty, let failure { throw failure }
        return pieces.prefix(count)
    }

    private func fill() throws(Diagnostic) {
        let chunk: Data
        do { chunk = try bytes.bytes(at: bytesRead, count: Self.chunkSize) } catch {
            throw fault("cannot be read: \(error.localizedDescription)", line: nil)
        }
        let isFirst = bytesRead == 0
        bytesRead += chunk.count
        undecoded += chunk
        var (text, isBroken) = decode(isLast: chunk.isEmpty)
        if isFirst, text.starts(with: [0xEF, 0xBB, 0xBF]) { text.removeFirst(3) }
        let zero = memchr(text, 0, text.count) == nil ? nil : text.firstIndex(of: 0)
        if let zero { text.removeSubrange(zero...) }
        isBroken = isBroken || zero != nil || chunk.isEmpty && !undecoded.isEmpty
        isAtEnd = chunk.isEmpty || isBroken
        split(unfinished + text, keepsRest: !isBroken)
        guard isBroken else { return }
        // UTF-16 with no byte-order mark has a zero in its first letter.
        if let zero, !isFirst || zero > 1 {
            failure = fault("this line has a NUL byte (U+0000), which is no text; remove it", line: line)
        } else {
            failure = fault("this line is not \(encoding) text", line: line)
                .hinting(encoding.uppercased() == "UTF-8" ? .chooseEncoding : .checkEncoding)
        }
    }

    private func decode(isLast: Bool) -> (text: [UInt8], isBroken: Bool) {
        var left = undecoded.count
        var isBroken = false
        let text = undecoded.withUnsafeMutableBytes { input in
            [UInt8](unsafeUninitializedCapacity: 4 * input.count + 16) { output, count in
                var source = input.baseAddress?.assumingMemoryBound(to: CChar.self)
                var target = UnsafeMutableRawPointer(output.baseAddress)?.assumingMemoryBound(to: CChar.self)
                var room = output.count
                isBroken = left > 0 && iconv(converter, &source, &left, &target, &room) == -1 && errno == EILSEQ
                // Some encodings hold a letter back, in case an accent follows.
                if isLast { iconv(converter, nil, nil, &target, &room) }
                count = output.count - room
            }
        }
        undecoded.removeFirst(undecoded.count - left)
        return (text, isBroken)
    }

    /// The text has no zero byte, so C's string search can run over it.
    private static func lineEnds(in text: [UInt8]) -> [Int] {
        (text + [0]).withUnsafeBytes { bytes in
            guard let start = bytes.baseAddress?.assumingMemoryBound(to: CChar.self) else { return [] }
            var ends: [Int] = []
            var index = Int(strcspn(start, "\r\n"))
            while index < text.count {
                ends.append(index)
                index += 1 + Int(strcspn(start + index + 1, "\r\n"))
            }
            return ends
        }
    }

    private func split(_ text: [UInt8], keepsRest: Bool) {
        var found = Array(pieces)
        var start = 0
        for index in Self.lineEnds(in: text) {
            // A carriage return waits to see whether a line feed follows.
            if text[index] == 0x0D, index + 1 < text.count ? text[index + 1] == 0x0A : !isAtEnd { continue }
            found.append(Piece(bytes: text[start...index], line: line))
            line += 1
            start = index + 1
        }
        if keepsRest, start < text.count, isAtEnd || text.count - start > Self.chunkSize && text.last != 0x0D {
            found.append(Piece(bytes: text[start...], line: line))
            start = text.count
        }
        unfinished = Array(text[start...])
        pieces = found[...]
    }
}
