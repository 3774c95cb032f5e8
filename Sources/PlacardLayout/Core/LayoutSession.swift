/// What all the views of one render share: the back end's services, and what has gone wrong so far.
package final class LayoutSession {
    let shaper: any TextShaper
    let pictures: any PictureSource
    let codes: any CodeEncoder
    package var monitor: RenderMonitor = RenderMonitor()
    package var contract: Contract = Contract()
    /// Asked for by `preferredColorScheme`, which reaches the whole page from wherever it stands.
    var preferredColorScheme: ColorScheme?
    /// The background of a scroll view at the root, which on paper fills each page.
    var ground: ResolvedStyle?
    /// What lies behind a document's first page and, if there are two, behind its later ones.
    package var letterhead: [any Picture] = []
    /// Counts texts as they resolve, which tells content from decoration.
    var textCount: Int = 0
    var pictureCount: Int = 0
    var isTooDeep: Bool = false
    /// Set while a link's destination is resolved for the sake of its title alone.
    var isSeekingTitle: Bool = false
    var foundTitle: String?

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
