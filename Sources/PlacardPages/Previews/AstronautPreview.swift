import Foundation
import PlacardComponents
import PlacardLayout

/// An astronaut's portrait, name and missions, for a card of the size ``PageSize/preview``.
public struct AstronautPreview: View {
    @Environment(\.words) private var words: Words
    private let astronaut: Astronaut
    private let flights: [(mission: Mission, role: String?)]

    /// More missions are a list, without the roles.
    private static let mostRoles: Int = 2

    /// Shows an astronaut, with those of `missions` whose crew has one of that id.
    public init(_ astronaut: Astronaut, missions: [Mission] = []) {
        self.astronaut = astronaut
        flights = missions.compactMap { mission in
            mission.crew.first { $0.astronaut.id == astronaut.id }.map { (mission, $0.role) }
        }
    }

    public var body: some View {
        PreviewFrame(title: astronaut.name) { scale in
            HStack(spacing: 0) {
                astronaut.photo(words).containerRelativeFrame(.horizontal) { width, _ in width * 0.46 }
                    .overlay(alignment: .bottomLeading) { LogoPlate().padding(scale(16)) }
                VStack(alignment: .leading, spacing: scale(14)) {
                    PreviewTitle(text: Text(astronaut.name).bold(), size: 44).accented()
                    missions(scale).minimumScaleFactor(0.5)
                }
                .frame(maxWidth: .infinity, alignment: .leading)
                .padding(.horizontal, scale(30)).padding(.vertical, scale(14))
            }
        }

    }

    @ViewBuilder private func missions(_ scale: PageScale) -> some View {
        if flights.count > Self.mostRoles {
            Text(flights.map { $0.mission.title(words) }, format: .list(type: .and)).font(scale.font(20, .medium))
        } else {
            ForEach(flights, id: \.mission) { mission, role in
                VStack(alignment: .leading, spacing: 0) {
                    Text(mission.title(words)).font(scale.font(22, .semibold))
                    role.map { Text($0).font(scale.font(17)).foregroundColor(.secondary) }
                }
            }
        }
    }
}
