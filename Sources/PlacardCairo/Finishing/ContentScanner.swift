import Foundation

/// Divides what a page draws into its operations. It knows strings and inline images, so no text is taken for an operator.
struct ContentScanner: Sequence, IteratorProtocol {
    struct Operation {
        let name: String
        /// Its operands and its name.
        let bytes: ArraySlice<UInt8>

    }

    private let content: [UInt8]
    private var index: Int = 0

    init(_ content: [UInt8]) { self.content = content }

    mutating func next() -> Operation? {
        while index < content.count, Self.isSpace(content[index]) { index += 1 }
        let start = index
        while index < content.count {
            let byte = content[index]
            let opening = index
            index += 1
            switch Unicode.Scalar(byte) {
            case "(": skipString()
            case "%": skip { $0 != 0x0A && $0 != 0x0D }
            case "<": if content.dropFirst(index).first == byte { index += 1 } else { skip { $0 != UInt8(ascii: ">") } }
            case "/", "0"..."9", "+", "-", ".": skip(while: Self.isRegular)
            case _ where Self.isRegular(byte):
                skip(while: Self.isRegular)
                let name = String(decoding: content[opening..<index], as: UTF8.self)
                guard name != "true", name != "false", name != "null" else { continue }
                if name == "ID" { skipImageData() }
                return Operation(name: name, bytes: content[start..<index])
            default: break
            }
        }
        return nil
    }

    static func isSpace(_ byte: UInt8) -> Bool { byte == 0x20 || byte == 0 || (0x09...0x0D).contains(byte) }

    static func isRegular(_ byte: UInt8) -> Bool {
        switch Unicode.Scalar(byte) {
        case "(", ")", "<", ">", "[", "]", "{", "}", "/", "%": false
        default: !isSpace(byte)
        }
    }

    private mutating func skip(while matches: (UInt8) -> Bool) {
        while index < content.count, matches(content[index]) { index += 1 }
    }

    private mutating func skipString() {
        var depth = 1
        while index < content.count, depth > 0 {
            depth += content[index] == UInt8(ascii: "(") ? 1 : content[index] == UInt8(ascii: ")") ? -1 : 0
            index = Swift.min(content.count, index + (content[index] == UInt8(ascii: "\\") ? 2 : 1))
        }
    }

    /// The data has no stated length. It ends at an `EI` that stands alone, with plain text after it.
    private mutating func skipImageData() {
        while index < content.count {
            let rest = content[index...]
            index += 1
            guard Self.isSpace(rest[rest.startIndex]), rest.dropFirst().starts(with: "EI".utf8),
                rest.dropFirst(3).first.map(Self.isSpace) ?? true,
                rest.dropFirst(3).prefix(8).allSatisfy({ $0 < 0x7F && $0 >= 0x09 })
            else { continue }
            index += 2
            return
        }
    }
}
