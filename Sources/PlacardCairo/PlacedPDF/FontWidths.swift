import Foundation

/// What is needed of a PDF's font to tell where its glyphs fall. Measures are in ems.
struct FontWidths {
    /// How many bytes a code has.
    private(set) var codeLength: Int = 1
    /// If not, a glyph is only known to lie somewhere to the right of its text's start.
    private(set) var areKnown: Bool = false
    /// If not, nothing is known.
    private(set) var isHorizontal: Bool = true
    /// Below and above the baseline.
    private(set) var heights: ClosedRange<CGFloat> = -0.25...0.95
    private var ranges: [(codes: ClosedRange<Int>, width: CGFloat)] = []
    private var listed: [Int: CGFloat] = [:]
    private var usual: CGFloat = 0

    init(_ font: PDFObject) {
        if let inner = font["DescendantFonts"]?.items.first {
            let encoding = font["Encoding"]?.name ?? font["Encoding"]?["CMapName"]?.name ?? ""
            isHorizontal = !encoding.hasSuffix("V")
            if font["Encoding"]?.name == "Identity-H" { read(composite: inner) }
            return
        }
        let matrix = font["FontMatrix"]?.numbers ?? []
        let scale = matrix.count == 6 ? matrix[0] : 0.001
        if matrix.count == 6 {
            let reach = (font["FontBBox"]?.numbers.map(abs).max() ?? 0) * abs(matrix[3])
            isHorizontal = reach > 0
            heights = -reach...reach
        }
        let widths = font["Widths"]?.numbers ?? []
        areKnown = !widths.isEmpty
        list(widths.map { $0 * scale }, from: font["FirstChar"]?.number ?? 0)
        usual = CGFloat(font["FontDescriptor"]?["MissingWidth"]?.number ?? 0) * scale
    }

    func width(of code: Int) -> CGFloat { listed[code] ?? ranges.first { $0.codes.contains(code) }?.width ?? usual }

    /// Its list has a first code and an array of widths, or two codes and one width.
    private mutating func read(composite font: PDFObject) {
        (codeLength, areKnown) = (2, true)
        usual = CGFloat(font["DW"]?.number ?? 1000) / 1000
        var rest = (font["W"]?.items ?? [])[...]
        while let first = rest.popFirst()?.number, let next = rest.popFirst() {
            guard let last = next.number else {
                list(next.numbers.map { $0 / 1000 }, from: first)
                continue
            }
            let width = CGFloat(rest.popFirst()?.number ?? 0) / 1000
            if first <= last { ranges.append((Self.code(first)...Self.code(last), width)) }
        }
    }

    private mutating func list(_ widths: [CGFloat], from first: Double) {
        for (offset, width) in widths.enumerated() { listed[Self.code(first) + offset] = width }
    }

    private static func code(_ number: Double) -> Int { Int(max(0, min(65_535, number))) }
}
