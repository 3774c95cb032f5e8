import CGraphics

/// Cairo before 1.18 writes each tag as an uncompressed object of about 140 bytes. The finishing pass packs them into about 12.
struct TagPacking {
    /// Fewer tags than these do not repay the pass.
    private static let fewest: Int = 5000
    /// qpdf holds about 1.5 KB for each while it works, so more would take it past 200 MB.
    private static let most: Int = 120_000

    private let file: PDFFile
    private var names: [String: PDFObject] = [:]
    private var numbers: [Double: PDFObject] = [:]

    static func isWanted(forTags count: Int) -> Bool { count >= fewest }

    /// Whether a file that needs no pass for anything else is to have one, where its pages take so many bytes.
    static func isWorthAPass(forTags count: Int, beside bytes: Int) -> Bool {
        (fewest...most).contains(count) && count * 140 > bytes / 4 && cairo_version() < 11800
            && (try? PDFFile.checkIsAvailable()) != nil
    }

    /// Has Cairo's tags share their names and numbers as qpdf reads them, which spares it a third of its memory.
    static func prepare(_ file: PDFFile) {
        var packing = TagPacking(file: file)
        for element in file.root["StructTreeRoot"]?["K"]?.items ?? [] { packing.slim(element) }
    }

    private mutating func slim(_ element: PDFObject) {
        guard let type = element["S"], let name = type.name else { return }
        element["Type"] = nil
        names[name] = names[name] ?? type
        element["S"] = names[name]
        guard let kids = element["K"] else { return }
        if let number = kids.number {
            numbers[number] = numbers[number] ?? kids
            element["K"] = numbers[number]
        } else {
            let items = kids.items
            for kid in items.isEmpty ? [kids] : items { slim(kid) }
        }
    }
}
