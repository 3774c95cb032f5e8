import Foundation

/// A side of a rectangle.
public enum Edge: Sendable {
    /// The upper side.
    case top
    /// The side where lines start.
    case leading
    /// The lower side.
    case bottom
    /// The side where lines end.
    case trailing

    /// A set of sides.
    public struct Set: OptionSet, Sendable {
        public let rawValue: Int8
        public init(rawValue: Int8) { self.rawValue = rawValue }

        /// The upper side.
        public static let top: Set = Set(rawValue: 1)
        /// The side where lines start.
        public static let leading: Set = Set(rawValue: 2)
        /// The lower side.
        public static let bottom: Set = Set(rawValue: 4)
        /// The side where lines end.
        public static let trailing: Set = Set(rawValue: 8)
        /// Left and right.
        public static let horizontal: Set = [.leading, .trailing]
        /// Top and bottom.
        public static let vertical: Set = [.top, .bottom]
        /// All four sides.
        public static let all: Set = [.horizontal, .vertical]
    }
}

/// A distance from each side of a rectangle, in points.
public struct EdgeInsets: Hashable, Sendable {
    /// The distance from the upper side.
    public var top: CGFloat
    /// The distance from the side where lines start.
    public var leading: CGFloat
    /// The distance from the lower side.
    public var bottom: CGFloat
    /// The distance from the side where lines end.
    public var trailing: CGFloat

    /// Makes insets side by side.
    public init(top: CGFloat = 0, leading: CGFloat = 0, bottom: CGFloat = 0, trailing: CGFloat = 0) {
        self.top = top
        self.leading = leading
        self.bottom = bottom
        self.trailing = trailing
    }

    /// Makes the same inset on every side.
    public init(all length: CGFloat) { self.init(top: length, leading: length, bottom: length, trailing: length) }

    /// With the left inset as `leading`, as boxes take them.
    func mirrored(_ isMirrored: Bool) -> EdgeInsets {
        isMirrored ? EdgeInsets(top: top, leading: trailing, bottom: bottom, trailing: leading) : self
    }

    var horizontal: CGFloat { leading + trailing }
    var vertical: CGFloat { top + bottom }
}

extension EdgeInsets {
    /// One length; two, for vertical and horizontal; or four, from the top.
    package init?(clockwise sides: [CGFloat]) {
        guard [1, 2, 4].contains(sides.count) else { return nil }
        self.init(
            top: sides[0], leading: sides[3 % sides.count], bottom: sides[2 % sides.count],
            trailing: sides[1 % sides.count])
    }
}
