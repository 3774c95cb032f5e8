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

    /// A shape draws in its own coordinates, so its path is moved to its frame.
    func path(at frame: CGRect) -> Path {
        path(in: CGRect(origin: .zero, size: frame.size)).offsetBy(dx: frame.minX, dy: frame.minY)
    }
}
