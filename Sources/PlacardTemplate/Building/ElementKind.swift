import PlacardLayout

/// An element of the vocabulary.
struct ElementKind: Sendable {
    enum Content { case nothing, views, text }

    let name: String
    var attributes: [AnyAttribute] = []
    var required: [String] = []
    var content: Content = .nothing
    var slots: [ElementKind] = []
    var modifiers: [Modifier] = Modifier.all
    /// The `<Part>` that defines it, if one does.
    var definition: [Element] = []
    /// The names that it gives to what it contains.
    var binds: @Sendable (XMLTag) -> [String] = { _ in [] }
    var build: @Sendable (BoundElement) throws -> any View = { try $0.children() }

    /// Whether an attribute is the element's own, even if a modifier has one of that name.
    func claims(_ name: String) -> Bool { attributes.contains { $0.name == name } }

    func attribute(named name: String) -> AnyAttribute? {
        attributes.first { $0.name == name } ?? modifiers.lazy.flatMap(\.attributes).first { $0.name == name }
    }
}
