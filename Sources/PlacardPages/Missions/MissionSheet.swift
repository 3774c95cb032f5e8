import Foundation
import PlacardLayout

/// A mission's badge, name, highlights and crew, for a flowing ``Document``.
public struct MissionSheet: View {
    @Environment(\.words) private var words: Words
    @Environment(\.sheetScale) private var scale: PageScale
    private let mission: Mission

    /// The badge gives way to save a page. If even the smallest does not, it has its full size.
    private static let badgeSizes: [CGFloat] = [200, 185, 170, 155, 140, 125, 110, 200]

    /// Shows a mission.
    public init(_ mission: Mission) { self.mission = mission }

    public var body: some View {
        Group {
            if scale.isWide {
                // Beside the text, a smaller badge alone would save nothing, so all of it gives way.
                let steps = scale.steps + [scale]
                ViewThatFits(in: .vertical) {
                    ForEach(steps.indices, id: \.self) { sideBySide(at: steps[$0]) }
                }
            } else {
                ViewThatFits(in: .vertical) {
                    ForEach(Self.badgeSizes, id: \.self) { size in
                        VStack(spacing: 0) {
                            MissionHeader(mission: mission, badgeSize: scale(size))
                            MissionSections(mission: mission, opensWithRule: true)
                        }
                    }
                }
            }
        }
        .environment(\.pageScale, scale)
        .followingLocale()
        .navigationTitle(mission.title(words))
    }

    private func sideBySide(at scale: PageScale) -> some View {
        HStack(alignment: .top, spacing: scale(34)) {
            MissionHeader(mission: mission, badgeSize: scale(190)).frame(width: scale(200))
            MissionSections(mission: mission, opensWithRule: false)
        }
        .environment(\.pageScale, scale)
    }
}

private struct MissionHeader: View {
    @Environment(\.words) private var words: Words
    @Environment(\.pageScale) private var scale: PageScale
    let mission: Mission
    let badgeSize: CGFloat

    var body: some View {
        VStack(spacing: scale(4)) {
            Image(mission.badge).resizable().scaledToFit().accessibilityLabel(
                "\(words.badgeOf) \(mission.title(words))"
            )
            .frame(maxWidth: badgeSize * 1.5).frame(height: badgeSize)
            .padding(.bottom, scale(8))
            Text(mission.title(words)).font(scale.font(30, .bold)).tracking(scale(-0.4)).accessibilityHeading(.h1)
            if let day = mission.launchDay {
                (Text("\(words.launched) ") + Text(day, style: .date))
                    .font(scale.font(11.5))
                    .foregroundColor(.secondary)
                    .environment(\.timeZone, .gmt)
            }
        }
        .multilineTextAlignment(.center)
        .frame(maxWidth: .infinity)
    }
}

private struct MissionSections: View {
    @Environment(\.words) private var words: Words
    @Environment(\.pageScale) private var scale: PageScale
    let mission: Mission
    let opensWithRule: Bool

    var body: some View {
        VStack(alignment: .leading, spacing: 0) {
            if let description = mission.description {
                if opensWithRule { SectionRule() }
                heading(words.highlights)
                Prose(text: description, size: scale(11))
            }
            if !mission.crew.isEmpty {
                if opensWithRule || mission.description != nil { SectionRule() }
                heading(words.crew)
                CrewStrip(mission.crew).padding(.top, scale(3))
            }
        }
        .frame(maxWidth: .infinity)
    }

    private func heading(_ title: String) -> some View {
        Text(title).font(scale.font(18, .bold)).padding(.bottom, scale(8)).accessibilityHeading(.h2)
    }
}
