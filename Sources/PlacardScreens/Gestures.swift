import Foundation
import PlacardLayout

/// A touch, which never comes.
public protocol Gesture {
    /// What it would report.
    associatedtype Value
}

/// What would change with a gesture.
public struct Transaction {
    public var animation: Animation?
}

extension Gesture {
    public func onChanged(_ action: @escaping (Value) -> Void) -> Self { self }
    public func onEnded(_ action: @escaping (Value) -> Void) -> Self { self }
    public func updating<State>(
        _ state: Binding<State>, body: @escaping (Value, inout State, inout Transaction) -> Void
    ) -> Self { self }
    public func simultaneously(with other: some Gesture) -> Self { self }
}

/// A tap.
public struct TapGesture: Gesture {
    public typealias Value = Void

    public init(count: Int = 1) {}
}

/// A press.
public struct LongPressGesture: Gesture {
    public typealias Value = Bool

    public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {}
}

/// A pinch.
public struct MagnificationGesture: Gesture {
    public typealias Value = CGFloat

    public init(minimumScaleDelta: CGFloat = 0.01) {}
}

/// A drag.
public struct DragGesture: Gesture {
    public struct Value {
        public var location: CGPoint
        public var startLocation: CGPoint
        public var translation: CGSize
        public var predictedEndTranslation: CGSize
        public var velocity: CGSize
    }

    public init(minimumDistance: CGFloat = 10, coordinateSpace: CoordinateSpace = .local) {}
}

/// What a pointer would do to a view.
@nonexhaustive public enum HoverEffect: Sendable { case automatic, highlight, lift }

/// What a hand would feel.
@nonexhaustive public enum SensoryFeedback: Sendable {
    case success, warning, error, selection, impact, increase, decrease
}

// None of these does anything on paper.
extension View {
    public func gesture<Touch: Gesture>(_ gesture: Touch?) -> some View { self }
    public func simultaneousGesture(_ gesture: some Gesture) -> some View { self }
    public func highPriorityGesture(_ gesture: some Gesture) -> some View { self }
    public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View { self }
    public func onLongPressGesture(
        minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, pressing: ((Bool) -> Void)? = nil,
        perform action: @escaping () -> Void
    ) -> some View { self }
    public func onHover(perform action: @escaping (Bool) -> Void) -> some View { self }
    public func hoverEffect(_ effect: HoverEffect = .automatic) -> some View { self }
    public func contentShape(_ shape: some Shape, eoFill: Bool = false) -> some View { self }
    public func chartXSelection<Value>(value: Binding<Value?>) -> some View { self }
    public func chartYSelection<Value>(value: Binding<Value?>) -> some View { self }
    public func chartAngleSelection<Value>(value: Binding<Value?>) -> some View { self }
    public func allowsHitTesting(_ enabled: Bool) -> some View { self }
    public func focusable(_ isFocusable: Bool = true) -> some View { self }
    public func focused(_ condition: Binding<Bool>) -> some View { self }
    public func focused<Value: Hashable>(_ binding: Binding<Value>, equals value: Value) -> some View { self }
    public func sensoryFeedback(_ feedback: SensoryFeedback, trigger: some Equatable) -> some View { self }
    public func help(_ text: some TextTitle) -> some View { self }
    public func coordinateSpace(name: some Hashable) -> some View { self }
}
