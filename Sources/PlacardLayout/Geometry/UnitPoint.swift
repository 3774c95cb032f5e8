import Foundation

/// A point in a view, from (0, 0) at its upper left corner to (1, 1) at its lower right.
public struct UnitPoint: Hashable, Sendable {
    /// The fraction of the width.
    public var x: CGFloat
    /// The fraction of the height.
    public var y: CGFloat

    /// Makes a point from fractions of the width and the height.
    public init(x: CGFloat, y: CGFloat) {
        self.x = x
        self.y = y
    }

    /// The upper left corner.
    public static let zero: UnitPoint = topLeading
    /// The upper left corner.
    public static let topLeading: UnitPoint = UnitPoint(x: 0, y: 0)
    /// The middle of the upper edge.
    public static let top: UnitPoint = UnitPoint(x: 0.5, y: 0)
    /// The upper right corner.
    public static let topTrailing: UnitPoint = UnitPoint(x: 1, y: 0)
    /// The middle of the left edge.
    public static let leading: UnitPoint = UnitPoint(x: 0, y: 0.5)
    /// The middle.
    public static let center: UnitPoint = UnitPoint(x: 0.5, y: 0.5)
    /// The middle of the right edge.
    public static let trailing: UnitPoint = UnitPoint(x: 1, y: 0.5)
    /// The lower left corner.
    public static let bottomLeading: UnitPoint = UnitPoint(x: 0, y: 1)
    /// The middle of the lower edge.
    public static let bottom: UnitPoint = UnitPoint(x: 0.5, y: 1)
    /// The lower right corner.
    public static let bottomTrailing: UnitPoint = UnitPoint(x: 1, y: 1)

    package func point(in rect: CGRect) -> CGPoint {
        CGPoint(x: rect.minX + rect.width * x, y: rect.minY + rect.height * y)
    }
}
