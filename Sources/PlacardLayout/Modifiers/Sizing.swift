import Foundation

/// How a view with a fixed shape meets a space of another shape.
public enum ContentMode: Sendable {
    /// As large as fits inside.
    case fit
    /// As small as covers it. The rest overflows unless clipped.
    case fill
}

extension View {
    /// Offers this view a space of a given width over height, or of its own ideal shape.
    public func aspectRatio(_ aspectRatio: CGFloat? = nil, contentMode: ContentMode) -> some View {
        wrappingEach { node, _ in AspectRatioNode(node, ratio: aspectRatio, mode: contentMode) }
    }

    /// Offers this view a space of the shape of `size`.
    public func aspectRatio(_ size: CGSize, contentMode: ContentMode) -> some View {
        aspectRatio(size.width / size.height, contentMode: contentMode)
    }

    /// Scales this view to fit its space, keeping its shape.
    public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }

    /// Scales this view to cover its space, keeping its shape.
    public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }

    /// Gives this view its ideal length on the chosen axes, whatever is on offer.
    public func fixedSize(horizontal: Bool = true, vertical: Bool = true) -> some View {
        wrappingEach { node, _ in
            IdealSizeNode(node, axes: [horizontal ? .horizontal : [], vertical ? .vertical : []])
        }
    }

    /// Gives this view its ideal height where that fits, so that a stack inside does not share out what is enough for all.
    package func idealHeightIfItFits() -> some View {
        wrappingEach { node, _ in FittingHeightNode(node, keepsPriority: true) }
    }

    /// Lets this view take its space in a stack before those of a lower priority. The default is 0.
    public func layoutPriority(_ value: Double) -> some View {
        wrappingEach { node, _ in
            node.priority = value.isNaN ? 0 : value
            return node
        }
    }
}

final class IdealSizeNode: WrapperNode {
    private let axes: Axis.Set

    init(_ child: Node, axes: Axis.Set) {
        self.axes = axes
        super.init(child, keepsPriority: false)
    }

    override func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
        let width = axes.contains(.horizontal) ? nil : proposal.width
        guard !axes.contains(.vertical) else { return ProposedViewSize(width: width, height: nil) }
        var offer = proposal
        offer.width = width
        return offer
    }
}

private final class FittingHeightNode: WrapperNode {
    override func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
        let open = ProposedViewSize(width: proposal.width, height: nil)
        return proposal.height.map { child.size(for: open).height <= $0 + tolerance } == true ? open : proposal
    }
}

private final class AspectRatioNode: WrapperNode {
    private let ratio: CGFloat?
    private let mode: ContentMode

    init(_ child: Node, ratio: CGFloat?, mode: ContentMode) {
        self.ratio = ratio
        self.mode = mode
        super.init(child, keepsPriority: false)
    }

    private var idealRatio: CGFloat {
        let ideal = child.size(for: .unspecified)
        return ideal.width / ideal.height
    }

    override func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
        let ratio = ratio ?? idealRatio
        let widths = [proposal.width, proposal.height.map { $0 * ratio }].compactMap { $0 }
        guard ratio > 0, ratio.isFinite, let width = mode == .fit ? widths.min() : widths.max() else { return proposal }
        return ProposedViewSize(width: width, height: width / ratio)
    }
}
