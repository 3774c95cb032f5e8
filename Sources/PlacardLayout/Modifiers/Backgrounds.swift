import Foundation

extension View {
    /// Puts views behind this one, offering them its size.
    public func background(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
        layering(content(), alignment: alignment, isInFront: false)
    }

    /// Puts a view behind this one, offering it this one's size.
    @_disfavoredOverload
    public func background(_ background: some View, alignment: Alignment = .center) -> some View {
        layering(background, alignment: alignment, isInFront: false)
    }

    /// Fills the space behind this view. Behind a scroll view at the root, it fills each page.
    public func background(_ style: some ShapeStyle) -> some View {
        wrappingEach { node, context in
            let style = style._paint(in: context.environment)
            if node.fillsScreen, context.isRoot, context.isBody, context.pass.findings.ground == nil {
                context.pass.findings.ground = style
                return node
            }
            return node.decorated { piece in
                piece.canvas.add(.fill(piece.frame, with: style))
                piece.draw()
            }
        }
    }

    /// Fills a shape behind this view.
    public func background(_ style: some ShapeStyle, in shape: some Shape) -> some View {
        layering(shape.fill(style), alignment: .center, isInFront: false)
    }

    /// Fills the space behind this view. Paper has no safe area.
    public func background(_ style: some ShapeStyle, ignoresSafeAreaEdges: Edge.Set) -> some View { background(style) }

    /// Fills a shape behind this view with the background style.
    public func background(in shape: some Shape = Rectangle()) -> some View { background(.background, in: shape) }

    /// Fills a shape in front of this view.
    public func overlay(_ style: some ShapeStyle, in shape: some Shape, fillStyle: FillStyle = FillStyle()) -> some View
    {
        layering(shape.fill(style, style: fillStyle), alignment: .center, isInFront: true)
    }

    /// Puts views in front of this one, offering them its size.
    public func overlay(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
        layering(content(), alignment: alignment, isInFront: true)
    }

    /// Puts a view in front of this one, offering it this one's size.
    @_disfavoredOverload
    public func overlay(_ overlay: some View, alignment: Alignment = .center) -> some View {
        layering(overlay, alignment: alignment, isInFront: true)
    }

    /// Paints over this view, which is how a ``Divider`` gets another colour.
    public func overlay(_ style: some ShapeStyle) -> some View {
        layering(Rectangle().fill(style), alignment: .center, isInFront: true)
    }

    /// Draws a line just inside this view's edge.
    public func border(_ content: some ShapeStyle, width: CGFloat = 1) -> some View {
        overlay(Rectangle().strokeBorder(content, lineWidth: width))
    }

    private func layering(_ layer: some View, alignment: Alignment, isInFront: Bool) -> Primitive {
        wrappingEach { node, context in
            let contentCount = {
                context.pass.findings.textCount + (isInFront ? context.pass.findings.pictureCount : 0)
            }
            let before = contentCount()
            let layer = ZStackNode.layers(
                of: layer.nodes(in: context.inside(nil)), alignment: context.directed(.center))
            return LayeringNode(
                node, layer: layer, alignment: context.directed(alignment), isInFront: isInFront,
                isDecoration: contentCount() == before)
        }
    }
}

private final class LayeringNode: WrapperNode {
    private let layer: Node
    private let alignment: Alignment
    private let isInFront: Bool
    /// Decoration is redrawn on each piece of a split view; content must appear once.
    private let isDecoration: Bool

    init(_ child: Node, layer: Node, alignment: Alignment, isInFront: Bool, isDecoration: Bool) {
        self.layer = layer
        self.alignment = alignment
        self.isInFront = isInFront
        self.isDecoration = isDecoration
        super.init(child, keepsPriority: true)
    }

    override func place(_ proposal: ProposedViewSize) -> Box {
        let guides = child.dimensions(for: proposal).guides
        return LayerBox(child.place(proposal), kind: isInFront ? .overlay : .background) {
            [layer, alignment, isDecoration] size, isFirst in
            guard isDecoration || isFirst else { return nil }
            let offer = ProposedViewSize(size)
            let offset = alignment.origin(of: layer.dimensions(for: offer), in: Dimensions(size: size, guides: guides))
            return PlacedBox(box: layer.place(offer), origin: offset)
        }
    }
}
