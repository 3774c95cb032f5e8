import Foundation
import PlacardLayout

/// One mark of any kind, with all that its modifiers have set.
package struct Mark {
    package enum Kind: String, CaseIterable, Sendable { case bar, line, area, point, rule, rectangle, sector }

    package struct Annotation {
        let position: AnnotationPosition
        let alignment: Alignment
        let spacing: CGFloat?
        let content: () -> AnyView

        package init(
            position: AnnotationPosition, alignment: Alignment = .center, spacing: CGFloat? = nil,
            content: @escaping () -> AnyView
        ) {
            self.position = position
            self.alignment = alignment
            self.spacing = spacing
            self.content = content
        }
    }

    package let kind: Kind
    package var x: Position?
    /// A sector's angle too.
    package var y: Position?
    package var series: String?
    package var styleKey: String?
    package var positionKey: String?
    package var symbolKey: String?
    package var stacking: MarkStackingMethod = .standard
    /// For a sector, its inner and its outer radius.
    package var dimensions: (width: MarkDimension, height: MarkDimension) = (.automatic, .automatic)
    package var angularInset: CGFloat?
    package var style: AnyShapeStyle?
    /// Which colour of the palette it has, if it has neither a style nor a key.
    package var colorIndex: Int = 0
    package var opacity: Double = 1
    package var lineStyle: StrokeStyle?
    package var interpolation: InterpolationMethod?
    package var cornerRadius: CGFloat?
    package var symbol: BasicChartSymbolShape?
    package var symbolSize: CGFloat?
    package var annotations: [Annotation] = []

    package init(_ kind: Kind, x: Position? = nil, y: Position? = nil) {
        self.kind = kind
        self.x = x
        self.y = y
    }

    subscript(axis: Axis) -> Position? { axis == .horizontal ? x : y }

    var isMissing: Bool { x?.isMissing == true || y?.isMissing == true }
}

/// How marks that share a place are piled up.
@nonexhaustive public enum MarkStackingMethod: Sendable {
    /// One on another, from zero.
    case standard
    /// The same, as shares of their sum.
    case normalized
    /// One on another, around zero.
    case center
    /// Each from zero.
    case unstacked
}

/// A mark's width, height or radius.
public struct MarkDimension: Sendable, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
    private var share: CGFloat?
    private var points: CGFloat = 0

    private init(share: CGFloat?, points: CGFloat) {
        self.share = share
        self.points = points
    }

    public init(floatLiteral value: Double) { self = .fixed(value) }

    public init(integerLiteral value: Int) { self = .fixed(CGFloat(value)) }

    /// As suits the mark.
    public static let automatic: MarkDimension = MarkDimension(share: nil, points: 0)

    public static func fixed(_ value: CGFloat) -> MarkDimension { MarkDimension(share: 0, points: value) }

    /// A share of the room that the mark has.
    public static func ratio(_ value: CGFloat) -> MarkDimension { MarkDimension(share: value, points: 0) }

    /// The room that the mark has, less so many points on each side.
    public static func inset(_ value: CGFloat) -> MarkDimension { MarkDimension(share: 1, points: -2 * value) }

    /// `nil` if it is automatic.
    func length(in room: CGFloat) -> CGFloat? {
        share.map { max(0, $0 * room + points) }.flatMap { $0.isFinite ? $0 : nil }
    }
}

/// How a line or an area runs between its points.
@nonexhaustive public enum InterpolationMethod: Sendable {
    /// Straight.
    case linear
    /// Smooth, and never beyond its neighbouring points.
    case monotone
    /// Smooth.
    case catmullRom
    /// Smooth, as `catmullRom` is.
    case cardinal
    /// Up or down first, and then level.
    case stepStart
    /// Level, with the step halfway.
    case stepCenter
    /// Level first, and then up or down.
    case stepEnd
}

/// Where an annotation stands beside its mark.
@nonexhaustive public enum AnnotationPosition: Sendable {
    /// Past a bar's end, inside a part of a stack or a sector, and above any other mark.
    case automatic
    /// On it.
    case overlay
    /// Off that side or corner of it.
    case top, bottom, leading, trailing, topLeading, topTrailing, bottomLeading, bottomTrailing
}
