/// Visits all that a page draws with, at any depth, once each.
struct ResourceWalk {
    enum Kind { case resources, font, image, form, shading, state }

    private static let deepest: Int = 40
    private var visited: Set<Int> = []

    mutating func visit(_ holder: PDFObject, depth: Int = 0, _ body: (Kind, PDFObject) -> Void) {
        guard depth < Self.deepest, let resources = holder["Resources"], isNew(resources) else { return }
        body(.resources, resources)
        for font in resources["Font"]?.values ?? [] where isNew(font) {
            body(.font, font)
            visit(font, depth: depth + 1, body)
        }
        for shading in resources["Shading"]?.values ?? [] { body(.shading, shading) }
        for pattern in resources["Pattern"]?.values ?? [] where isNew(pattern) {
            pattern["Shading"].map { body(.shading, $0) }
            visit(pattern, depth: depth + 1, body)
        }
        let states = resources["ExtGState"]?.values ?? []
        for state in states { body(.state, state) }
        for object in (resources["XObject"]?.values ?? []) + states.compactMap({ $0["SMask"]?["G"] })
        where isNew(object) {
            guard object["Subtype"]?.name == "Form" else {
                for image in [object, object["SMask"], object["Mask"]].compactMap({ $0 }) where image.isStream {
                    body(.image, image)
                }
                continue
            }
            body(.form, object)
            visit(object, depth: depth + 1, body)
        }
    }

    private mutating func isNew(_ object: PDFObject) -> Bool { object.id == 0 || visited.insert(object.id).inserted }
}
