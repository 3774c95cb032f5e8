extension Astronaut {
    package static let schema: Schema = Schema(
        required: ["name"], usual: [["description"]], optional: ["id", "image", "focalPoint"])

    /// Reads an astronaut.
    public init(_ record: Record) throws {
        let name = try record.requiredName()
        self.init(
            id: try record.field("id").text() ?? name.slug, name: name,
            description: try record.field("description").text(),
            image: try record.field("image").text())
        focalPoint = try (try? record.field("focalPoint"))?.focalPoint()
        asRead.mayLackPicture = record.hasEmptyPictureCell
    }
}
