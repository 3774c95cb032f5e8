import Foundation

/// Where views line up from left to right.
public struct HorizontalAlignment: Hashable, Sendable {
    let fraction: CGFloat

    /// At their left edges.
    public static let leading: HorizontalAlignment = HorizontalAlignment(fraction: 0)
    /// At their middles.
    public static let center: HorizontalAlignment = HorizontalAlignment(fraction: 0.5)
    /// At their right edges.
    public static let trailing: HorizontalAlignment = HorizontalAlignment(fraction: 1)
}

/// Where views line up from top to bottom.
public struct VerticalAlignment: Hashable, Sendable {
    enum Baseline { case first, last }

    /// Inside a fixed frame a baseline has no partner, and this stands in for it.
    let fraction: CGFloat
    var baseline: Baseline?

    /// At their upper edges.
    public static let top: VerticalAlignment = VerticalAlignment(fraction: 0)
    /// At their middles.
    public static let center: VerticalAlignment = VerticalAlignment(fraction: 0.5)
    /// At their lower edges.
    public static let bottom: VerticalAlignment = VerticalAlignment(fraction: 1)
    /// At the baseline of their first line of text, or the lower edge of a view that has none.
    public static let firstTextBaseline: VerticalAlignment = VerticalAlignment(fraction: 0, baseline: .first)
    /// At the baseline of their last line of text, or the lower edge of a view that has none.
    public static let lastTextBaseline: VerticalAlignment = VerticalAlignment(fraction: 1, baseline: .last)

    func guide(in dimensions: Dimensions) -> CGFloat {
        switch baseline {
        case .first: dimensions.firstBaseline ?? dimensions.size.height
        case .last: dimensions.lastBaseline ?? dimensions.size.height
        case nil: dimensions.size.height * fraction
        }
    }

    /// The height of views aligned with one another, and how far down their shared guide lies.
    func span(of members: [Dimensions]) -> (height: CGFloat, guide: CGFloat) {
        let tallest = members.reduce(0) { max($0, $1.size.height) }
        guard baseline != nil, tallest.isFinite else { return (tallest, tallest * fraction) }
        let above = members.reduce(0) { max($0, guide(in: $1)) }
        return (above + members.reduce(0) { max($0, $1.size.height - guide(in: $1)) }, above)
    }
}

/// Where a view lies in a larger space, on both axes.
public struct Alignment: Hashable, Sendable {
    /// The place from left to right.
    public var horizontal: HorizontalAlignment
    /// The place from top to bottom.
    public var vertical: VerticalAlignment

    /// Combines a place on each axis.
    public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
        self.horizontal = horizontal
        self.vertical = vertical
    }

    /// The upper left corner.
    public static let topLeading: Alignment = Alignment(horizontal: .leading, vertical: .top)
    /// The middle of the upper edge.
    public static let top: Alignment = Alignment(horizontal: .center, vertical: .top)
    /// The upper right corner.
    public static let topTrailing: Alignment = Alignment(horizontal: .trailing, vertical: .top)
    /// The middle of the left edge.
    public static let leading: Alignment = Alignment(horizontal: .leading, vertical: .center)
    /// The middle.
    public static let center: Alignment = Alignment(horizontal: .center, vertical: .center)
    /// The middle of the right edge.
    public static let trailing: Alignment = Alignment(horizontal: .trailing, vertical: .center)
    /// The lower left corner.
    public static let bottomLeading: Alignment = Alignment(horizontal: .leading, vertical: .bottom)
    /// The middle of the lower edge.
    public static let bottom: Alignment = Alignment(horizontal: .center, vertical: .bottom)
    /// The lower right corner.
    public static let bottomTrailing: Alignment = Alignment(horizontal: .trailing, vertical: .bottom)

    func origin(of size: CGSize, in space: CGSize) -> CGPoint {
        CGPoint(
            x: (space.width - size.width) * horizontal.fraction, y: (space.height - size.height) * vertical.fraction)
    }
}
