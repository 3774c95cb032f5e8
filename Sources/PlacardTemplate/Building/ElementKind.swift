import PlacardLayout

/// An element of the vocabulary.
struct ElementKind: Sendable {
    enum Content { case nothing, views, text, source, columns, marks }

    let name: String
    var attributes: [any AnyAttribute] = []
    var required: [String] = []
    var content: Content = .nothing
    var slots: [ElementKind] = []
    var modifiers: [Modifier] = Modifier.all
    /// Where it sits in a frame, unless an attribute says.
    var frameAlignment: Alignment = .center
    /// The `<Part>` that defines it, if one does.
    var definition: [Element] = []
    /// The names that it gives to what it contains.
    var binds: @Sendable (XMLTag) -> [String] = { _ in [] }
    /// Whether a bare name in what it contains is first a field of its item.
    var opensItems: Bool = false

    var build: @Sendable (BoundElement) throws -> any View = { try $0.children() }
    /// What is made of its view after its modifiers.
    var finish: (@Sendable (AnyView, BoundElement) throws -> any View)?

    /// Whether an attribute is the element's own, even if a modifier has one of that name.
    func claims(_ name: String) -> Bool { attributes.contains { $0.name == name } }

    func attribute(named name: String) -> (any AnyAttribute)? {
        attributes.first { $0.name == name } ?? modifiers.lazy.flatMap(\.attributes).first { $0.name == name }
    }
}
