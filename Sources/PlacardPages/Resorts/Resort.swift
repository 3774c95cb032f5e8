import PlacardLayout

/// A ski resort. What is left out shows as a dash, or not at all.
public struct Resort: Identifiable, Hashable, Sendable {
    /// How large a resort is.
    public enum Size: Int, Sendable {
        /// Size 1.
        case small = 1
        /// Size 2.
        case average
        /// Size 3.
        case large
    }

    /// What a resort costs, as a number of currency signs.
    public enum Price: Int, Sendable {
        /// One sign.
        case low = 1
        /// Two signs.
        case medium
        /// Three signs.
        case high
    }

    /// How heights and depths are written.
    @nonexhaustive public enum Units: Sendable {
        /// Metres and centimetres.
        case metric
        /// Feet and inches.
        case imperial
    }

    /// Also the photo's name, unless ``image`` gives another.
    public var id: String
    public var name: String
    /// Shown after the name.
    public var country: String?
    /// Paragraphs, with blank lines between them.
    public var description: String?
    /// How large it is.
    public var size: Size?
    /// What it costs.
    public var price: Price?
    /// In metres.
    public var elevation: Double?
    /// In centimetres.
    public var snowDepth: Double?
    /// Shown as one phrase: "A, B, and C".
    public var facilities: [String]
    /// The photo's name, if it is not the id.
    public var image: String?
    /// Who took the photo.
    public var imageCredit: String?
    /// The point of the photo that a crop keeps in view.
    public var focalPoint: UnitPoint?
    /// The units that are shown. With `nil`, they are those that the data had.
    public var units: Units?
    package var asRead: AsRead = AsRead()

    /// Describes a resort.
    public init(
        id: String, name: String, country: String? = nil, description: String? = nil, size: Size? = nil,
        price: Price? = nil,
        elevation: Double? = nil, snowDepth: Double? = nil, facilities: [String] = [], image: String? = nil,
        imageCredit: String? = nil
    ) {
        self.id = id
        self.name = name
        self.country = country
        self.description = description
        self.size = size
        self.price = price
        self.elevation = elevation
        self.snowDepth = snowDepth
        self.facilities = facilities
        self.image = image
        self.imageCredit = imageCredit
    }

    var title: String { country.map { "\(name), \($0)" } ?? name }

    var photoName: PictureName { asRead.picture(named: image ?? id) }

    func photo(_ words: Words) -> CroppedPhoto {
        CroppedPhoto(name: photoName, focalPoint: focalPoint, label: "\(words.photoOf) \(name)")
    }
}
