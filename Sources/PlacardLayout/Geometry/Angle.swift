/// An angle. Positive angles turn clockwise on the page.
public struct Angle: Hashable, Sendable {
    /// The angle in radians.
    public var radians: Double

    /// The angle in degrees.
    public var degrees: Double {
        get { radians * 180 / .pi }
        set { self = Angle(degrees: newValue) }
    }

    /// Makes an angle from radians.
    public init(radians: Double) { self.radians = radians }

    /// Makes an angle from degrees.
    public init(degrees: Double) { radians = degrees * .pi / 180 }

    /// An angle in radians.
    public static func radians(_ radians: Double) -> Angle { Angle(radians: radians) }

    /// An angle in degrees.
    public static func degrees(_ degrees: Double) -> Angle { Angle(degrees: degrees) }

    /// No turn.
    public static let zero: Angle = Angle(radians: 0)
}

extension Angle: Comparable, AdditiveArithmetic {
    public static func < (left: Angle, right: Angle) -> Bool { left.radians < right.radians }
    public static func + (left: Angle, right: Angle) -> Angle { .radians(left.radians + right.radians) }
    public static func - (left: Angle, right: Angle) -> Angle { .radians(left.radians - right.radians) }
    /// The same turn the other way.
    public static prefix func - (angle: Angle) -> Angle { .radians(-angle.radians) }
    /// A multiple of an angle.
    public static func * (angle: Angle, factor: Double) -> Angle { .radians(angle.radians * factor) }
    /// A part of an angle.
    public static func / (angle: Angle, divisor: Double) -> Angle { .radians(angle.radians / divisor) }
}
