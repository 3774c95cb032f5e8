import PlacardData
import PlacardLayout

/// An attribute's checked value.
enum Setting: Sendable {
    case constant(any Sendable)
    /// Has fields in it, so it is read anew for each record.
    case interpolated(Interpolation)

    var rootNames: [String] {
        switch self {
        case .interpolated(let text), .constant(let text as Interpolation): text.rootNames
        case .constant(let expression as FieldExpression): expression.rootNames
        case .constant(let condition as Condition): condition.rootNames
        case .constant: []
        }
    }
}

/// A checked element, ready to be built for any record.
struct Element: Sendable {
    enum Child: Sendable {
        case element(Element)
        case text(Interpolation, line: Int)
    }

    let kind: ElementKind
    let line: Int
    let settings: [String: Setting]
    let children: [Child]
    /// Children with a place of their own, such as a `<Header>`, by name.
    let slots: [String: Element]
    /// Those that its attributes call for, in the order in which they apply.
    let modifiers: [Modifier]

    var childElements: [Element] { children.compactMap { if case .element(let child) = $0 { child } else { nil } } }
}

/// An element of the vocabulary.
struct ElementKind: Sendable {
    enum Content { case nothing, views, text }

    let name: String
    var attributes: [AnyAttribute] = []
    var required: [String] = []
    var content: Content = .nothing
    var slots: [ElementKind] = []
    var modifiers: [Modifier] = Modifier.all
    /// The names that it gives to what it contains.
    var binds: @Sendable (XMLTag) -> [String] = { _ in [] }
    var build: @Sendable (Site) throws -> any View = { try $0.children() }

    /// Whether an attribute is the element's own, even if a modifier has one of that name.
    func claims(_ name: String) -> Bool { attributes.contains { $0.name == name } }

    func attribute(named name: String) -> AnyAttribute? {
        attributes.first { $0.name == name } ?? modifiers.lazy.flatMap(\.attributes).first { $0.name == name }
    }
}

/// One step of the fixed order in which attributes change a view.
struct Modifier: Sendable {
    let attributes: [AnyAttribute]
    /// The child element that it draws, if it is one of those.
    var slot: String?
    let apply: @Sendable (any View, Site) throws -> any View
}

extension Modifier {
    /// A step for one attribute. A field that turns out empty leaves the view as it is.
    init<Value>(_ attribute: Attribute<Value>, change: @escaping @Sendable (any View, Value) -> any View) {
        self.init(attributes: [attribute.erased]) { view, site in try site[attribute].map { change(view, $0) } ?? view }
    }

    /// A step for an attribute that is true or false.
    init(flag name: String, change: @escaping @Sendable (any View) -> any View) {
        self.init(Attribute(name, .flag)) { view, isOn in isOn ? change(view) : view }
    }
}
