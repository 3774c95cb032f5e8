/// The element that a view was made from, for faults that show only as it is drawn.
package struct TemplatePlace: Sendable {
    let file: String
    let line: Int

    package init(file: String, line: Int) {
        self.file = file
        self.line = line
    }
}

extension EnvironmentValues {
    private enum TemplatePlaceKey: EnvironmentKey {
        static let defaultValue: TemplatePlace? = nil
    }

    package var templatePlace: TemplatePlace? {
        get { self[TemplatePlaceKey.self] }
        set { self[TemplatePlaceKey.self] = newValue }
    }

    package func placing(_ diagnostic: Diagnostic) -> Diagnostic {
        guard let templatePlace, diagnostic.file == nil else { return diagnostic }
        var placed = diagnostic
        placed.file = templatePlace.file
        placed.line = templatePlace.line
        return placed
    }
}
