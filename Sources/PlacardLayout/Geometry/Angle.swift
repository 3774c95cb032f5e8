/// An angle. Positive angles turn clockwise on the page.
public struct Angle: Hashable, Sendable {
    /// The angle in radians.
    public var radians: Double

    /// The angle in degrees.
    public var degrees: Double { radians * 180 / .pi }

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
