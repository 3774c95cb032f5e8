import Foundation
import PlacardComponents
import PlacardLayout

/// A mission's badge, name, highlights and crew, for a flowing ``Document``.
public struct MissionSheet: View {
    @Environment(\.words) private var words: Words
    @Environment(\.sheetScale) private var scale: PageScale
    @Environment(\.contentSize) private var page: CGSize
    private let mission: Mission

    /// Shows a mission.
    public init(_ mission: Mission) { self.mission = mission }

    public var body: some View {
        Group {
            if scale.isWide { wide } else if scale.isSmall { small } else { upright }
        }
        .environment(\.pageScale, scale)
        .followingLocale()
        .navigationTitle(mission.title(words))
    }

    /// The badge gives way to save a page, and then all of it. If that does not help, it has its full size.
    private var upright: some View {
        let steps: [(badge: CGFloat, share: CGFloat)] =
            [200, 185, 170, 155, 140, 125, 110].map { ($0, 1) } + [(110, 0.93), (110, 0.86), (200, 1)]
        return FirstThatFits(steps) { badge, share in
            let scale = scale.times(share)
            VStack(spacing: 0) {
                MissionHeader(mission: mission, badgeSize: scale(badge))
                MissionSections(mission: mission, opensWithRule: true, textSize: scale.text(11))
            }
            .environment(\.pageScale, scale)
        }
    }

    /// The badge stands beside the title, and gives way with the text.
    private var small: some View {
        let steps: [(badge: CGFloat, text: CGFloat)] = [(100, 8), (88, 7.6), (76, 7.3), (76, 7), (60, 7), (76, 7.3)]
        return FirstThatFits(steps) { badge, text in
            VStack(spacing: 0) {
                MissionHeader(mission: mission, badgeSize: badge, isRow: true)
                MissionSections(mission: mission, opensWithRule: true, textSize: text)
            }
        }
        .environment(\.pageScale, scale.times(0.8))
    }

    /// The sections take the largest size that fits, with the crew at the foot. If none does, they flow.
    private var wide: some View {
        let scale = scale.isSmall ? scale.times(0.7) : scale
        let steps: [(text: CGFloat, share: CGFloat)?] =
            [15, 14, 13, 12, 11, 10, 9].map(scale.text).distinct.map { ($0, 1) }
            + [(scale.text(9), 0.85), (scale.text(9), 0.7), nil]
        let width = min(scale(scale.isSmall ? 190 : 220), page.width * 0.32)
        return FirstThatFits(steps) { step in
            HStack(alignment: .top, spacing: scale(34)) {
                MissionHeader(mission: mission, badgeSize: width).frame(width: width).frame(minHeight: page.height)
                let sections = MissionSections(
                    mission: mission, opensWithRule: false, textSize: step?.text ?? scale.text(11)
                )
                .environment(\.pageScale, scale.times(step?.share ?? 1))
                if step == nil { sections } else { Stretched(height: page.height) { sections } }
            }
        }
        .environment(\.pageScale, scale)
    }
}

private struct MissionSections: View {
    @Environment(\.words) private var words: Words
    @Environment(\.pageScale) private var scale: PageScale
    let mission: Mission
    let opensWithRule: Bool
    let textSize: CGFloat

    var body: some View {
        VStack(alignment: .leading, spacing: 0) {
            if scale.isWide, mission.crew.isEmpty { Spacer(minLength: 0) }
            if let description = mission.description {
                if opensWithRule { SectionRule() }
                heading(words.highlights)
                Prose(text: description, size: textSize).fixedSize(horizontal: false, vertical: true)
            }
            if scale.isWide { Spacer(minLength: 0) }
            if !mission.crew.isEmpty {
                if opensWithRule || mission.description != nil { SectionRule() }
                heading(words.crew)
                CrewStrip(mission.crew).padding(.top, scale(3))
                if scale.isWide, mission.description == nil { Spacer(minLength: 0) }
            }
        }
        .frame(maxWidth: .infinity)
    }

    private func heading(_ title: String) -> some View {
        Text(title).font(scale.font(scale.isWide ? 20 : 18, .bold)).padding(.bottom, scale(8)).accessibilityHeading(.h2)
    }
}
