import Foundation
import PlacardLayout

/// An astronaut's portrait, name and description, for a flowing ``Document``.
public struct AstronautPage: View {
    @Environment(\.words) private var words: Words
    @Environment(\.sheetScale) private var scale: PageScale
    @Environment(\.contentSize) private var page: CGSize
    private let astronaut: Astronaut

    private static let lowestResolution: CGFloat = 110
    /// The portrait gives way to save a page. If even the smallest does not, it has its full height.
    private static let portraitShares: [CGFloat] = [1, 0.85, 0.7, 0.55, 1]

    /// Shows an astronaut.
    public init(_ astronaut: Astronaut) { self.astronaut = astronaut }

    public var body: some View {
        Group {
            if scale.isWide {
                HStack(alignment: .top, spacing: scale(30)) {
                    portrait(width: page.width * 0.42, height: page.height)
                    story
                }
            } else {
                ViewThatFits(in: .vertical) {
                    ForEach(Self.portraitShares, id: \.self) { share in
                        VStack(alignment: .leading, spacing: scale(26)) {
                            portrait(
                                width: min(page.width, scale(600)), height: share * min(page.height / 2, scale(375)))
                            story
                        }
                    }
                }
            }
        }
        .environment(\.pageScale, scale)
        .followingLocale()
        .navigationTitle(astronaut.name)
    }

    private func portrait(width: CGFloat, height: CGFloat) -> some View {
        Fitted(bounds: CGSize(width: width, height: height)) {
            Image(astronaut.portrait).resizable().minimumResolution(Self.lowestResolution).scaledToFit().cornerRadius(
                scale(12)
            )
            .accessibilityLabel("\(words.portraitOf) \(astronaut.name)")
        }
    }

    private var story: some View {
        VStack(alignment: .leading, spacing: 0) {
            Text(astronaut.name).font(scale.font(30, .bold)).tracking(scale(-0.4)).accessibilityHeading(.h1)
            if let description = astronaut.description {
                SectionRule()
                Prose(text: description, size: scale(12))
            }
        }
        .frame(maxWidth: .infinity, alignment: .leading)
    }
}
