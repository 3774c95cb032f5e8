import Foundation

/// The plates that placed PDFs print on.
enum SpotColors {
    /// Gives each plate one definition in a file, as the standards demand. A placed PDF's wins over a template's, since it
    /// came from the client's designer.
    static func unify(in file: PDFFile, preferring forms: [PDFObject]) {
        guard !forms.isEmpty else { return }
        escapeNames(in: file, under: forms)
        var definitions: [String: [PDFObject]] = [:]
        forEachPlate(under: forms + (0..<file.pageCount).map(file.page)) { space, name in
            guard let first = definitions[name] else {
                definitions[name] = space.items
                return
            }
            for index in 2...3 { space.replaceItem(at: index, with: first[index]) }
        }
    }

    /// A name that was read has lost its escapes, and qpdf may not put them all back.
    static func escapeNames(in file: PDFFile, under holders: [PDFObject]) {
        forEachPlate(under: holders) { space, name in
            if name.contains("#") { space.replaceItem(at: 1, with: file.name(name)) }
        }
    }

    private static func forEachPlate(under holders: [PDFObject], _ body: (_ space: PDFObject, _ name: String) -> Void) {
        var seen: Set<Int> = []
        func visit(_ space: PDFObject?, depth: Int = 0) {
            guard let space, depth < 4, space.id == 0 || seen.insert(space.id).inserted else { return }
            let parts = space.items
            if parts.count == 4, parts[0].name == "Separation", let name = parts[1].name { return body(space, name) }
            for part in parts + (space["Colorants"]?.values ?? []) { visit(part, depth: depth + 1) }
        }
        var walk = ResourceWalk()
        for holder in holders {
            walk.visit(holder) { kind, object in
                guard kind == .resources else { return visit(object["ColorSpace"]) }
                for space in object["ColorSpace"]?.values ?? [] { visit(space) }
            }
        }
    }
}
