import Foundation
import PlacardLayout

/// A mission and its crew.
public struct Mission: Identifiable, Hashable, Sendable {
    /// Usually its number, such as `11`.
    public var id: String
    /// Shown in place of "Apollo" and the id.
    public var name: String?
    /// The year, month and day of the launch.
    public var launchDate: DateComponents?
    /// Paragraphs, with blank lines between them.
    public var description: String?
    /// The crew, in the order shown.
    public var crew: [CrewMember]
    /// The badge's name, in place of `apollo11`.
    public var image: String?
    package var asRead: AsRead = AsRead()

    /// Describes a mission.
    public init(
        id: String, name: String? = nil, launchDate: DateComponents? = nil, description: String? = nil,
        crew: [CrewMember] = [],
        image: String? = nil
    ) {
        self.id = id
        self.name = name
        self.launchDate = launchDate
        self.description = description
        self.crew = crew
        self.image = image
    }

    /// A numbered mission's badge is `apolloN`; any other id is the badge's name itself.
    package static func badge(forID id: String) -> String { id.allSatisfy(\.isNumber) ? "apollo\(id)" : id }

    var badge: PictureName { asRead.picture(named: image ?? Self.badge(forID: id)) }

    func title(_ words: Words) -> String { name ?? (id.allSatisfy(\.isNumber) ? "\(words.apollo) \(id)" : id) }

    /// Midnight in UTC, and always shown in UTC, so that the day cannot shift.
    var launchDay: Date? {
        launchDate.flatMap { Calendar.utc.date(from: DateComponents(year: $0.year, month: $0.month, day: $0.day)) }
    }
}
