import Foundation

extension View {
    /// Puts this view in a frame of a fixed width, height or both.
    public func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center) -> some View {
        wrappingEach(boundsHeight: height != nil) { node, context in
            FixedFrameNode(
                node, width: context.length(width, "width"), height: context.length(height, "height"),
                alignment: context.directed(alignment))
        }
    }

    /// Puts this view in a frame whose size follows the offer, within bounds.
    public func frame(
        minWidth: CGFloat? = nil, idealWidth: CGFloat? = nil, maxWidth: CGFloat? = nil,
        minHeight: CGFloat? = nil, idealHeight: CGFloat? = nil, maxHeight: CGFloat? = nil,
        alignment: Alignment = .center
    ) -> some View {
        wrappingEach(boundsHeight: maxHeight?.isFinite == true) { node, context in
            func range(_ minimum: CGFloat?, _ ideal: CGFloat?, _ maximum: CGFloat?) -> FlexibleFrameNode.Bounds {
                FlexibleFrameNode.Bounds(
                    minimum: context.length(minimum, "minimum"), ideal: context.length(ideal, "ideal length"),
                    maximum: maximum == .infinity ? maximum : context.length(maximum, "maximum"))
            }
            return FlexibleFrameNode(
                node, width: range(minWidth, idealWidth, maxWidth), height: range(minHeight, idealHeight, maxHeight),
                alignment: context.directed(alignment))
        }
    }

    /// Puts this view in a frame whose lengths come from the page's, inside its margins.
    public func containerRelativeFrame(
        _ axes: Axis.Set, alignment: Alignment = .center,
        _ length: @escaping (CGFloat, Axis) -> CGFloat = { length, _ in length }
    ) -> some View {
        wrappingEach(boundsHeight: axes.contains(.vertical)) { node, context in
            func side(_ axis: Axis) -> CGFloat? {
                let whole = context.environment.contentSize[axis]
                guard whole.isFinite, axes.contains(axis == .horizontal ? .horizontal : .vertical) else { return nil }
                return context.length(length(whole, axis), "length")
            }
            return FixedFrameNode(
                node, width: side(.horizontal), height: side(.vertical), alignment: context.directed(alignment))
        }
    }

    /// Puts this view in a frame that takes `span` of the page's `count` equal parts.
    public func containerRelativeFrame(
        _ axes: Axis.Set, count: Int, span: Int = 1, spacing: CGFloat, alignment: Alignment = .center
    ) -> some View {
        containerRelativeFrame(axes, alignment: alignment) { length, _ in
            (length + spacing) / CGFloat(max(1, count)) * CGFloat(span) - spacing
        }
    }
}

extension _ResolveContext {
    fileprivate func length(_ value: CGFloat?, _ name: String) -> CGFloat? {
        guard let value = finite(value, "frame's " + name) else { return nil }
        if value < 0 { session.report(Diagnostic(.look, "a frame's \(name) of \(value.brief) acts as 0")) }
        return max(0, value)
    }
}

/// A frame that picks its own size and aligns its child inside.
class FrameNode: WrapperNode {
    private let alignment: Alignment

    init(_ child: Node, alignment: Alignment, setsHeight: Bool) {
        self.alignment = alignment
        super.init(child, keepsPriority: false)
        if setsHeight { edges = SpacingEdges() }
    }

    func size(around child: CGSize, proposal: ProposedViewSize) -> CGSize { child }

    func finalOffer(_ proposal: ProposedViewSize, size: CGSize) -> ProposedViewSize { offer(proposal) }

    final override func measure(_ proposal: ProposedViewSize) -> Dimensions {
        let answer = child.dimensions(for: offer(proposal))
        var result = Dimensions(size: size(around: answer.size, proposal: proposal))
        result.include(answer, at: alignment.offset(of: answer, in: result), isSoleChild: true)
        return result
    }

