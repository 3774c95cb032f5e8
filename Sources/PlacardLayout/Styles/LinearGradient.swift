import Foundation

/// Colours at places along a line.
public struct Gradient: Hashable, Sendable {
    /// One colour and its place.
    public struct Stop: Hashable, Sendable {
        /// The colour.
        public var color: Color
        /// The place, from 0 at the start to 1 at the end.
        public var location: CGFloat

        /// Puts a colour at a place.
        public init(color: Color, location: CGFloat) {
            self.color = color
            self.location = location
        }
    }

    /// The colours and their places.
    public var stops: [Stop]

    /// Makes a gradient from its stops.
    public init(stops: [Stop]) { self.stops = stops }

    /// Spaces colours evenly.
    public init(colors: [Color]) {
        stops = colors.enumerated().map { Stop(color: $1, location: CGFloat($0) / CGFloat(max(1, colors.count - 1))) }
    }
}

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
        let colors = gradient.stops.map { $0.color.rgba(in: environment) }
        let stops = colors.indices.flatMap { index -> [ResolvedStyle.Stop] in
            // Cairo blends straight alpha, so `clear` borrows each neighbour's hue or the blend would turn grey.
            let hues = colors[index].alpha > 0 ? [index] : [index - 1, index + 1].filter(colors.indices.contains)
            return hues.map { hue in
                ResolvedStyle.Stop(
                    color: colors[hue].faded(to: hue == index ? 1 : 0), location: gradient.stops[index].location)
            }
        }
        let directed: (UnitPoint) -> UnitPoint = { environment.isMirrored ? UnitPoint(x: 1 - $0.x, y: $0.y) : $0 }
        return ResolvedStyle(paint: .linear(stops, from: directed(startPoint), to: directed(endPoint)))
    }

    public var body: some View { Rectangle().fill(self) }
}
