import Foundation
import PlacardLayout

/// How a screen would move. Paper shows the first frame.
public struct Animation: Equatable, Sendable {
    public static let `default`: Animation = Animation()
    public static let linear: Animation = Animation()
    public static let easeIn: Animation = Animation()
    public static let easeOut: Animation = Animation()
    public static let easeInOut: Animation = Animation()
    public static let spring: Animation = Animation()
    public static let interactiveSpring: Animation = Animation()
    public static let smooth: Animation = Animation()
    public static let snappy: Animation = Animation()
    public static let bouncy: Animation = Animation()

    public static func linear(duration: Double) -> Animation { Animation() }
    public static func easeIn(duration: Double) -> Animation { Animation() }
    public static func easeOut(duration: Double) -> Animation { Animation() }
    public static func easeInOut(duration: Double) -> Animation { Animation() }
    public static func spring(response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration: Double = 0)
        -> Animation
    { Animation() }
    public static func spring(duration: Double, bounce: Double = 0, blendDuration: Double = 0) -> Animation {
        Animation()
    }
    public static func spring(bounce: Double) -> Animation { Animation() }
    public static func interactiveSpring(
        response: Double = 0.15, dampingFraction: Double = 0.86, blendDuration: Double = 0.25
    ) -> Animation { Animation() }
    public static func interpolatingSpring(
        mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0
    ) -> Animation { Animation() }
    public static func timingCurve(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double, duration: Double = 0.35)
        -> Animation
    { Animation() }
    public static func smooth(duration: Double = 0.5, extraBounce: Double = 0) -> Animation { Animation() }
    public static func snappy(duration: Double = 0.5, extraBounce: Double = 0) -> Animation { Animation() }
    public static func bouncy(duration: Double = 0.5, extraBounce: Double = 0) -> Animation { Animation() }
    public func delay(_ delay: Double) -> Animation { self }
    public func speed(_ speed: Double) -> Animation { self }
    public func repeatForever(autoreverses: Bool = true) -> Animation { self }
    public func repeatCount(_ repeatCount: Int, autoreverses: Bool = true) -> Animation { self }
}

/// How a view would come and go.
public struct AnyTransition: Equatable, Sendable {
    public static let identity: AnyTransition = AnyTransition()
    public static let opacity: AnyTransition = AnyTransition()
    public static let scale: AnyTransition = AnyTransition()
    public static let slide: AnyTransition = AnyTransition()
    public static let blurReplace: AnyTransition = AnyTransition()

    public static func move(edge: Edge) -> AnyTransition { AnyTransition() }
    public static func push(from edge: Edge) -> AnyTransition { AnyTransition() }
    public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> AnyTransition { AnyTransition() }
    public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> AnyTransition { AnyTransition() }
    public static func asymmetric(insertion: AnyTransition, removal: AnyTransition) -> AnyTransition { AnyTransition() }
    public func combined(with other: AnyTransition) -> AnyTransition { self }
    public func animation(_ animation: Animation?) -> AnyTransition { self }
}

/// How a view's content would change.
public struct ContentTransition: Equatable, Sendable {
    public static let identity: ContentTransition = ContentTransition()
    public static let opacity: ContentTransition = ContentTransition()
    public static let interpolate: ContentTransition = ContentTransition()
    public static let symbolEffect: ContentTransition = ContentTransition()

    public static func numericText(countsDown: Bool = false) -> ContentTransition { ContentTransition() }
    public static func numericText(value: Double) -> ContentTransition { ContentTransition() }
    public static func symbolEffect(_ effect: SymbolEffect) -> ContentTransition { ContentTransition() }
}

/// How a symbol would move.
public struct SymbolEffect: Equatable, Sendable {
    public static let bounce: SymbolEffect = SymbolEffect()
    public static let pulse: SymbolEffect = SymbolEffect()
    public static let variableColor: SymbolEffect = SymbolEffect()
    public static let scale: SymbolEffect = SymbolEffect()
    public static let appear: SymbolEffect = SymbolEffect()
    public static let disappear: SymbolEffect = SymbolEffect()
    public static let replace: SymbolEffect = SymbolEffect()
    public static let wiggle: SymbolEffect = SymbolEffect()
    public static let breathe: SymbolEffect = SymbolEffect()
    public static let rotate: SymbolEffect = SymbolEffect()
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
