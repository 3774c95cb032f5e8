/// A person with a portrait.
public struct Astronaut: Identifiable, Hashable, Sendable {
    /// What crews call this astronaut, and the portrait's name.
    public var id: String
    /// The full name.
    public var name: String
    /// Paragraphs, with blank lines between them.
    public var description: String?
    /// The portrait's name, if it is not the id.
    public var image: String?

    /// Describes an astronaut.
    public init(id: String, name: String, description: String? = nil, image: String? = nil) {
        self.id = id
        self.name = name
        self.description = description
        self.image = image
    }

    var portrait: String { image ?? id }
}
