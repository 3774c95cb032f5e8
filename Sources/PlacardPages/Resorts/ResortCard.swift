import Foundation
import PlacardLayout

/// A resort's photo, name, details, description and facilities on one card.
///
/// When the text is long the photo crops down to 3:1, then the text shrinks to 7 points, and only then is it cut.
public struct ResortCard: View {
    @Environment(\.contentSize) private var page: CGSize
    private let resort: Resort
    private let credit: String?
    /// A running footer below the card brings its own space.
    package var standsOnFooter: Bool = false

    /// Shows a resort, with a credit line at the foot of the card if one is given.
    public init(_ resort: Resort, credit: String? = nil) {
        self.resort = resort
        self.credit = credit
    }

    public var body: some View {
        let scale = PageScale(of: page, reference: PageScale.card)
        PhotoAndText(isSideBySide: scale.isWide) {
            ResortPhoto(resort: resort)
            VStack(alignment: .leading, spacing: 0) {
                ResortTitle(resort: resort).padding(.horizontal, scale(24)).padding(.vertical, scale(14))
                ResortDetailRow(resort)
                ResortStory(resort: resort).padding(.horizontal, scale(24)).padding(.top, scale(16)).layoutPriority(1)
                Spacer(minLength: scale(standsOnFooter ? 0 : credit == nil ? 20 : 4))
                if let credit {
                    Text(credit).font(.system(size: max(5.5, scale(7)))).foregroundColor(.secondary)
                        .fixedSize(horizontal: false, vertical: true)
                        .padding(.horizontal, scale(24)).padding(.bottom, scale(12))
                }
            }
        }
        .environment(\.pageScale, scale)
        .followingLocale()
        .navigationTitle(resort.title)
    }
}

private struct ResortPhoto: View {
    @Environment(\.words) private var words: Words
    @Environment(\.pageScale) private var scale: PageScale
    let resort: Resort

    var body: some View {
        Image(resort.image ?? resort.id).resizable().scaledToFill().accessibilityLabel(
            "\(words.photoOf) \(resort.name)"
        )
        .frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
        .clipped()
        .overlay(alignment: .bottomTrailing) {
            if let credit = resort.imageCredit {
                Text("\(words.photo) \(credit)")
                    .font(.system(size: max(5.5, scale(7))))
                    .foregroundColor(.white)
                    .padding(.horizontal, scale(7)).padding(.vertical, scale(2.5))
                    .background(Color.black.opacity(0.58), in: .rect(cornerRadius: scale(7)))
                    .padding(.horizontal, scale(17)).padding(.bottom, scale(9))
            }
        }
    }
}

private struct ResortTitle: View {
    @Environment(\.layoutDirection) private var direction: LayoutDirection
    @Environment(\.locale) private var locale: Locale
    @Environment(\.pageScale) private var scale: PageScale
    let resort: Resort

    /// A name in Latin letters keeps its own on a page that runs from the right.
    private var comma: String { direction == .rightToLeft && !resort.name.startsFromRight ? ", " : locale.comma }

    var body: some View {
        ViewThatFits(in: .horizontal) {
            ForEach([22, 20, 18] as [CGFloat], id: \.self) { size in
                Deferred {
                    (Text(resort.name).bold()
                        + Text(resort.country.map { comma + $0 } ?? "").foregroundColor(.secondary))
                        .font(scale.font(size))
                        .tracking(scale(-0.2))
                }
            }
        }
        .lineLimit(3)
        .minimumScaleFactor(0.6)
        .fixedSize(horizontal: false, vertical: true)
        .startingLike(resort.name, in: direction)
        .accessibilityHeading(.h1)
    }
}

private struct ResortStory: View {
    @Environment(\.words) private var words: Words
    @Environment(\.pageScale) private var scale: PageScale
    let resort: Resort

    private static let smallestType: CGFloat = 7

    /// From the page's own size down to the smallest, in steps too fine to see as steps.
    private var typeSizes: [CGFloat] {
        Array(sequence(first: scale(10)) { $0 * 0.96 }.prefix { $0 > Self.smallestType }) + [Self.smallestType]
    }

    var body: some View {
        ViewThatFits(in: .vertical) {
            ForEach(typeSizes, id: \.self) { size in
                Deferred {
                    VStack(alignment: .leading, spacing: size * 1.2) {
                        if let description = resort.description { Prose(text: description, size: size) }
                        if !resort.facilities.isEmpty { facilities(size: size).layoutPriority(1) }
                    }
                }
            }
        }
    }

    private func facilities(size: CGFloat) -> some View {
        VStack(alignment: .leading, spacing: size * 0.3) {
            Text(words.facilities).font(.system(size: size * 1.14, weight: .semibold)).accessibilityHeading(.h2)
            Text(resort.facilities, format: .list(type: .and)).font(.system(size: size)).lineSpacing(size * 0.26)
        }
    }
}
