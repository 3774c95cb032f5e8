import Foundation

/// Colours that blend along a line across a view. As a view it fills the space on offer.
public struct LinearGradient: ShapeStyle, View {
    private var gradient: Gradient
    private let startPoint: UnitPoint
    private let endPoint: UnitPoint

    /// Runs a gradient from one point of the view to another.
    public init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
        self.gradient = gradient
        self.startPoint = startPoint
        self.endPoint = endPoint
    }

    /// Runs evenly spaced colours from one point of the view to another.
    public init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
        self.init(gradient: Gradient(colors: colors), startPoint: startPoint, endPoint: endPoint)
    }

    /// Runs placed colours from one point of the view to another.
    public init(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) {
        self.init(gradient: Gradient(stops: stops), startPoint: startPoint, endPoint: endPoint)
    }

    /// This gradient, translucent.
    public func opacity(_ opacity: Double) -> LinearGradient {
        var faded = self
        faded.gradient.stops = gradient.stops.map {
            Gradient.Stop(color: $0.color.opacity(opacity), location: $0.location)
        }
        return faded
    }

    public func _paint(in environment: EnvironmentValues) -> _ResolvedStyle {
        let directed: (UnitPoint) -> UnitPoint = { environment.isMirrored ? UnitPoint(x: 1 - $0.x, y: $0.y) : $0 }
        return gradient.paint(along: .linear(from: directed(startPoint), to: directed(endPoint)), in: environment)
    }

    public var body: some View { Rectangle().fill(self) }
}

extension ShapeStyle where Self == LinearGradient {
    /// A ``LinearGradient``.
    public static func linearGradient(_ gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint)
        -> LinearGradient
    {
        LinearGradient(gradient: gradient, startPoint: startPoint, endPoint: endPoint)
    }

    /// A ``LinearGradient``.
    public static func linearGradient(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) -> LinearGradient {
        LinearGradient(colors: colors, startPoint: startPoint, endPoint: endPoint)
    }

    /// A ``LinearGradient``.
    public static func linearGradient(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint)
        -> LinearGradient
    {
        LinearGradient(stops: stops, startPoint: startPoint, endPoint: endPoint)
    }
}
