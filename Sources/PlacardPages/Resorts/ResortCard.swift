import Foundation
import PlacardComponents
import PlacardLayout

/// A resort's photo, name, details, description and facilities on one card.
///
/// The photo is 3:2, 2:1 or 3:1, as the description leaves room. The text then takes the largest size that fits, down to
/// 7 points. One that does not fit even so is an error.
public struct ResortCard: View {
    @Environment(\.contentSize) private var page: CGSize
    @Environment(\.brand) private var brand: Brand
    @Environment(\.words) private var words: Words
    private let resort: Resort
    private let credit: String?
    private var photoRatio: CGFloat?
    /// A running footer below the card brings its own space.
    package var standsOnFooter: Bool = false

    private static let textSize: CGFloat = 10
    private static let inset: CGFloat = 24

    /// Shows a resort, with a credit line at the foot of the card if one is given.
    public init(_ resort: Resort, credit: String? = nil) {
        self.resort = resort
        self.credit = credit
    }

    /// Fixes the photo's width over its height, so that the cards of a set are alike. `nil` lets the description choose.
    public func photoRatio(_ ratio: CGFloat?) -> ResortCard {
        var card = self
        card.photoRatio = ratio.flatMap { $0 > 0 && $0.isFinite ? $0 : nil }
        return card
    }

    /// How far its text stands from the sides, for a footer to match.
    package static func inset(on page: PageSize) -> CGFloat {
        PageScale(of: CGSize(width: page.width, height: page.height ?? .infinity), reference: PageScale.card)(inset)
    }

    public var body: some View { IfPictured(name: resort.photoName, content: card) }

    private func card(hasPhoto: Bool) -> some View {
        let scale = PageScale(of: page, reference: PageScale.card)
        let layout = ResortLayout(
            card: page, scale: scale, textSize: scale.text(Self.textSize), photoRatio: photoRatio,
            hasStory: resort.description != nil, hasPhoto: hasPhoto, leastBand: brand.logo == nil ? 0 : scale(56))
        return layout {
            if hasPhoto {
                resort.photo(words).overlay(alignment: .bottomTrailing) {
                    PhotoCredit(name: resort.imageCredit).padding(.horizontal, scale(17)).padding(.bottom, scale(9))
                }
                .overlay(alignment: .topTrailing) { LogoPlate().padding(scale(17)) }
            } else {
                Rectangle().fill(.nightSky).overlay(alignment: .trailing) {
                    LogoPlate().padding(.horizontal, scale(17))
                }
            }
            VStack(alignment: .leading, spacing: 0) {
                ResortTitle(resort: resort).padding(.horizontal, scale(Self.inset)).padding(.vertical, scale(14))
                    .frame(maxHeight: .infinity)
                ResortDetailRow(resort)
            }
            story(sizes: typeSizes(scale), in: layout.arrangement, scale)
            if photoRatio == nil {
                story(sizes: [layout.textSize], in: layout.arrangement, scale).hidden()
            } else {
                Spacer()
            }
            foot(scale)
        }
        .environment(\.pageScale, scale)
        .followingLocale()
        .navigationTitle(resort.title)
        .reporting(layout.warnings)
    }

    private var storyDirection: LayoutDirection {
        resort.description?.startsFromRight == true ? .rightToLeft : .leftToRight
    }

    /// Two sizes for a short text, then the usual one and steps that are too fine to see as steps.
    private func typeSizes(_ scale: PageScale) -> [CGFloat] {
        let usual = scale.text(Self.textSize)
        return [usual * 1.2, usual * 1.1] + sequence(first: usual) { $0 * 0.96 }.prefix { $0 > PageScale.smallestText }
            + [PageScale.smallestText]
    }

    private func story(sizes: [CGFloat], in arrangement: ResortLayout.Arrangement, _ scale: PageScale) -> some View {
        // The last resort is one column, which can be cut.
        let choices = sizes.map { (size: $0, hasColumns: arrangement == .banner) }
        let last = arrangement == .banner && sizes.count > 1 ? [(size: PageScale.smallestText, hasColumns: false)] : []
        return FirstThatFits(choices + last) { size, hasColumns in
            let prose = resort.description.map { Prose(text: $0, size: size) }
            if hasColumns {
                Columns(count: 2, spacing: scale(20)) { prose }.environment(\.layoutDirection, storyDirection)
            } else {
                prose
            }
        }
        .padding(.horizontal, scale(Self.inset)).padding(.top, scale(15)).padding(.bottom, scale(10))
    }

    private func foot(_ scale: PageScale) -> some View {
        VStack(alignment: .leading, spacing: scale(8)) {
            if !resort.facilities.isEmpty { FacilityRow(facilities: resort.facilities) }
            credit.map { Text($0).font(scale.note(7)).foregroundColor(.secondary) }
        }
        .frame(maxWidth: .infinity, alignment: .leading)
        .padding(.horizontal, scale(Self.inset))
        .padding(.bottom, scale(standsOnFooter ? 0 : credit == nil ? 18 : 12))
    }
}

private struct ResortTitle: View {
    @Environment(\.layoutDirection) private var direction: LayoutDirection
    @Environment(\.locale) private var locale: Locale
    @Environment(\.pageScale) private var scale: PageScale
    let resort: Resort

    var body: some View {
        ViewThatFits(in: .horizontal) {
            ForEach([22, 20, 18] as [CGFloat], id: \.self) { size in
                Deferred {
                    (Text(resort.name).bold()
                        + Text(resort.countrySuffix(locale, direction)).foregroundColor(.secondary))
                        .font(scale.font(size))
                        .tracking(scale(-0.2))
                }
            }
        }
        .lineLimit(3)
        .minimumScaleFactor(0.6)
        .fixedSize(horizontal: false, vertical: true)
        .startingLike(resort.name, in: direction)
        .accented().accessibilityHeading(.h1)
    }
}
