import Foundation

/// A side of a rectangle.
public enum Edge: Sendable {
    /// The upper side.
    case top
    /// The left side.
    case leading
    /// The lower side.
    case bottom
    /// The right side.
    case trailing

    /// A set of sides.
    public struct Set: OptionSet, Sendable {
        public let rawValue: Int8
        public init(rawValue: Int8) { self.rawValue = rawValue }

        /// The upper side.
        public static let top: Set = Set(rawValue: 1)
        /// The left side.
        public static let leading: Set = Set(rawValue: 2)
        /// The lower side.
        public static let bottom: Set = Set(rawValue: 4)
        /// The right side.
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
    /// The distance from the left side.
    public var leading: CGFloat
    /// The distance from the lower side.
    public var bottom: CGFloat
    /// The distance from the right side.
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

    var horizontal: CGFloat { leading + trailing }
    var vertical: CGFloat { top + bottom }
}
