extension Resort {
    private static let elevationNames: [String] = ["elevation", "elevation (m)"]
    private static let snowNames: [String] = ["snowDepth", "snow depth (cm)", "snow", "snow (cm)"]

    package static let schema: Schema = Schema(
        required: ["name"],
        usual: [["country"], ["description"], ["size"], ["price"], elevationNames, snowNames, ["facilities"]],
        optional: ["id", "image", "imageCredit"])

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
            elevation: try Self.amount(record.field(anyOf: Self.elevationNames), units: ["m", "meters", "metres"]),
            snowDepth: try Self.amount(record.field(anyOf: Self.snowNames), units: ["cm"]),
            facilities: try record.field("facilities").list().compactMap { try $0.text() },
            image: try record.field("image").text(), imageCredit: try record.field("imageCredit").text())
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

    private static func amount(_ field: Field, units: [String]) throws(Diagnostic) -> Double? {
        guard let amount = try field.number(units: units, isUsuallyWhole: true) else { return nil }
        let lastWord = field.path.lowercased().split { !$0.isLetter }.last.map(String.init) ?? ""
        guard !["ft", "feet", "in", "inch", "inches"].contains(lastWord) else {
            throw field.fault("this column is in \(lastWord.quoted), but the field is in \(units[0]); convert it")
        }
        guard (0..<1e6).contains(amount) else {
            throw field.fault("\((try field.text() ?? "").quoted) is not between 0 and 999,999 \(units[0])")
        }
        return amount
    }
}
