import PlacardLayout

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
    /// The point of the portrait that a crop keeps in view.
    public var focalPoint: UnitPoint?
    package var asRead: AsRead = AsRead()

    /// Describes an astronaut.
    public init(id: String, name: String, description: String? = nil, image: String? = nil) {
        self.id = id
        self.name = name
        self.description = description
        self.image = image
    }

    var portrait: PictureName { asRead.picture(named: image ?? id) }

    func photo(_ words: Words) -> CroppedPhoto {
        CroppedPhoto(name: portrait, focalPoint: focalPoint, label: "\(words.portraitOf) \(name)")
    }
}
