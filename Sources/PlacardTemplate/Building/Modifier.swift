import PlacardLayout

/// One step of the fixed order in which attributes change a view.
struct Modifier: Sendable {
    let attributes: [any AnyAttribute]
    /// The child element that it draws, if it is one of those.
    var slot: String?
    let apply: @Sendable (any View, BoundElement) throws -> any View
}

extension Modifier {
    /// A step for one attribute. A field that turns out empty leaves the view as it is.
    init<Value>(_ attribute: Attribute<Value>, change: @escaping @Sendable (any View, Value) -> any View) {
        self.init(attributes: [attribute]) { view, bound in try bound[attribute].map { change(view, $0) } ?? view
        }
    }

    /// A step for an attribute that is true or false.
    init(flag name: String, change: @escaping @Sendable (any View) -> any View) {
        self.init(Attribute(name, .flag)) { view, isOn in isOn ? change(view) : view }
    }
}
