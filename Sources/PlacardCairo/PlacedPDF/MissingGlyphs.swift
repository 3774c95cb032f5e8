/// Finds text in somebody's PDF that shows a font's sign for a missing character, which the standards forbid.
struct MissingGlyphs {
    private let fonts: PDFObject?
    /// The codes of that sign in the font in force, and how many bytes a code has.
    private var font: (codes: Set<Int>, width: Int) = ([], 1)
    private(set) var isFound: Bool = false

    init(in holder: PDFObject) { fonts = holder["Resources"]?["Font"] }

    mutating func note(_ operation: ContentScanner.Operation) {
        if operation.name == "Tf", let name = operation.names.first { font = Self.codes(of: fonts?[name]) }
        guard !isFound, !font.codes.isEmpty, ["Tj", "TJ", "'", "\""].contains(operation.name) else { return }
        isFound = operation.strings.contains { [font] text in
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

}
