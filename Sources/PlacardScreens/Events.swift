import Foundation
import PlacardLayout

/// A source of values that never sends one.
public struct SilentPublisher<Output>: Sendable {
    public func autoconnect() -> SilentPublisher { self }
}

extension Timer {
    /// A timer that never fires.
    public static func publish(
        every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop, in mode: RunLoop.Mode
    ) -> SilentPublisher<Date> { SilentPublisher() }
}

/// A value that a view would report to those around it, which would then be drawn again.
public protocol PreferenceKey {
    associatedtype Value

    static var defaultValue: Value { get }

    static func reduce(value: inout Value, nextValue: () -> Value)
}

// None of these does anything on paper.
extension View {
    public func onAppear(perform action: (() -> Void)? = nil) -> some View { self }
    public func onDisappear(perform action: (() -> Void)? = nil) -> some View { self }
    public func task(priority: TaskPriority = .userInitiated, _ action: @escaping () async -> Void) -> some View {
        self
    }
    public func task(
        id value: some Equatable, priority: TaskPriority = .userInitiated, _ action: @escaping () async -> Void
    ) -> some View { self }
    public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (Value) -> Void) -> some View {
        self
    }
    public func onChange<Value: Equatable>(
        of value: Value, initial: Bool = false, _ action: @escaping (Value, Value) -> Void
    ) -> some View { self }
    public func onChange(of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void) -> some View {
        self
    }
    public func onReceive<Output>(_ publisher: SilentPublisher<Output>, perform action: @escaping (Output) -> Void)
        -> some View
    { self }
    public func onSubmit(_ action: @escaping () -> Void) -> some View { self }
    public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View { self }
    public func refreshable(action: @escaping () async -> Void) -> some View { self }
    public func onDelete(perform action: ((IndexSet) -> Void)?) -> some View { self }
    public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> some View { self }
    public func preference<Key: PreferenceKey>(key: Key.Type, value: Key.Value) -> some View { self }
    public func onPreferenceChange<Key: PreferenceKey>(_ key: Key.Type, perform action: @escaping (Key.Value) -> Void)
        -> some View
    { self }
}
