import Foundation

/// Names an alignment of your own. Views at any depth inside a stack can line up by it.
public protocol AlignmentID: SendableMetatype {
    /// Where the guide lies in a view that does not set it.
    static func defaultValue(in context: ViewDimensions) -> CGFloat
}

/// A view's size and guides, from its top and its leading edge.
public struct ViewDimensions {
    let dimensions: Dimensions

    /// The view's width.
    public var width: CGFloat { dimensions.size.width }
    /// The view's height.
    public var height: CGFloat { dimensions.size.height }

    /// Where a guide lies.
    public subscript(guide: HorizontalAlignment) -> CGFloat { dimensions[guide.guide] }
    /// Where a guide lies.
    public subscript(guide: VerticalAlignment) -> CGFloat { dimensions[guide.guide] }
    /// Where a guide lies, if `alignmentGuide` has set it.
    public subscript(explicit guide: HorizontalAlignment) -> CGFloat? { dimensions.guides?[guide.guide] }
    /// Where a guide lies, if `alignmentGuide` has set it.
    public subscript(explicit guide: VerticalAlignment) -> CGFloat? { dimensions.guides?[guide.guide] }
}

extension View {
    /// Says where in this view a guide lies, from its leading edge.
    public func alignmentGuide(_ guide: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
        -> some View
    {
        wrappingEach { node, _ in GuideNode(node, guide: guide.guide, value: computeValue) }
    }

    /// Says where in this view a guide lies, from its top.
    public func alignmentGuide(_ guide: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat)
        -> some View
    {
        wrappingEach { node, _ in GuideNode(node, guide: guide.guide, value: computeValue) }
    }
}

private final class GuideNode: WrapperNode {
    private let guide: Guide
    private let value: (ViewDimensions) -> CGFloat

    init(_ child: Node, guide: Guide, value: @escaping (ViewDimensions) -> CGFloat) {
        self.guide = guide
        self.value = value
        super.init(child, keepsPriority: true)
    }

    override func measure(_ proposal: ProposedViewSize) -> Dimensions {
        var answer = super.measure(proposal)
        let place = value(ViewDimensions(dimensions: answer))
        // A stack's probe may make a view infinite.
        if place.isFinite { answer.set(guide, to: place) }
        return answer
    }
}

extension Node {
    /// Warns if a stack is aligned by a template's guide that none of its views sets.
    func expecting(_ guide: Guide, in context: _ResolveContext) -> Node {
        guard case .custom(let custom) = guide, custom.id == nil, dimensions(for: .unspecified).guides?[guide] == nil,
            size(for: .unspecified) != .zero
        else { return self }
        context.session.report(
            Diagnostic(
                .look,
                "no view in a stack sets its guide \(custom.name); check its spelling in horizontalGuide or verticalGuide"
            ))
        return self
    }
}
