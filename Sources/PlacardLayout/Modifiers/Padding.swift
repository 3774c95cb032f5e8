import Foundation

extension View {
    /// Adds space on each side.
    public func padding(_ insets: EdgeInsets) -> some View {
        wrappingEach { node, context in
            let isUsable = context.finite(insets.horizontal + insets.vertical, "padding") != nil
            return PaddingNode(node, insets: isUsable ? insets : EdgeInsets(), isMirrored: context.isMirrored)
        }
    }

    /// Adds space on some sides: `length`, or 16 points.
    public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
        let inset: (Edge.Set) -> CGFloat = { edges.contains($0) ? length ?? 16 : 0 }
        return padding(
            EdgeInsets(top: inset(.top), leading: inset(.leading), bottom: inset(.bottom), trailing: inset(.trailing)))
    }

    /// Adds the same space on every side.
    public func padding(_ length: CGFloat) -> some View { padding(EdgeInsets(all: length)) }
}

private final class PaddingNode: WrapperNode {
    private let insets: EdgeInsets
    private let isMirrored: Bool

    init(_ child: Node, insets: EdgeInsets, isMirrored: Bool) {
        self.isMirrored = isMirrored
        self.insets = insets
        super.init(child, keepsPriority: false)
        if insets.top != 0 { edges.top = nil }
        if insets.bottom != 0 { edges.bottom = nil }
        guard edges.isSpacer else { return }
        let sides: [(CGFloat, Edge.Set)] = [
            (insets.top, .top), (insets.leading, .leading), (insets.bottom, .bottom), (insets.trailing, .trailing),
        ]
        for (inset, side) in sides where inset != 0 { edges.padded.insert(side) }
    }

    override func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
        var offer = proposal
        offer.width = proposal.width.map { max(0, $0 - insets.horizontal) }
        offer.height = proposal.height.map { max(0, $0 - insets.vertical) }
        return offer
    }

    override func measure(_ proposal: ProposedViewSize) -> Dimensions {
        let answer = super.measure(proposal)
        var result = Dimensions(
            size: CGSize(
                width: max(0, answer.size.width + insets.horizontal),
                height: max(0, answer.size.height + insets.vertical)))
        result.include(answer, at: CGPoint(x: insets.leading, y: insets.top), isSoleChild: true)
        return result
    }

    override func place(_ proposal: ProposedViewSize) -> Box {
        InsetBox(super.place(proposal), insets: insets.mirrored(isMirrored))
    }
}
