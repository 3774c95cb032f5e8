import Foundation

/// A radius for each corner.
public struct RectangleCornerRadii: Hashable, Sendable {
    /// Clockwise from the upper trailing corner.
    fileprivate var radii: [CGFloat]

    /// Names each radius.
    public init(
        topLeading: CGFloat = 0, bottomLeading: CGFloat = 0, bottomTrailing: CGFloat = 0, topTrailing: CGFloat = 0
    ) {
        radii = [topTrailing, bottomTrailing, bottomLeading, topLeading]
    }
}

/// A rectangle whose corners each have their own radius, of half the shorter side at most.
public struct UnevenRoundedRectangle: InsettableShape {
    @Environment(\.layoutDirection) private var direction: LayoutDirection
    private var corners: RectangleCornerRadii
    private let style: RoundedCornerStyle

    public init(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
        corners = cornerRadii
        self.style = style
    }

    public init(
        topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
        topTrailingRadius: CGFloat = 0, style: RoundedCornerStyle = .continuous
    ) {
        self.init(
            cornerRadii: RectangleCornerRadii(
                topLeading: topLeadingRadius, bottomLeading: bottomLeadingRadius, bottomTrailing: bottomTrailingRadius,
                topTrailing: topTrailingRadius), style: style)
    }

    public func path(in rect: CGRect) -> Path {
        let radii = corners.radii.map { max(0, min($0, rect.width / 2, rect.height / 2)) }
        return style.outline(of: rect, radii: direction == .rightToLeft ? radii.reversed() : radii)
    }

    public func inset(by amount: CGFloat) -> some InsettableShape {
        Inset(amount: amount) { total in
            var smaller = self
            smaller.corners.radii = corners.radii.map { $0 - total }
            return smaller
        }
    }
}

extension Shape where Self == UnevenRoundedRectangle {
    /// A rectangle whose corners each have their own radius.
    public static func rect(
        topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
        topTrailingRadius: CGFloat = 0, style: RoundedCornerStyle = .continuous
    ) -> UnevenRoundedRectangle {
        UnevenRoundedRectangle(
            topLeadingRadius: topLeadingRadius, bottomLeadingRadius: bottomLeadingRadius,
            bottomTrailingRadius: bottomTrailingRadius, topTrailingRadius: topTrailingRadius, style: style)
    }
}
