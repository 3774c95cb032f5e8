import Foundation

/// Views from top to bottom. In a flowing document it breaks over pages.
public struct VStack<Content: View>: View {
    private let alignment: HorizontalAlignment
    private let spacing: CGFloat?
    private let content: Content

    /// Stacks `content`. With no `spacing`, each pair of views gets the gap that suits it.
    public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content)
    {
        self.alignment = alignment
        self.spacing = spacing
        self.content = content()
    }

    public var body: some View {
        Primitive.node { context in
            StackNode(
                .vertical, content.nodes(in: context.inside(.vertical)),
                alignment: Alignment(horizontal: alignment, vertical: .top), spacing: context.finite(spacing, "spacing")
            )
        }
    }
}

/// Views from left to right.
public struct HStack<Content: View>: View {
    private let alignment: VerticalAlignment
    private let spacing: CGFloat?
    private let content: Content

    /// Lines up `content`. With no `spacing`, the gap is 8 points.
    public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
        self.alignment = alignment
        self.spacing = spacing
        self.content = content()
    }

    public var body: some View {
        Primitive.node { context in
            let children = content.nodes(in: context.inside(.horizontal))
            let spacing = context.finite(spacing, "spacing")
            if context.wrapsRows { return WrappingNode(children, alignment: alignment, spacing: spacing) }
            return StackNode(
                .horizontal, children, alignment: Alignment(horizontal: .leading, vertical: alignment), spacing: spacing
            )
        }
    }
}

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

/// A thin line across its stack. It is left out at a page break.
public struct Divider: View {
    /// Makes a divider.
    public init() {}

    public var body: some View {
        Primitive.node { context in
            let style = Color.separator.resolve(in: context.environment)
            let axis = context.stackAxis ?? .vertical
            return LeafNode(
                size: { proposal in
                    var size = proposal.replacingUnspecifiedDimensions()
                    size[axis] = 1
                    return size
                }, draw: { frame, canvas in canvas.add(.fill(frame, with: style)) }
            ).omittedAtPageBreak()
        }
    }
}
