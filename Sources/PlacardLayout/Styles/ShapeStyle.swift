import Foundation

/// What shapes and text are painted with: a colour or a gradient.
public protocol ShapeStyle: Sendable {
    /// The paint in the given surroundings. It is not for use outside Placard.
    func _paint(in environment: EnvironmentValues) -> _ResolvedStyle
}

package typealias ResolvedStyle = _ResolvedStyle

/// A ``ShapeStyle`` whose colours are settled. It is not for use outside Placard.
public struct _ResolvedStyle: Sendable {
    package struct Stop: Sendable {
        package var color: RGBA
        package let location: CGFloat
    }

    package enum Paint: Sendable {
        case solid(RGBA)
        case linear([Stop], from: UnitPoint, to: UnitPoint)
    }

    package let paint: Paint

    /// For what cannot show a gradient.
    var firstColor: RGBA {
        switch paint {
        case .solid(let color): color
        case .linear(let stops, _, _): stops.first?.color ?? Color.clear.rgba(in: EnvironmentValues())
        }
    }

    package func faded(to opacity: Double) -> ResolvedStyle {
        switch paint {
        case .solid(let color): ResolvedStyle(paint: .solid(color.faded(to: opacity)))
        case .linear(let stops, let start, let end):
            ResolvedStyle(
                paint: .linear(
                    stops.map { Stop(color: $0.color.faded(to: opacity), location: $0.location) }, from: start, to: end)
            )
        }
    }
}

/// A style of any type.
public struct AnyShapeStyle: ShapeStyle {
    private let resolver: @Sendable (EnvironmentValues) -> ResolvedStyle

    /// Hides the type of `style`.
    public init(_ style: some ShapeStyle) { resolver = { style._paint(in: $0) } }

    init(resolver: @escaping @Sendable (EnvironmentValues) -> ResolvedStyle) { self.resolver = resolver }

    public func _paint(in environment: EnvironmentValues) -> _ResolvedStyle { resolver(environment) }
}

/// The foreground style at one of three strengths.
public struct HierarchicalShapeStyle: ShapeStyle {
    fileprivate let strength: Double

    public func _paint(in environment: EnvironmentValues) -> _ResolvedStyle {
        (environment.foreground ?? Color.primary._paint(in: environment)).faded(to: strength)
    }
}

extension ShapeStyle where Self == HierarchicalShapeStyle {
    /// The foreground style.
    public static var primary: HierarchicalShapeStyle { HierarchicalShapeStyle(strength: 1) }
    /// The foreground style, weaker.
    public static var secondary: HierarchicalShapeStyle { HierarchicalShapeStyle(strength: 0.64) }
    /// The foreground style, faint.
    public static var tertiary: HierarchicalShapeStyle { HierarchicalShapeStyle(strength: 0.3) }
}

extension ShapeStyle {
    /// This style, translucent.
    public func opacity(_ opacity: Double) -> some ShapeStyle {
        AnyShapeStyle { _paint(in: $0).faded(to: opacity) }
    }
}

extension View {
    /// Sets what the text and shapes in this view are painted with.
    public func foregroundStyle(_ style: some ShapeStyle) -> some View {
        changingEnvironment { $0.foreground = style._paint(in: $0) }
    }

    /// Sets the colour of the text and shapes in this view; `nil` restores the default.
    public func foregroundColor(_ color: Color?) -> some View {
        changingEnvironment { $0.foreground = color?._paint(in: $0) }
    }
}
