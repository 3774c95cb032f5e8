import Foundation
import PlacardComponents
import PlacardLayout

/// An astronaut's portrait, name and description, for a flowing ``Document``.
public struct AstronautPage: View {
    @Environment(\.words) private var words: Words
    @Environment(\.sheetScale) private var scale: PageScale
    @Environment(\.contentSize) private var page: CGSize
    private let astronaut: Astronaut

    private static let lowestResolution: CGFloat = 110

    /// Shows an astronaut.
    public init(_ astronaut: Astronaut) { self.astronaut = astronaut }

    public var body: some View {
        IfPictured(name: astronaut.portrait) { hasPortrait in
            if !hasPortrait { plain } else if scale.isWide { wide } else { upright }
        }
        .environment(\.pageScale, scale)
        .followingLocale()
        .navigationTitle(astronaut.name)

    }

    /// The portrait and the name are centred, as a mission's badge and name are. The text gives way to save a page,
    /// and then the portrait. If that does not help, both have their full size.
    private var upright: some View {
        let steps: [(portrait: CGFloat, text: CGFloat)] = [
            (1, 13.5), (1, 12), (1, 11), (1, 10), (0.85, 10), (0.7, 10), (0.55, 10), (1, 12),
        ]
        return FirstThatFits(steps) { share, text in
            VStack(spacing: 0) {
                Fitted(
                    bounds: CGSize(width: min(page.width, scale(600)), height: share * min(page.height / 2, scale(375)))
                ) {
                    sharpPortrait.scaledToFit().cornerRadius(scale(12))
                        .accessibilityLabel("\(words.portraitOf) \(astronaut.name)")
                }
                name.multilineTextAlignment(.center).padding(.top, scale(scale.isSmall ? 16 : 26))
                story(size: text)
            }
            .frame(maxWidth: .infinity)
        }
    }

    /// The portrait is cropped to the page's height, or as near as its pixels allow, and the text is centred beside it.
    private var wide: some View {
        let steps: [(portrait: CGFloat, text: CGFloat)] = [
            (0.44, 13.5), (0.44, 12), (0.44, 11), (0.38, 11), (0.38, 10), (0.3, 10),
        ]
        return FirstThatFits(steps + [nil]) { step in
            HStack(alignment: step == nil ? .top : .center, spacing: scale(scale.isSmall ? 24 : 34)) {
                Fitted(bounds: CGSize(width: page.width * (step?.portrait ?? 0.38), height: page.height)) {
                    sharpPortrait.hidden().overlay(astronaut.photo(words)).cornerRadius(scale(12))
                }
                VStack(alignment: .leading, spacing: 0) {
                    name
                    story(size: step?.text ?? 12)
                }
                .frame(maxWidth: .infinity, alignment: .leading).fixedSize(horizontal: false, vertical: true)
            }
            .frame(minHeight: page.height)
        }
    }

    private var plain: some View {
        FirstThatFits([13.5, 12, 11, 10, 12] as [CGFloat]) { size in
            VStack(alignment: .leading, spacing: 0) {
                name
                story(size: size)
            }
            .frame(maxWidth: .infinity, alignment: .leading)
        }
    }

    private var sharpPortrait: Image { Image(astronaut.portrait).resizable().minimumResolution(Self.lowestResolution) }

    private var name: some View {
        Text(astronaut.name).font(scale.font(scale.isSmall ? 25 : 30, .bold)).tracking(scale(-0.4))
            .accented().accessibilityHeading(.h1)
    }

    @ViewBuilder private func story(size: CGFloat) -> some View {
        if let description = astronaut.description {
            SectionRule()
            Prose(text: description, size: scale.text(size))
        }
    }
}
