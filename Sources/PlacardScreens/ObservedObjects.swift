import Foundation
import PlacardLayout

/// A model whose changes would redraw a screen.
public protocol ObservableObject: AnyObject {}

/// Tells no one of a change.
public struct ObservableObjectPublisher: Sendable {
    /// Does nothing.
    public func send() {}
}

extension ObservableObject {
    /// Tells no one of a change.
    public var objectWillChange: ObservableObjectPublisher { ObservableObjectPublisher() }
}

/// A property of an ``ObservableObject``. It is an ordinary one.
@propertyWrapper public struct Published<Value> {
    public var wrappedValue: Value

    public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }

    public init(initialValue: Value) { wrappedValue = initialValue }
}

/// A model that a view is given.
@propertyWrapper @dynamicMemberLookup public struct Bindable<Value: AnyObject>: DynamicProperty {
    public var wrappedValue: Value

    public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }

    public init(initialValue: Value) { wrappedValue = initialValue }

    public init(_ wrappedValue: Value) { self.wrappedValue = wrappedValue }

    /// The way to bindings to its properties.
    public var projectedValue: Bindable { self }

    /// A binding to one of its properties.
    public subscript<Part>(dynamicMember keyPath: ReferenceWritableKeyPath<Value, Part>) -> Binding<Part> {
        Binding(get: { wrappedValue[keyPath: keyPath] }, set: { wrappedValue[keyPath: keyPath] = $0 })
    }
}

/// A model that a view is given.
public typealias ObservedObject = Bindable
/// A model that a view makes.
public typealias StateObject = Bindable

/// A model that a view around has handed down. If none has, the view is an error.
@propertyWrapper public struct EnvironmentObject<Value: ObservableObject>: DynamicProperty {
    private let object: Environment<Value> = Environment(Value.self)

    /// Asks for the model of the property's class.
    public init() {}

    public var wrappedValue: Value { object.wrappedValue }

    /// The way to bindings to its properties.
    public var projectedValue: Bindable<Value> { Bindable(wrappedValue) }
}

extension View {
    /// Hands a model to the views inside that ask for its class.
    public func environmentObject(_ object: some ObservableObject) -> some View { environment(object) }
}
