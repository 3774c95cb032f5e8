/// Reads a value from the surroundings of the view that declares it.
@propertyWrapper
public struct Environment<Value> {
    private var slot: EnvironmentSlot = EnvironmentSlot()
    private let keyPath: KeyPath<EnvironmentValues, Value>

    /// Reads the value at `keyPath`.
    public init(_ keyPath: KeyPath<EnvironmentValues, Value>) { self.keyPath = keyPath }

    /// The value in force for this view.
    public var wrappedValue: Value { slot.values[keyPath: keyPath] }
}

/// Names a value of your own in the environment.
public protocol EnvironmentKey {
    /// The type of the value.
    associatedtype Value

    /// The value where no view has set one.
    static var defaultValue: Value { get }
}

extension View {
    /// Sets a value for this view and all inside it.
    public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some View {
        changingEnvironment { $0[keyPath: keyPath] = value }
    }

    /// Draws the whole page light or dark, whatever the render's options say.
    public func preferredColorScheme(_ colorScheme: ColorScheme?) -> some View {
        Primitive { context, nodes in
            context.session.preferredColorScheme = context.session.preferredColorScheme ?? colorScheme
            _resolve(in: context, into: &nodes)
        }
    }

    /// Changes a value for this view and all inside it.
    public func transformEnvironment<Value>(
        _ keyPath: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void
    ) -> some View {
        changingEnvironment { transform(&$0[keyPath: keyPath]) }
    }

    func changingEnvironment(_ change: @escaping (inout EnvironmentValues) -> Void) -> Primitive {
        Primitive { context, nodes in
            guard var inner = context.descending() else { return }
            change(&inner.environment)
            _resolve(in: inner, into: &nodes)
        }
    }
}
