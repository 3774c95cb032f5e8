import Foundation

/// Colours in rings about a point. As a view it fills the space on offer.
public struct RadialGradient: ShapeStyle, View {
    private let gradient: Gradient
    private let course: ResolvedStyle.Course

    /// Runs a gradient from one distance from `center` to another, in points.
    public init(gradient: Gradient, center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
        self.gradient = gradient
        let usable: (CGFloat) -> CGFloat = { $0 > 0 ? min($0, Limits.pageSide) : 0 }
        course = .radial(center: center, start: usable(startRadius), end: usable(endRadius))
    }

    /// The same with evenly spaced colours.
    public init(colors: [Color], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
        self.init(gradient: Gradient(colors: colors), center: center, startRadius: startRadius, endRadius: endRadius)
    }

    /// The same with placed colours.
    public init(stops: [Gradient.Stop], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
        self.init(gradient: Gradient(stops: stops), center: center, startRadius: startRadius, endRadius: endRadius)
    }

    public func _paint(in environment: EnvironmentValues) -> _ResolvedStyle {
        gradient.paint(along: course, in: environment)
    }

    public var body: some View { Rectangle().fill(self) }
}

/// Colours that run clockwise around a point, from three o'clock. As a view it fills the space on offer.
public struct AngularGradient: ShapeStyle, View {
    private let gradient: Gradient
    private let course: ResolvedStyle.Course

    /// Runs a gradient from one angle to another.
    public init(gradient: Gradient, center: UnitPoint, startAngle: Angle, endAngle: Angle) {
        self.gradient = gradient
        let isUsable = (endAngle - startAngle).radians.isFinite
        course = .angular(
            center: center, start: isUsable ? startAngle : .zero, end: isUsable ? endAngle : .degrees(360))
    }

    /// The same with evenly spaced colours.
    public init(colors: [Color], center: UnitPoint, startAngle: Angle, endAngle: Angle) {
        self.init(gradient: Gradient(colors: colors), center: center, startAngle: startAngle, endAngle: endAngle)
    }

    /// The same with placed colours.
    public init(stops: [Gradient.Stop], center: UnitPoint, startAngle: Angle, endAngle: Angle) {
        self.init(gradient: Gradient(stops: stops), center: center, startAngle: startAngle, endAngle: endAngle)
    }

    /// Runs a gradient once around, from `angle`.
    public init(gradient: Gradient, center: UnitPoint, angle: Angle = .zero) {
        self.init(gradient: gradient, center: center, startAngle: angle, endAngle: angle + .degrees(360))
    }

    /// The same with evenly spaced colours.
    public init(colors: [Color], center: UnitPoint, angle: Angle = .zero) {
        self.init(gradient: Gradient(colors: colors), center: center, angle: angle)
    }

    /// The same with placed colours.
    public init(stops: [Gradient.Stop], center: UnitPoint, angle: Angle = .zero) {
        self.init(gradient: Gradient(stops: stops), center: center, angle: angle)
    }

    public func _paint(in environment: EnvironmentValues) -> _ResolvedStyle {
        gradient.paint(along: course, in: environment)
    }

    public var body: some View { Rectangle().fill(self) }
}
