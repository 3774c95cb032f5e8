import Foundation

/// Space that grows along its stack.
public struct Spacer: View {
    private let minLength: CGFloat?

    /// Makes a spacer that is at least `minLength` long, or 8 points.
    public init(minLength: CGFloat? = nil) { self.minLength = minLength }

    public var body: some View {
        Primitive.node { context in
            let minimum = context.finite(minLength, "minLength") ?? SpacingEdges.standardGap
            let axis = context.stackAxis
            let node = LeafNode(
                size: { proposal in
                    CGSize(
                        width: axis == .vertical ? 0 : max(minimum, proposal.width ?? 0),
                        height: axis == .horizontal ? 0 : max(minimum, proposal.height ?? 0))
                }, draw: { _, _ in })
            node.priority = -.infinity
            node.edges.isSpacer = true
            return node.omittedAtPageBreak()
        }
    }
}
