import Foundation

extension ContentScanner.Operation {
    enum Operand {
        case number(Double)
        /// Without its slash and its escapes.
        case name(String)
        case string([UInt8])
    }

    /// With the members of arrays and dictionaries among them. Those of an inline image end where its data starts.
    var operands: [Operand] {
        var rest = bytes
        var operands: [Operand] = []
        while let byte = rest.popFirst() {
            switch Unicode.Scalar(byte) {
            case "(": operands.append(.string(Self.literal(from: &rest)))
            case "%": rest = rest.drop { $0 != 0x0A && $0 != 0x0D }
            case "<" where rest.first == byte: rest = rest.dropFirst()
            case "<":
                let digits = rest.prefix { $0 != UInt8(ascii: ">") }
                rest = rest.dropFirst(digits.count)
                operands.append(.string(Self.bytes(ofHexadecimal: digits)))
            case _ where byte == UInt8(ascii: "/") || ContentScanner.isRegular(byte):
                let tail = rest.prefix(while: ContentScanner.isRegular)
                rest = rest.dropFirst(tail.count)
                let word = String(decoding: [byte] + tail, as: UTF8.self)
                if byte == UInt8(ascii: "/") { operands.append(.name(Self.name(from: tail))) }
                if let number = Double(word), number.isFinite { operands.append(.number(number)) }
                if word == name { return operands }
            default: break
            }
        }
        return operands
    }

    var numbers: [Double] { operands.compactMap { if case .number(let number) = $0 { number } else { nil } } }

    var names: [String] { operands.compactMap { if case .name(let name) = $0 { name } else { nil } } }

    var strings: [[UInt8]] { operands.compactMap { if case .string(let bytes) = $0 { bytes } else { nil } } }

    private static func name(from bytes: ArraySlice<UInt8>) -> String {
        let pieces = bytes.split(separator: UInt8(ascii: "#"), omittingEmptySubsequences: false)
        let unescaped = pieces.dropFirst().flatMap { Self.bytes(ofHexadecimal: $0.prefix(2)) + $0.dropFirst(2) }
        return String(decoding: pieces[0] + unescaped, as: UTF8.self)
    }

    private static func bytes(ofHexadecimal text: ArraySlice<UInt8>) -> [UInt8] {
        let digits = text.compactMap { Character(Unicode.Scalar($0)).hexDigitValue } + [0]
        return stride(from: 0, to: digits.count - 1, by: 2).map { UInt8(digits[$0] << 4 | digits[$0 + 1]) }
    }

    private static func literal(from rest: inout ArraySlice<UInt8>) -> [UInt8] {
        let escapes: [Unicode.Scalar: UInt8] = ["n": 0x0A, "r": 0x0D, "t": 0x09, "b": 0x08, "f": 0x0C]
        var text: [UInt8] = []
        var depth = 1
        while let byte = rest.popFirst() {
            depth += byte == UInt8(ascii: "(") ? 1 : byte == UInt8(ascii: ")") ? -1 : 0
            guard depth > 0 else { break }
            let octal = rest.prefix(3).prefix { (0x30...0x37).contains($0) }
            if byte != UInt8(ascii: "\\") {
                text.append(byte)
            } else if !octal.isEmpty {
                text.append(octal.reduce(0) { $0 << 3 | $1 & 7 })
                rest = rest.dropFirst(octal.count)
            } else if let escaped = rest.popFirst(), escaped != 0x0A, escaped != 0x0D {
                text.append(escapes[Unicode.Scalar(escaped)] ?? escaped)
            }
        }
        return text
    }
}
