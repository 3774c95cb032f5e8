/// What all the views of one render share: the back end's services, and what has gone wrong so far.
package final class LayoutSession {
    let shaper: any TextShaper
    let pictures: any PictureSource
    let codes: any CodeEncoder
    package var monitor: RenderMonitor = RenderMonitor()
    package var contract: Contract = Contract()

    /// What lies behind a document's first page and, if there are two, behind its later ones.
    package var letterhead: [any Picture] = []

    /// Whether each page's boxes are kept as text.
    package var listsBoxes: Bool = false
    var isTooDeep: Bool = false

    private var diagnostics: [Diagnostic] = []
    private var reported: Set<Diagnostic> = []

    package init(shaper: any TextShaper, pictures: any PictureSource, codes: any CodeEncoder) {
        self.shaper = shaper
        self.pictures = pictures
        self.codes = codes
    }

    package func report(_ diagnostic: Diagnostic) {
        if reported.insert(diagnostic).inserted { diagnostics.append(diagnostic) }
    }

    /// The warnings so far, or else the first error.
    package func warnings() throws(Diagnostic) -> [Diagnostic] {
        if isTooDeep {
            throw Diagnostic(.limit, "views are nested more than \(Limits.viewNesting) deep; does one contain itself?")
        }
        return try contract.warnings(among: diagnostics)
    }
}
