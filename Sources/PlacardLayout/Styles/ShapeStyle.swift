import Foundation

/// What shapes and text are painted with: a colour or a gradient.
public protocol ShapeStyle: Sendable {
    /// The paint in the given surroundings. It is not for use outside Placard.
    func _paint(in environment: EnvironmentValues) -> _ResolvedStyle
}

/// A style of any type.
public struct AnyShapeStyle: ShapeStyle {
    private let resolver: @Sendable (EnvironmentValues) -> ResolvedStyle

    /// Hides the type of `style`.
    public init(_ style: some ShapeStyle) { resolver = { style._paint(in: $0) } }

    package init(resolver: @escaping @Sendable (EnvironmentValues) -> ResolvedStyle) { self.resolver = resolver }

    public func _paint(in environment: EnvironmentValues) -> _ResolvedStyle { resolver(environment) }
}

/// The foreground style at one of several strengths.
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
    /// The foreground style, as a ground.
    public static var quaternary: HierarchicalShapeStyle { HierarchicalShapeStyle(strength: 0.14) }
    /// The foreground style, as a faint ground.
    public static var quinary: HierarchicalShapeStyle { HierarchicalShapeStyle(strength: 0.06) }
    /// The foreground style.
    public static var foreground: HierarchicalShapeStyle { primary }
    /// The ground of a control.
    public static var fill: HierarchicalShapeStyle { HierarchicalShapeStyle(strength: 0.16) }
}

extension ShapeStyle {
    /// This style, translucent.
    public func opacity(_ opacity: Double) -> some ShapeStyle {
        AnyShapeStyle { _paint(in: $0).faded(to: opacity) }
    }

    /// This style, weaker.
    @_disfavoredOverload public var secondary: some ShapeStyle { opacity(HierarchicalShapeStyle.secondary.strength) }
    /// This style, faint.
    @_disfavoredOverload public var tertiary: some ShapeStyle { opacity(HierarchicalShapeStyle.tertiary.strength) }
    /// This style, as a ground.
    @_disfavoredOverload public var quaternary: some ShapeStyle { opacity(HierarchicalShapeStyle.quaternary.strength) }
}

extension ShapeStyle where Self == AnyShapeStyle {
    /// What `tint` has set, or else the accent colour.
    public static var tint: AnyShapeStyle {
        AnyShapeStyle { $0.tint ?? ($0.accent == nil ? Color.accentText : .accentColor)._paint(in: $0) }
    }
    /// What `backgroundStyle` has set, or else the colour of the page.
    public static var background: AnyShapeStyle {
        AnyShapeStyle { ($0.backgroundStyle ?? AnyShapeStyle(Color.page))._paint(in: $0) }
    }
    /// The colour of links.
    public static var link: AnyShapeStyle { AnyShapeStyle(Color.accentText) }
}
