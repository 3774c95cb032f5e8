/// Finds text in somebody's PDF that shows a font's sign for a missing character, which the standards forbid.
struct MissingGlyphs {
    private let fonts: PDFObject?
    /// The codes of that sign in the font in force, and how many bytes a code has.
    private var font: (codes: Set<Int>, width: Int) = ([], 1)
    private(set) var isFound: Bool = false

    init(in holder: PDFObject) { fonts = holder["Resources"]?["Font"] }

    mutating func note(_ operation: ContentScanner.Operation) {
        if operation.name == "Tf", let name = operation.operands.first {
            font = Self.codes(of: fonts?[String(name.dropFirst())])
        }
        guard !isFound, !font.codes.isEmpty, ["Tj", "TJ", "'", "\""].contains(operation.name) else { return }
        isFound = Self.strings(in: operation.bytes).contains { [font] text in
            stride(from: 0, through: text.count - font.width, by: font.width).contains { start in
                font.codes.contains(text[start..<start + font.width].reduce(0) { $0 << 8 | Int($1) })
            }
        }
    }

    private static func codes(of font: PDFObject?) -> (codes: Set<Int>, width: Int) {
        if font?["Encoding"]?.name?.hasPrefix("Identity") == true { return ([0], 2) }
        var codes: Set<Int> = []
        var code = 0
        for item in font?["Encoding"]?["Differences"]?.items ?? [] {
            if let number = item.number {
                code = Int(max(0, min(256, number)))
                continue
            }
            if item.name == ".notdef" { codes.insert(code) }
            code += 1
        }
        return (codes, 1)
    }

    /// The bytes of each string among some operands.
    private static func strings(in operands: ArraySlice<UInt8>) -> [[UInt8]] {
        var rest = operands
        var strings: [[UInt8]] = []
        while let byte = rest.popFirst() {
            if byte == UInt8(ascii: "(") { strings.append(literal(from: &rest)) }
            guard byte == UInt8(ascii: "<") else { continue }
            let digits =
                rest.prefix { $0 != UInt8(ascii: ">") }.compactMap { Character(Unicode.Scalar($0)).hexDigitValue } + [0]
            strings.append(stride(from: 0, to: digits.count - 1, by: 2).map { UInt8(digits[$0] << 4 | digits[$0 + 1]) })
        }
        return strings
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
