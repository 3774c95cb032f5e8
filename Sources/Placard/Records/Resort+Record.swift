extension Resort {
    /// No lift goes so high, in metres. Many do in feet.
    private static let unlikelyElevation: Double = 6000

    package static let schema: Schema = Schema(
        required: ["name"],
        usual: [
            ["country"], ["description"], ["size"], ["price"], LengthColumn.elevation.spellings,
            LengthColumn.snow.spellings, ["facilities"],
        ],
        optional: ["id", "image", "imageCredit", "focalPoint"])

    /// Reads a resort, with its size, price, numbers and list as people type them.
    public init(_ record: Record) throws {
        let name = try record.requiredName()
        self.init(
            id: try record.field("id").text() ?? name.slug, name: name, country: try record.field("country").text(),
            description: try record.field("description").text(),
            size: try Self.rank(record.field("size"), example: "Small, Average or Large") {
                Self.sizes[$0.lowercased()]
            }.flatMap(Size.init),
            price: try Self.rank(record.field("price"), example: "$, $$ or $$$") {
                $0.allSatisfy(\.isCurrencySymbol) ? $0.count : nil
            }
            .flatMap(Price.init),
            facilities: try record.field("facilities").list().compactMap { try $0.text() },
            image: try record.field("image").text(), imageCredit: try record.field("imageCredit").text())
        asRead.currencySign = try record.field("price").text()?.first.flatMap { $0.isCurrencySymbol ? String($0) : nil }
        focalPoint = try (try? record.field("focalPoint"))?.focalPoint()
        asRead.mayLackPicture = record.hasEmptyPictureCell
        try readLengths(of: record)
    }

    private mutating func readLengths(of record: Record) throws(Diagnostic) {
        let field = try record.field(anyOf: LengthColumn.elevation.spellings)
        let height = try LengthColumn.elevation.read(field)
        elevation = height?.amount
        asRead.elevationUnits = height?.system ?? .metric
        if let height, !height.hasUnit, height.amount > Self.unlikelyElevation {
            throw field.fault(
                #"is too high for metres; head the column "Elevation (ft)", or "Elevation (m)" if it is meant"#)
        }
        let depth = try LengthColumn.snow.read(record.field(anyOf: LengthColumn.snow.spellings))
        snowDepth = depth?.amount
        asRead.snowUnits = depth?.system ?? .metric
    }

    private static let sizes: [String: Int] = ["small": 1, "average": 2, "medium": 2, "large": 3]

    private static func rank(_ field: Field, example: String, spelled: (String) -> Int?) throws(Diagnostic) -> Int? {
        guard let text = try field.significantText() else { return nil }
        let isPlain = !text.contains(where: \.isCurrencySymbol)
        guard let rank = spelled(text) ?? (isPlain ? try? field.wholeNumber() : nil), (1...3).contains(rank) else {
            throw field.fault("\(text.quoted) is not one of 1, 2 and 3, or \(example)")
        }
        return rank
    }
}
