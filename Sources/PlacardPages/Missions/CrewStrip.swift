import Foundation
import PlacardComponents
import PlacardLayout

/// Capsule portraits with names and roles, in as many rows as they need.
///
/// Each portrait links to its astronaut's page where the same PDF holds one.
public struct CrewStrip: View {
    @Environment(\.pageScale) private var scale: PageScale
    private let crew: [CrewMember]

    private static let portraitWidth: CGFloat = 136
    private static let widestPortrait: CGFloat = 180
    private static let narrowestColumn: CGFloat = 104
    private static let gap: CGFloat = 16

    /// Shows a crew.
    public init(_ crew: [CrewMember]) { self.crew = crew }

    public var body: some View {
        GeometryReader { geometry in
            let columns = columnCount(in: geometry.size.width)
            let share = (geometry.size.width + scale(Self.gap)) / CGFloat(columns) - scale(Self.gap)
            let width = min(share, scale(Self.widestPortrait))
            VStack(alignment: .leading, spacing: scale(Self.gap)) {
                ForEach(Array(stride(from: 0, to: crew.count, by: columns)), id: \.self) { start in
                    HStack(alignment: .top, spacing: scale(Self.gap)) {
                        ForEach(crew[start..<min(start + columns, crew.count)], id: \.self) { member in
                            CrewPortrait(member: member, width: width).accessibilityListItem().frame(width: width)
                        }
                    }
                }
            }
            .frame(maxWidth: .infinity, alignment: .leading)
        }
        .frame(idealWidth: scale(CGFloat(max(1, min(crew.count, 4))) * (Self.portraitWidth + Self.gap) - Self.gap))
        .fixedSize(horizontal: false, vertical: true)
        .followingLocale()
    }

    /// As few rows as possible, evenly filled: five make three and two, not four and one.
    private func columnCount(in width: CGFloat) -> Int {
        let most = Int(max(1, min(12, (width + scale(Self.gap)) / scale(Self.narrowestColumn + Self.gap))))
        let rows = max(1, (crew.count + most - 1) / most)
        return max(1, (crew.count + rows - 1) / rows)
    }
}

extension Color {
    fileprivate static var commander: Color {
        Color(light: Color(hex: 0xC2262E), dark: Color(hex: 0xFF7A70)).orAccentText
    }
}

private struct CrewPortrait: View {
    @Environment(\.words) private var words: Words
    @Environment(\.pageScale) private var scale: PageScale
    let member: CrewMember
    let width: CGFloat

    private var isInCommand: Bool {
        words.commander.split(separator: ",").contains { $0.trimmed.lowercased() == member.role?.lowercased() }
    }

    var body: some View {
        NavigationLink(destination: AstronautPage(member.astronaut)) {
            VStack(spacing: scale(2)) {
                SmallPortrait(
                    astronaut: member.astronaut, size: CGSize(width: width, height: min(width * 72 / 104, scale(104)))
                )
                .overlay(Capsule().strokeBorder(.primary, lineWidth: scale.isSmall ? 0.6 : 1))
                .padding(.bottom, scale(7))
                Text(member.astronaut.name).font(.system(size: scale.text(11.5), weight: .semibold))
                if let role = member.role {
                    Text(role)
                        .font(.system(size: scale.text(10), weight: isInCommand ? .semibold : .regular))
                        .foregroundColor(isInCommand ? .commander : .secondary)
                }
            }
            .multilineTextAlignment(.center)
        }
    }
}
