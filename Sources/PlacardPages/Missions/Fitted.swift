import Foundation
import PlacardLayout

/// Offers its content a fixed space, and is only as large as the content turns out; a frame would keep the rest.
struct Fitted: Layout {
    let bounds: CGSize

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        subviews.first?.sizeThatFits(ProposedViewSize(bounds)) ?? .zero
    }

    func placeSubviews(in frame: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        subviews.first?.place(at: frame.origin, proposal: ProposedViewSize(bounds))
    }
}
