import Foundation

/// The size that a parent offers a child. An axis that is `nil` asks for the child's ideal length.
public struct ProposedViewSize: Hashable, Sendable {
    /// The width on offer.
    public var width: CGFloat?
    /// The height on offer.
    public var height: CGFloat?
    /// Set when the height only echoes what the content asked for. Shapes stretch to it; text is not cut to it.
    var heightFollowsContent: Bool = false

    /// Offers a width and a height, either of which may be left open.
    public init(width: CGFloat?, height: CGFloat?) {
        self.width = width
        self.height = height
    }

    /// Offers exactly this size.
    public init(_ size: CGSize) { self.init(width: size.width, height: size.height) }

    /// Asks for a view's smallest size.
    public static let zero: ProposedViewSize = ProposedViewSize(width: 0, height: 0)
    /// Asks for a view's ideal size.
    public static let unspecified: ProposedViewSize = ProposedViewSize(width: nil, height: nil)
    /// Asks for a view's largest size.
    public static let infinity: ProposedViewSize = ProposedViewSize(width: .infinity, height: .infinity)

    /// The offer with each open axis taken from `size`.
    public func replacingUnspecifiedDimensions(by size: CGSize = CGSize(width: 10, height: 10)) -> CGSize {
        CGSize(width: width ?? size.width, height: height ?? size.height)
    }

    /// Whether the author has bounded the height.
    var limitsHeight: Bool { height != nil && !heightFollowsContent }

    subscript(axis: Axis) -> CGFloat? {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }
}

extension ProposedViewSize {
    /// A square of the smaller side that is given.
    func square(ideal: CGFloat) -> CGSize {
        let side = [width, height].compactMap { $0 }.min() ?? ideal
        return CGSize(width: side, height: side)
    }
}
