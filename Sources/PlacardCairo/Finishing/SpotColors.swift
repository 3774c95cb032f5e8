import Foundation

/// Gives each plate one definition in a file, as the standards demand.
enum SpotColors {
    /// A placed PDF's definition wins over a template's, since it came from the client's designer.
    static func unify(in file: PDFFile, preferring forms: [PDFObject]) {
        guard !forms.isEmpty else { return }
        var definitions: [String: [PDFObject]] = [:]
        func unify(_ space: PDFObject?, depth: Int = 0) {
            guard let space, depth < 4 else { return }
            let parts = space.items
            guard parts.count == 4, parts[0].name == "Separation", let name = parts[1].name else {
                for part in parts + (space["Colorants"]?.values ?? []) { unify(part, depth: depth + 1) }
                return
            }
            guard let first = definitions[name] else {
                definitions[name] = parts
                return
            }
            for index in 2...3 { space.replaceItem(at: index, with: first[index]) }
        }
        var walk = ResourceWalk()
        for holder in forms + (0..<file.pageCount).map(file.page) {
            walk.visit(holder) { kind, object in
                guard kind == .resources else { return unify(object["ColorSpace"]) }
                for space in object["ColorSpace"]?.values ?? [] { unify(space) }
            }
        }
    }
}
