import Foundation

/// Where views line up from side to side.
public struct HorizontalAlignment: Hashable, Sendable {
    let guide: Guide

    /// At the edges where they start: their left ones, unless the layout direction is from right to left.
    public static let leading: HorizontalAlignment = HorizontalAlignment(guide: .across(0))
    /// At their middles.
    public static let center: HorizontalAlignment = HorizontalAlignment(guide: .across(0.5))
    /// At the edges where they end.
    public static let trailing: HorizontalAlignment = HorizontalAlignment(guide: .across(1))
}

extension HorizontalAlignment {
    /// At a guide of your own.
    public init(_ id: any AlignmentID.Type) { guide = .custom(Guide.Custom(axis: .horizontal, id: id)) }

    package init(named name: String) { guide = .custom(Guide.Custom(axis: .horizontal, name: name)) }
}

/// Where views line up from top to bottom.
public struct VerticalAlignment: Hashable, Sendable {
    let guide: Guide

    /// At their upper edges.
    public static let top: VerticalAlignment = VerticalAlignment(guide: .down(0))
    /// At their middles.
    public static let center: VerticalAlignment = VerticalAlignment(guide: .down(0.5))
    /// At their lower edges.
    public static let bottom: VerticalAlignment = VerticalAlignment(guide: .down(1))
    /// At the baseline of their first line of text, or the lower edge of a view that has none.
    public static let firstTextBaseline: VerticalAlignment = VerticalAlignment(guide: .firstBaseline)
    /// At the baseline of their last line of text, or the lower edge of a view that has none.
    public static let lastTextBaseline: VerticalAlignment = VerticalAlignment(guide: .lastBaseline)
}

extension VerticalAlignment {
    /// At a guide of your own.
    public init(_ id: any AlignmentID.Type) { guide = .custom(Guide.Custom(axis: .vertical, id: id)) }

    package init(named name: String) { guide = .custom(Guide.Custom(axis: .vertical, name: name)) }
}

/// Where a view lies in a larger space, on both axes.
public struct Alignment: Hashable, Sendable {
    /// The place from side to side.
    public var horizontal: HorizontalAlignment
    /// The place from top to bottom.
    public var vertical: VerticalAlignment

    /// Whether the container that has it runs from the right.
    private(set) var isMirrored: Bool = false

    /// Combines a place on each axis.
    public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
        self.horizontal = horizontal
        self.vertical = vertical
    }

    /// The upper leading corner.
    public static let topLeading: Alignment = Alignment(horizontal: .leading, vertical: .top)
    /// The middle of the upper edge.
    public static let top: Alignment = Alignment(horizontal: .center, vertical: .top)
    /// The upper trailing corner.
    public static let topTrailing: Alignment = Alignment(horizontal: .trailing, vertical: .top)
    /// The middle of the leading edge.
    public static let leading: Alignment = Alignment(horizontal: .leading, vertical: .center)
    /// The middle.
    public static let center: Alignment = Alignment(horizontal: .center, vertical: .center)
    /// The middle of the trailing edge.
    public static let trailing: Alignment = Alignment(horizontal: .trailing, vertical: .center)
    /// The lower leading corner.
    public static let bottomLeading: Alignment = Alignment(horizontal: .leading, vertical: .bottom)
    /// The middle of the lower edge.
    public static let bottom: Alignment = Alignment(horizontal: .center, vertical: .bottom)
    /// The lower trailing corner.
    public static let bottomTrailing: Alignment = Alignment(horizontal: .trailing, vertical: .bottom)

    /// At the leading guide, on the first baseline.
    public static let leadingFirstTextBaseline: Alignment = Alignment(
        horizontal: .leading, vertical: .firstTextBaseline)
    /// At the leading guide, on the last baseline.
    public static let leadingLastTextBaseline: Alignment = Alignment(horizontal: .leading, vertical: .lastTextBaseline)
    /// At the center guide, on the first baseline.
    public static let centerFirstTextBaseline: Alignment = Alignment(horizontal: .center, vertical: .firstTextBaseline)
    /// At the center guide, on the last baseline.
    public static let centerLastTextBaseline: Alignment = Alignment(horizontal: .center, vertical: .lastTextBaseline)
    /// At the trailing guide, on the first baseline.
    public static let trailingFirstTextBaseline: Alignment = Alignment(
        horizontal: .trailing, vertical: .firstTextBaseline)
    /// At the trailing guide, on the last baseline.
    public static let trailingLastTextBaseline: Alignment = Alignment(
        horizontal: .trailing, vertical: .lastTextBaseline)

    func mirrored(_ isMirrored: Bool) -> Alignment {
        var alignment = self
        alignment.isMirrored = isMirrored
        return alignment
    }

    /// From the top and the leading edge.
    func offset(of inner: Dimensions, in outer: Dimensions) -> CGPoint {
        CGPoint(x: horizontal.guide.offset(of: inner, in: outer), y: vertical.guide.offset(of: inner, in: outer))
    }

    /// From the top and the left.
    func origin(of inner: Dimensions, in outer: Dimensions) -> CGPoint {
        offset(of: inner, in: outer).mirrored(isMirrored, width: inner.size.width, in: outer.size.width)
    }

    func origin(of size: CGSize, in space: CGSize) -> CGPoint {
        origin(of: Dimensions(size: size), in: Dimensions(size: space))
    }
}

extension CGPoint {
    /// The left corner of a view that stands here, counted from the leading edge of a space.
    func mirrored(_ isMirrored: Bool, width: CGFloat, in space: CGFloat) -> CGPoint {
        isMirrored ? CGPoint(x: space - x - width, y: y) : self
    }
}

extension _ResolveContext {
    var isMirrored: Bool { environment.isMirrored }

    func directed(_ alignment: Alignment) -> Alignment { alignment.mirrored(isMirrored) }
}
