import Foundation

/// Offers its child one width, whatever it is offered itself.
final class OfferedWidthNode: WrapperNode {
    private let width: CGFloat?

    init(_ child: Node, width: CGFloat?) {
        self.width = width
        super.init(child, keepsPriority: false)
    }

    override func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
        var offer = proposal
        offer.width = width
        return offer
    }
}
