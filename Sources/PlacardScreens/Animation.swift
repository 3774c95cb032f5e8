import Foundation
import PlacardLayout

/// How a screen would move. Paper shows the first frame.
@nonexhaustive public enum Animation: Sendable {
    case `default`, linear, easeIn, easeOut, easeInOut, spring, interactiveSpring, smooth, snappy, bouncy

    public static func linear(duration: Double) -> Animation { .default }
    public static func easeIn(duration: Double) -> Animation { .default }
    public static func easeOut(duration: Double) -> Animation { .default }
    public static func easeInOut(duration: Double) -> Animation { .default }
    public static func spring(response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration: Double = 0)
        -> Animation
    { .default }
    public static func spring(duration: Double, bounce: Double = 0, blendDuration: Double = 0) -> Animation {
        .default
    }
    public static func spring(bounce: Double) -> Animation { .default }
    public static func interactiveSpring(
        response: Double = 0.15, dampingFraction: Double = 0.86, blendDuration: Double = 0.25
    ) -> Animation { .default }
    public static func interpolatingSpring(
        mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0
    ) -> Animation { .default }
    public static func timingCurve(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double, duration: Double = 0.35)
        -> Animation
    { .default }
    public static func smooth(duration: Double = 0.5, extraBounce: Double = 0) -> Animation { .default }
    public static func snappy(duration: Double = 0.5, extraBounce: Double = 0) -> Animation { .default }
    public static func bouncy(duration: Double = 0.5, extraBounce: Double = 0) -> Animation { .default }
    public func delay(_ delay: Double) -> Animation { self }
    public func speed(_ speed: Double) -> Animation { self }
    public func repeatForever(autoreverses: Bool = true) -> Animation { self }
    public func repeatCount(_ repeatCount: Int, autoreverses: Bool = true) -> Animation { self }
}

/// How a view would come and go.
@nonexhaustive public enum AnyTransition: Sendable {
    case identity, opacity, scale, slide, blurReplace

    public static func move(edge: Edge) -> AnyTransition { .identity }
    public static func push(from edge: Edge) -> AnyTransition { .identity }
    public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> AnyTransition { .identity }
    public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> AnyTransition { .identity }
    public static func asymmetric(insertion: AnyTransition, removal: AnyTransition) -> AnyTransition { .identity }
    public func combined(with other: AnyTransition) -> AnyTransition { self }
    public func animation(_ animation: Animation?) -> AnyTransition { self }
}

/// How a view's content would change.
@nonexhaustive public enum ContentTransition: Sendable {
    case identity, opacity, interpolate, symbolEffect

    public static func numericText(countsDown: Bool = false) -> ContentTransition { .identity }
    public static func numericText(value: Double) -> ContentTransition { .identity }
    public static func symbolEffect(_ effect: SymbolEffect) -> ContentTransition { .identity }
}

/// How a symbol would move.
@nonexhaustive public enum SymbolEffect: Sendable {
    case bounce, pulse, variableColor, scale, appear, disappear, replace, wiggle, breathe, rotate
}

/// Runs `body`, with nothing to animate.
public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
    try body()
}

/// A shape or a view that says what of it would be animated.
public protocol Animatable {}

/// Two values that would be animated together.
public struct AnimatablePair<First, Second> {
    public var first: First
    public var second: Second

    public init(_ first: First, _ second: Second) {
        self.first = first
        self.second = second
    }
}

// None of these does anything on paper.
extension View {
    public func animation(_ animation: Animation?) -> some View { self }
    public func animation(_ animation: Animation?, value: some Equatable) -> some View { self }
    public func transition(_ transition: AnyTransition) -> some View { self }
    public func contentTransition(_ transition: ContentTransition) -> some View { self }
    public func symbolEffect(_ effect: SymbolEffect, isActive: Bool = true) -> some View { self }
    public func symbolEffect(_ effect: SymbolEffect, value: some Equatable) -> some View { self }
    public func matchedGeometryEffect(
        id: some Hashable, in namespace: Namespace.ID, anchor: UnitPoint = .center, isSource: Bool = true
    ) -> some View { self }
    public func geometryGroup() -> some View { self }
}
