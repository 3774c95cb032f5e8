import Foundation
import PlacardComponents
import PlacardLayout

/// A mission's badge, above its name and launch or beside them.
struct MissionHeader: View {
    @Environment(\.words) private var words: Words
    @Environment(\.pageScale) private var scale: PageScale
    let mission: Mission
    let badgeSize: CGFloat
    var isRow: Bool = false

    var body: some View {
        if isRow {
            HStack(spacing: scale(22)) {
                IfPictured(name: mission.badge) { hasBadge in
                    if hasBadge {
                        Fitted(bounds: CGSize(width: badgeSize * 1.2, height: badgeSize)) {
                            MissionBadge(mission: mission)
                        }
                    }
                }
                VStack(alignment: .leading, spacing: scale(4)) {
                    titles(size: mission.title(words).count > 14 ? 24 : 40)
                }
            }
            .frame(maxWidth: .infinity, alignment: .leading)
        } else {
            VStack(spacing: scale(4)) {
                MissionBadge(mission: mission).frame(maxWidth: badgeSize * 1.5).frame(height: badgeSize)
                    .padding(.bottom, scale(8))
                titles(size: 30)
            }
            .multilineTextAlignment(.center)
            .frame(maxWidth: .infinity)
        }
    }

    @ViewBuilder private func titles(size: CGFloat) -> some View {
        Text(mission.title(words)).font(scale.font(size, .bold)).tracking(scale(-0.4)).accented().accessibilityHeading(
            .h1)
        LaunchLine(mission: mission).font(.system(size: scale.text(11.5)))
    }
}

struct MissionBadge: View {
    @Environment(\.words) private var words: Words
    let mission: Mission

    var body: some View {
        Image(mission.badge).resizable().scaledToFit().accessibilityLabel("\(words.badgeOf) \(mission.title(words))")
    }
}

struct LaunchLine: View {
    @Environment(\.layoutDirection) private var direction: LayoutDirection
    @Environment(\.words) private var words: Words
    let mission: Mission

    var body: some View {
        if let day = mission.launchDay {
            (Text("\(words.launched) ")
                + (direction == .rightToLeft ? Text(day, style: .date).isolated(direction) : Text(day, style: .date)))
                .foregroundColor(.secondary)
                .environment(\.timeZone, .gmt)
        }
    }
}
