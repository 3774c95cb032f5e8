/// Reads a value from the surroundings of the view that declares it.
@propertyWrapper
public struct Environment<Value> {
    private var slot: EnvironmentSlot = EnvironmentSlot()
    private let keyPath: KeyPath<EnvironmentValues, Value>

    /// Reads the value at `keyPath`.
    public init(_ keyPath: KeyPath<EnvironmentValues, Value>) { self.keyPath = keyPath }

    /// Reads the object of a class that `environment(_:)` has set. If there is none, the view is an error.
    public init(_ type: Value.Type) where Value: AnyObject {
        keyPath = \.[required: ObjectKey<Value>()]
        slot.requiredClass = type
    }

    /// Reads the object of a class that `environment(_:)` has set, if there is one.
    public init<Object: AnyObject>(_ type: Object.Type) where Value == Object? {
        keyPath = \.[optional: ObjectKey<Object>()]
    }

    /// The value in force for this view.
    public var wrappedValue: Value { slot.values[keyPath: keyPath] }
}

private struct ObjectKey<Object>: Hashable {}

extension EnvironmentValues {
    fileprivate subscript<Object>(optional key: ObjectKey<Object>) -> Object? {
        self[objectOf: ObjectIdentifier(Object.self)] as? Object
    }

    /// A view, a shape or a layout whose object is missing is never run, so only a read from elsewhere can fail here.
    fileprivate subscript<Object>(required key: ObjectKey<Object>) -> Object {
        guard let object = self[optional: key] else {
            preconditionFailure("an environment object of \(Object.self) is read outside a view")
        }
        return object
    }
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

    /// Hands an object to the views inside that ask for its class.
    public func environment<Object: AnyObject>(_ object: Object?) -> some View {
        changingEnvironment { $0[objectOf: ObjectIdentifier(Object.self)] = object }
    }

    /// Draws this view in the colours of a light or a dark page.
    public func colorScheme(_ colorScheme: ColorScheme) -> some View { environment(\.colorScheme, colorScheme) }

    /// Draws the whole page light or dark, whatever the render's options say.
    public func preferredColorScheme(_ colorScheme: ColorScheme?) -> some View {
        Primitive { context, nodes in
            context.pass.findings.colorScheme = context.pass.findings.colorScheme ?? colorScheme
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