    final override func place(_ proposal: ProposedViewSize) -> Box {
        let answer = dimensions(for: proposal)
        let size = answer.size
        let offer = finalOffer(proposal, size: size)
        let box = child.place(offer)
        let inner = answer.guides == nil ? Dimensions(size: box.size) : child.dimensions(for: offer)
        let origin = alignment.origin(of: inner, in: Dimensions(size: size))
        guard !offer.limitsHeight || proposal.limitsHeight, box.size.height <= size.height + tolerance else {
            // A spacer of a set height is room that the author asked for, such as a box to sign in.
            let traits = box.unsplitTraits.subtracting(child.edges.isSpacer ? .isDroppedAtBreak : [])
            return LayeredBox(size: size, members: [PlacedBox(box: box, origin: origin)], traits: traits)
        }
        let insets = EdgeInsets(
            top: origin.y, leading: origin.x, bottom: size.height - box.size.height - origin.y,
            trailing: size.width - box.size.width - origin.x)
        return InsetBox(box, insets: insets)
    }
}

final class FixedFrameNode: FrameNode {
    private let width: CGFloat?
    private let height: CGFloat?

    init(_ child: Node, width: CGFloat?, height: CGFloat?, alignment: Alignment) {
        self.width = width
        self.height = height
        super.init(child, alignment: alignment, setsHeight: height != nil)
    }

    override func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
        var offer = ProposedViewSize(width: width ?? proposal.width, height: height ?? proposal.height)
        offer.heightFollowsContent = height == nil && proposal.heightFollowsContent
        return offer
    }

    override func size(around child: CGSize, proposal: ProposedViewSize) -> CGSize {
        CGSize(width: width ?? child.width, height: height ?? child.height)
    }
}

private final class FlexibleFrameNode: FrameNode {
    struct Bounds {
        let minimum: CGFloat?, ideal: CGFloat?, maximum: CGFloat?

        func clamp(_ length: CGFloat) -> CGFloat { max(minimum ?? 0, min(maximum ?? .infinity, length)) }

        func offer(_ proposal: CGFloat?) -> CGFloat? { (proposal ?? ideal).map(clamp) }

        func length(child: CGFloat, proposal: CGFloat?) -> CGFloat {
            guard let proposal else { return clamp(ideal ?? child) }
            switch (minimum, maximum) {
            case (nil, nil): return child
            case (nil, _): return clamp(max(proposal, child))
            case (_, nil): return clamp(min(clamp(proposal), child))
            default: return clamp(proposal)
            }
        }

        func finalOffer(_ proposal: CGFloat?, length: CGFloat) -> CGFloat? {
            if minimum == nil, maximum == nil { return offer(proposal) }
            let isInside = length > minimum ?? -1 && length < maximum ?? .infinity
            return proposal == nil && ideal == nil && isInside ? nil : length
        }
    }

    private let width: Bounds
    private let height: Bounds

    init(_ child: Node, width: Bounds, height: Bounds, alignment: Alignment) {
        self.width = width
        self.height = height
        super.init(child, alignment: alignment, setsHeight: height.minimum != nil || height.ideal != nil)
    }

    override func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
        offering(width: width.offer(proposal.width), height: height.offer(proposal.height), for: proposal)
    }

    override func finalOffer(_ proposal: ProposedViewSize, size: CGSize) -> ProposedViewSize {
        offering(
            width: width.finalOffer(proposal.width, length: size.width),
            height: height.finalOffer(proposal.height, length: size.height), for: proposal)
    }

    /// A height only follows the content until it reaches a bound that the author set.
    private func offering(width: CGFloat?, height: CGFloat?, for proposal: ProposedViewSize) -> ProposedViewSize {
        var offer = ProposedViewSize(width: width, height: height)
        let isAtBound = height == self.height.maximum && height != .infinity || self.height.ideal != nil
        offer.heightFollowsContent = height != nil && !proposal.limitsHeight && !isAtBound
        return offer
    }

    override func size(around child: CGSize, proposal: ProposedViewSize) -> CGSize {
        CGSize(
            width: width.length(child: child.width, proposal: proposal.width),
            height: height.length(child: child.height, proposal: proposal.height))
    }
}
