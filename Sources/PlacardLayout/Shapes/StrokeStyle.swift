import Foundation

/// How a line is drawn.
public struct StrokeStyle: Hashable, Sendable {
    /// How a line ends.
    public enum LineCap: Sendable {
        /// Flat, at its end point.
        case butt
        /// With a half circle.
        case round
        /// Flat, half its width past its end point.
        case square
    }

    /// How a line turns a corner.
    public enum LineJoin: Sendable {
        /// In a point.
        case miter
        /// In an arc.
        case round
        /// With the point cut off.
        case bevel
    }

    /// The thickness.
    public var lineWidth: CGFloat
    /// How the line ends.
    public var lineCap: LineCap
    /// How the line turns a corner.
    public var lineJoin: LineJoin
    /// The lengths of dashes and gaps in turn; empty for a solid line.
    public var dash: [CGFloat]
    /// How far into the dashes the line starts.
    public var dashPhase: CGFloat

    /// Describes a line.
    public init(
        lineWidth: CGFloat = 1, lineCap: LineCap = .butt, lineJoin: LineJoin = .miter, dash: [CGFloat] = [],
        dashPhase: CGFloat = 0
    ) {
        self.lineWidth = lineWidth
        self.lineCap = lineCap
        self.lineJoin = lineJoin
        self.dash = dash
        self.dashPhase = dashPhase
    }

    /// Describes a line. Its corners are cut at Cairo's own limit of 10.
    public init(
        lineWidth: CGFloat = 1, lineCap: LineCap = .butt, lineJoin: LineJoin = .miter, miterLimit: CGFloat,
        dash: [CGFloat] = [], dashPhase: CGFloat = 0
    ) {
        self.init(lineWidth: lineWidth, lineCap: lineCap, lineJoin: lineJoin, dash: dash, dashPhase: dashPhase)
    }

    /// This style, or a solid line where its dashes make no pattern.
    var drawable: StrokeStyle {
        let period = dash.reduce(0, +)
        let isPattern = period > 0 && (period + dashPhase).isFinite && dash.allSatisfy { $0 >= 0 }
        return isPattern ? self : StrokeStyle(lineWidth: lineWidth, lineCap: lineCap, lineJoin: lineJoin)
    }
}

/// Which parts of a path that crosses itself are filled.
public struct FillStyle: Hashable, Sendable {
    /// Whether overlapping parts become holes.
    public var isEOFilled: Bool

    /// Chooses between the even-odd rule and the default, non-zero winding.
    public init(eoFill: Bool = false) { isEOFilled = eoFill }

    /// The same. Edges are always smooth.
    public init(eoFill: Bool = false, antialiased: Bool) { isEOFilled = eoFill }
}

/// Core Graphics' name for it.
public typealias CGLineCap = StrokeStyle.LineCap
/// Core Graphics' name for it.
public typealias CGLineJoin = StrokeStyle.LineJoin
