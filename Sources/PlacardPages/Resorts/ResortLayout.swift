import Foundation
import PlacardComponents
import PlacardLayout

/// Shares a card among its five subviews: the photo, the heading, the story, a hidden copy of the story at its usual
/// size, and the foot. The photo takes the largest of a few sizes that leaves room for that copy.
struct ResortLayout: Layout {
    enum Arrangement {
        case upright
        /// For paper on its side: the photo beside the heading, and the story across both.
        case banner
        /// For a strip.
        case sideBySide
    }

    let arrangement: Arrangement
    let textSize: CGFloat
    private let card: CGSize
    private let photoRatio: CGFloat?
    private let hasStory: Bool
    /// If not, a band of colour takes its place.
    private let hasPhoto: Bool
    /// The height that the band needs for what stands on it.
    private let leastBand: CGFloat

    private static let bannerShare: CGFloat = 0.46
    /// The most of the card that a photo of a fixed shape may take.
    private static let largestShare: CGFloat = 0.6

    init(
        card: CGSize, scale: PageScale, textSize: CGFloat, photoRatio: CGFloat?, hasStory: Bool, hasPhoto: Bool,
        leastBand: CGFloat
    ) {
        self.leastBand = leastBand
        self.hasPhoto = hasPhoto
        arrangement = !scale.isWide || !hasPhoto ? .upright : card.width < 1.7 * card.height ? .banner : .sideBySide
        self.card = card
        self.textSize = textSize
        self.photoRatio = hasPhoto ? photoRatio : nil
        self.hasStory = hasStory
    }

    var warnings: [Diagnostic] {
        guard let photoRatio, fixedLength(for: photoRatio, in: card) > largestLength(in: card) else { return [] }
        return [
            Diagnostic(
                .look, "a photoRatio of \(photoRatio.brief) leaves no room for the text, so the photo is smaller")
        ]
    }

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let width = proposal.width ?? PageScale.card.width
        let total =
            proposal.height
            ?? [1, 2, 4].reduce(openPhotoHeight(at: width)) { $0 + height(of: subviews[$1], at: width) }
        return CGSize(width: width, height: total)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        let photos = proposal.height == nil ? [openPhotoHeight(at: bounds.width)] : photoLengths(in: bounds.size)
        // Type that is a little smaller is better than the smallest photo.
        let give = min(1.15, max(1, 0.9 * pow(textSize / PageScale.smallestText, 2)))
        var chosen: [CGRect] = []
        for (index, length) in photos.enumerated() {
            chosen = frames(in: bounds, photo: length, subviews)
            let need = hasStory && photos.count > 1 ? height(of: subviews[3], at: chosen[3].width) : 1
            if need <= chosen[3].height * (index == 0 ? 1 : give) { break }
        }
        for (subview, frame) in zip(subviews, chosen) {
            subview.place(at: frame.origin, proposal: ProposedViewSize(frame.size))
        }
    }

    /// On a card that is as tall as its content.
    private func openPhotoHeight(at width: CGFloat) -> CGFloat {
        hasPhoto ? width / (photoRatio ?? 2) : max(leastBand, width / 16)
    }

    /// From the largest: its width where it stands beside the text, and otherwise its height.
    private func photoLengths(in card: CGSize) -> [CGFloat] {
        guard hasPhoto else { return [openPhotoHeight(at: min(card.width, card.height))] }
        if let photoRatio { return [min(fixedLength(for: photoRatio, in: card), largestLength(in: card))] }
        let usual =
            switch arrangement {
            case .upright: [1.5, 2, 3].map { card.width / $0 }
            case .banner: [0.54, 0.43, 0.33].map { card.height * $0 }
            case .sideBySide: [0.46, 0.42, 0.38].map { card.width * $0 }
            }
        return hasStory || arrangement == .sideBySide
            ? usual : [card.height * (arrangement == .banner ? 0.74 : 0.64)] + usual
    }

    private func fixedLength(for ratio: CGFloat, in card: CGSize) -> CGFloat {
        switch arrangement {
        case .upright: card.width / ratio
        case .banner: card.width * Self.bannerShare / ratio
        case .sideBySide: card.height * ratio
        }
    }

    private func largestLength(in card: CGSize) -> CGFloat {
        Self.largestShare * (arrangement == .sideBySide ? card.width : card.height)
    }

    private func frames(in card: CGRect, photo length: CGFloat, _ subviews: Subviews) -> [CGRect] {
        var (photo, rest) = card.divided(atDistance: length, from: arrangement == .sideBySide ? .minXEdge : .minYEdge)
        let heading: CGRect
        if arrangement == .banner {
            let least = height(of: subviews[1], at: card.width * (1 - Self.bannerShare))
            (photo, rest) = card.divided(atDistance: max(length, least), from: .minYEdge)
            (photo, heading) = photo.divided(atDistance: card.width * Self.bannerShare, from: .minXEdge)
        } else {
            (heading, rest) = rest.divided(atDistance: height(of: subviews[1], at: rest.width), from: .minYEdge)
        }
        // A foot that is too tall lies beyond the card, which is an error.
        let footHeight = height(of: subviews[4], at: rest.width)
        let (story, foot) = rest.divided(atDistance: max(0, rest.height - footHeight), from: .minYEdge)
        return [
            photo, heading, story, story,
            CGRect(origin: foot.origin, size: CGSize(width: rest.width, height: footHeight)),
        ]
    }

    private func height(of subview: Subviews.Element, at width: CGFloat) -> CGFloat {
        subview.sizeThatFits(ProposedViewSize(width: width, height: nil)).height
    }
}
