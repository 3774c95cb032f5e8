import Foundation

/// An outline that adapts to its frame. As a view it is filled with the foreground style.
public protocol Shape: View {
    /// The outline within `rect`.
    func path(in rect: CGRect) -> Path

    /// The size that the shape takes. By default that is the offer, and 10 points on an open axis.
    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize
}

/// A shape that can be drawn smaller on all sides, and so can have a border inside its edge.
public protocol InsettableShape: Shape {
    /// The type of the smaller shape.
    associatedtype InsetShape: InsettableShape

    /// The shape, `amount` points further in on all sides.
    func inset(by amount: CGFloat) -> InsetShape
}

extension Shape {
    public var body: some View { fill(.primary) }

    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

    /// Fills the shape.
    public func fill(_ content: some ShapeStyle = HierarchicalShapeStyle.primary, style: FillStyle = FillStyle())
        -> some View
    {
        painted(with: content) { .fill($0, $1, box: $2, isEvenOdd: style.isEOFilled) }
    }

    /// Draws a line along the shape's edge, half of it outside.
    public func stroke(_ content: some ShapeStyle = HierarchicalShapeStyle.primary, style: StrokeStyle) -> some View {
        painted(with: content) {
            style.lineWidth > 0 && style.lineWidth.isFinite ? .stroke($0, $1, box: $2, style.drawable) : nil
        }
    }

    /// Draws a line along the shape's edge, half of it outside.
    public func stroke(_ content: some ShapeStyle = HierarchicalShapeStyle.primary, lineWidth: CGFloat = 1) -> some View
    {
        stroke(content, style: StrokeStyle(lineWidth: lineWidth))
    }

    /// A shape draws in its own coordinates, so its path is moved to its frame.
    func path(at frame: CGRect) -> Path {
        path(in: CGRect(origin: .zero, size: frame.size)).offsetBy(dx: frame.minX, dy: frame.minY)
    }

    private func painted(
        with style: some ShapeStyle, item: @escaping (Path, ResolvedStyle, CGRect) -> DisplayItem?
    ) -> Primitive {
        .node { context in
            let paint = style._paint(in: context.environment)
            let shape = context.environment.installed(in: self)
            return LeafNode(size: shape.sizeThatFits) { frame, canvas in
                item(shape.path(at: frame), paint, frame).map(canvas.add)
            }
        }
    }
}

extension InsettableShape {
    /// Draws a line just inside the shape's edge.
    public func strokeBorder(_ content: some ShapeStyle = HierarchicalShapeStyle.primary, style: StrokeStyle)
        -> some View
    {
        inset(by: style.lineWidth / 2).stroke(content, style: style)
    }

    /// Draws a line just inside the shape's edge.
    public func strokeBorder(_ content: some ShapeStyle = HierarchicalShapeStyle.primary, lineWidth: CGFloat = 1)
        -> some View
    {
        strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth))
    }
}
