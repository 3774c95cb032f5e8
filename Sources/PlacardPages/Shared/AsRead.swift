import PlacardLayout

/// How a model's data was written, and what its reader was unsure of. It has no part in the model's equality.
package struct AsRead: Hashable, Sendable {
    package var elevationUnits: Resort.Units = .metric
    package var snowUnits: Resort.Units = .metric
    package var currencySign: String?

    /// Set where the record has a cell for its picture, and that is empty.
    package var mayLackPicture: Bool = false
    package var pictureColumn: PictureName.Column?

    func picture(named name: String) -> PictureName {
        PictureName(name, isFromData: true, column: pictureColumn, isOptional: mayLackPicture)
    }

    package static func == (left: AsRead, right: AsRead) -> Bool { true }

    package func hash(into hasher: inout Hasher) {}
}
