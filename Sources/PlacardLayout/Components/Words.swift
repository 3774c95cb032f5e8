/// The fixed words of the built-in pages. Change them through the environment's `words`.
public struct Words: Hashable, Sendable {
    /// Before a mission's number, where it has no name.
    public var apollo: String = "Apollo"
    /// Before the launch date.
    public var launched: String = "Launched"
    /// Above a mission's description.
    public var highlights: String = "Mission Highlights"
    /// Above the portraits.
    public var crew: String = "Crew"
    /// The roles that are marked, with commas between them.
    public var commander: String = "Commander, Command Pilot"
    /// The first column of the detail row.
    public var size: String = "Size"
    /// The second column of the detail row.
    public var price: String = "Price"
    /// The third column of the detail row.
    public var elevation: String = "Elevation"
    /// The fourth column of the detail row.
    public var snow: String = "Snow"
    /// The first size.
    public var small: String = "Small"
    /// The second size.
    public var average: String = "Average"
    /// The third size.
    public var large: String = "Large"
    /// Repeated to show a price.
    public var currency: String = "$"
    /// After an elevation.
    public var meters: String = "m"
    /// After a depth of snow.
    public var centimeters: String = "cm"
    /// Above a resort's facilities.
    public var facilities: String = "Facilities"
    /// Before a photo's credit.
    public var photo: String = "Photo:"
    /// In place of a long stretch of empty hours.
    public var noEvents: String = "No events"
    /// Above a book's contents.
    public var contents: String = "Contents"
    /// Between a page's number and the number of pages.
    public var of: String = "of"

    /// Makes the English words.
    public init() {}

    package static var keyPaths: KeyValuePairs<String, WritableKeyPath<Words, String>> {
        [
            "apollo": \.apollo, "launched": \.launched, "highlights": \.highlights, "crew": \.crew,
            "commander": \.commander,
            "size": \.size, "price": \.price, "elevation": \.elevation, "snow": \.snow, "small": \.small,
            "average": \.average,
            "large": \.large, "currency": \.currency, "meters": \.meters, "centimeters": \.centimeters,
            "facilities": \.facilities, "photo": \.photo, "noEvents": \.noEvents, "contents": \.contents, "of": \.of,
        ]
    }
}

extension EnvironmentValues {
    private enum WordsKey: EnvironmentKey {
        static let defaultValue: Words = Words()
    }

    /// The fixed words of the built-in pages.
    public var words: Words {
        get { self[WordsKey.self] }
        set { self[WordsKey.self] = newValue }
    }
}
