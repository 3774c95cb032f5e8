import Foundation

/// Colours at places along a line.
public struct Gradient: Hashable, Sendable {
    /// One colour and its place.
    public struct Stop: Hashable, Sendable {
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

extension Gradient: ShapeStyle {
    /// As a style, it runs from top to bottom.
    public func _paint(in environment: EnvironmentValues) -> _ResolvedStyle {
        paint(along: .linear(from: .top, to: .bottom), in: environment)
    }

    func paint(along course: ResolvedStyle.Course, in environment: EnvironmentValues) -> ResolvedStyle {
        let colors = stops.map { $0.color.rgba(in: environment) }
        let settled = colors.indices.flatMap { index -> [ResolvedStyle.Stop] in
            // Cairo blends straight alpha, so `clear` borrows each neighbour's hue or the blend would turn grey.
            let hues = colors[index].alpha > 0 ? [index] : [index - 1, index + 1].filter(colors.indices.contains)
            return hues.map { hue in
                ResolvedStyle.Stop(
                    color: colors[hue].faded(to: hue == index ? 1 : 0), location: stops[index].location)
            }
        }
        return ResolvedStyle(paint: .gradient(settled, course))
    }
}

/// A colour's own gradient.
public struct AnyGradient: ShapeStyle, Hashable {
    let color: Color

    public func _paint(in environment: EnvironmentValues) -> _ResolvedStyle {
        let base = color.rgba(in: environment)
        let lifted: (Double) -> Double = { $0 + (1 - $0) * 0.22 }
        let top = RGBA(lifted(base.red), lifted(base.green), lifted(base.blue), base.alpha)
        return Gradient(colors: [Color(top), Color(base)])._paint(in: environment)
    }
}
