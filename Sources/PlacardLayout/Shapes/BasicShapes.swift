import Foundation

/// A rectangle that fills its frame.
public struct Rectangle: InsettableShape, Sendable {
    public init() {}

    public func path(in rect: CGRect) -> Path { Path(rect) }

    public func inset(by amount: CGFloat) -> some InsettableShape { Inset(amount: amount) { _ in self } }
}

/// A rectangle with round corners.
public struct RoundedRectangle: InsettableShape, Sendable {
    private let cornerRadius: CGFloat
    private let style: RoundedCornerStyle

    /// Makes a rounded rectangle. The radius is limited to half the shorter side.
    public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
        self.cornerRadius = cornerRadius
        self.style = style
    }

    /// Makes a rounded rectangle whose radius is the lesser side of `cornerSize`.
    public init(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
        self.init(cornerRadius: min(cornerSize.width, cornerSize.height), style: style)
    }

    public func path(in rect: CGRect) -> Path { Path(roundedRect: rect, cornerRadius: cornerRadius, style: style) }

    public func inset(by amount: CGFloat) -> some InsettableShape {
        Inset(amount: amount) { RoundedRectangle(cornerRadius: cornerRadius - $0, style: style) }
    }
}

/// A rectangle whose shorter sides are half circles.
public struct Capsule: InsettableShape, Sendable {
    /// Makes a capsule. Its ends leave no room for easing, so both styles look alike.
    public init(style: RoundedCornerStyle = .continuous) {}

    public func path(in rect: CGRect) -> Path { Path(roundedRect: rect, cornerRadius: .infinity) }

    public func inset(by amount: CGFloat) -> some InsettableShape { Inset(amount: amount) { _ in self } }
}

/// An ellipse that fills its frame.
public struct Ellipse: InsettableShape, Sendable {
    public init() {}

    public func path(in rect: CGRect) -> Path { Path(ellipseIn: rect) }

    public func inset(by amount: CGFloat) -> some InsettableShape { Inset(amount: amount) { _ in self } }
}

/// The largest circle that fits its frame.
public struct Circle: InsettableShape, Sendable {
    public init() {}

    public func path(in rect: CGRect) -> Path {
        let side = min(rect.width, rect.height)
        return Path(ellipseIn: rect.insetBy(dx: (rect.width - side) / 2, dy: (rect.height - side) / 2))
    }

    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { proposal.square(ideal: 10) }

    public func inset(by amount: CGFloat) -> some InsettableShape { Inset(amount: amount) { _ in self } }
}

struct Inset<Base: Shape>: InsettableShape {
    let amount: CGFloat
    /// The shape at a total inset, on which its corners may depend.
    let base: (CGFloat) -> Base

    func path(in rect: CGRect) -> Path {
        base(amount).path(in: rect.insetBy(dx: min(amount, rect.width / 2), dy: min(amount, rect.height / 2)))
    }

    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base(amount).sizeThatFits(proposal) }

    func inset(by more: CGFloat) -> Inset { Inset(amount: amount + more, base: base) }
}

extension Shape where Self == Rectangle {
    /// A rectangle.
    public static var rect: Rectangle { Rectangle() }
}

extension Shape where Self == RoundedRectangle {
    /// A rectangle with round corners.
    public static func rect(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) -> RoundedRectangle {
        RoundedRectangle(cornerRadius: cornerRadius, style: style)
    }
}

extension Shape where Self == Capsule {
    /// A capsule.
    public static var capsule: Capsule { Capsule() }
}

extension Shape where Self == Circle {
    /// A circle.
    public static var circle: Circle { Circle() }
}

extension Shape where Self == Ellipse {
    /// An ellipse.
    public static var ellipse: Ellipse { Ellipse() }
}

/// A rectangle, since on paper no container has corners to follow.
public struct ContainerRelativeShape: InsettableShape {
    public init() {}

    public func path(in rect: CGRect) -> Path { Path(rect) }

    public func inset(by amount: CGFloat) -> some InsettableShape { Rectangle().inset(by: amount) }
}
