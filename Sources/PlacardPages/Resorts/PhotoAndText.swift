import Foundation
import PlacardLayout

/// A photo above its text, or beside it. The photo gives up space before the text is asked to.
struct PhotoAndText: Layout {
    let isSideBySide: Bool

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let width = proposal.width ?? PageScale.card.width
        return CGSize(width: width, height: proposal.height ?? width / 2 + textHeight(subviews, width: width))
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        let parts: (slice: CGRect, remainder: CGRect)
        if isSideBySide {
            let roomy = [0.46, 0.42].first { textHeight(subviews, width: bounds.width * (1 - $0)) <= bounds.height }
            parts = bounds.divided(atDistance: bounds.width * (roomy ?? 0.38), from: .minXEdge)
        } else {
            let spare = bounds.height - textHeight(subviews, width: bounds.width)
            parts = bounds.divided(atDistance: min(bounds.width / 2, max(bounds.width / 3, spare)), from: .minYEdge)
        }
        for (subview, frame) in zip(subviews, [parts.slice, parts.remainder]) {
            subview.place(at: frame.origin, proposal: ProposedViewSize(frame.size))
        }
    }

    private func textHeight(_ subviews: Subviews, width: CGFloat) -> CGFloat {
        subviews.last?.sizeThatFits(ProposedViewSize(width: width, height: nil)).height ?? 0
    }
}
