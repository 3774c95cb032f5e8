import Foundation
import PlacardComponents
import PlacardLayout

/// A mission's badge, name, launch and crew, for a card of the size ``PageSize/preview``.
public struct MissionPreview: View {
    @Environment(\.words) private var words: Words
    private let mission: Mission

    /// A larger crew is a list of names.
    private static let mostPortraits: Int = 4

    /// Shows a mission.
    public init(_ mission: Mission) { self.mission = mission }

    public var body: some View {
        PreviewFrame(title: mission.title(words)) { scale in
            HStack(spacing: scale(30)) {
                MissionBadge(mission: mission).frame(maxWidth: scale(236), maxHeight: scale(236))
                VStack(alignment: .leading, spacing: 0) {
                    PreviewTitle(text: Text(mission.title(words)).bold(), size: 50).accented()
                    LaunchLine(mission: mission).font(scale.font(17))
                    if !mission.crew.isEmpty { crew(scale).padding(.top, scale(20)) }
                }
                .frame(maxWidth: .infinity, alignment: .leading)
            }
            .padding(.horizontal, scale(32)).padding(.vertical, scale(16))
            .frame(maxHeight: .infinity).overlay(alignment: .topLeading) { LogoPlate().padding(scale(10)) }
        }
    }

    @ViewBuilder private func crew(_ scale: PageScale) -> some View {
        if mission.crew.count > Self.mostPortraits {
            Text(mission.crew.map(\.astronaut.name), format: .list(type: .and))
                .font(scale.font(18, .medium)).minimumScaleFactor(0.5)
        } else {
            VStack(alignment: .leading, spacing: scale(7)) {
                ForEach(mission.crew, id: \.self) { member in
                    HStack(spacing: scale(12)) {
                        SmallPortrait(astronaut: member.astronaut, size: CGSize(width: scale(52), height: scale(36)))
                        Text(member.astronaut.name).font(scale.font(19, .medium)).lineLimit(2).minimumScaleFactor(0.6)
                    }
                }
            }
        }
    }
}
