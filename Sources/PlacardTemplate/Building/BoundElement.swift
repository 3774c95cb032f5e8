import PlacardData
import PlacardLayout

/// An element with the names that it can see: where a view is built.
struct BoundElement {
    let element: Element
    var scope: Scope
    let build: Build
    var depth: Int = 0
    /// Set while the modifiers run, from which the element's own attributes are hidden.
    private var isModifying: Bool = false

    init(element: Element, scope: Scope, build: Build, depth: Int = 0) {
        self.element = element
        self.scope = scope
        self.build = build
        self.depth = depth
    }

    /// `nil` if the attribute is absent, or its fields are empty.
    subscript<Value>(attribute: Attribute<Value>) -> Value? {
        get throws {
            guard let setting = element.settings[attribute.name], !isModifying || !element.kind.claims(attribute.name)
            else { return nil }
            switch setting {
            case .constant(let value): return value as? Value
            case .interpolated(let interpolation):
                let text = try interpolation.text(in: scope)
                return text.isEmpty ? nil : try attribute.read(text, build.palette)
            }
        }
    }

    func view() throws -> AnyView {
        try placingFaults { try modified(element.kind.build(self), by: element.modifiers) }
    }

    func modified(_ view: any View, by modifiers: [Modifier]) throws -> AnyView {
        var bound = self
        bound.isModifying = true
        let result: any View = try modifiers.reduce(view) { try $1.apply($0, bound) }
        return AnyView(result)
    }

    func children() throws -> ViewList {
        try build.spend()
        return ViewList(try element.childElements.map { try child($0).view() })
    }

    func slot(_ kind: ElementKind) throws -> BoundElement? { try element.slots[kind.name].map(child(_:)) }

    func child(_ child: Element) throws -> BoundElement {
        try build.spend()
        guard depth < XMLTag.deepest else {
            throw Diagnostic.error(.limit, "elements and parts are nested more than \(XMLTag.deepest) deep")
        }
        return BoundElement(element: child, scope: scope, build: build, depth: depth + 1)
    }

    func binding(_ name: String, to value: Operand) -> BoundElement {
        var bound = self
        bound.scope = scope.binding(name, to: value)
        return bound
    }

    /// A fault of the template gets its line. One of the data keeps its own place, and says which line met it.
    func placingFaults<Result>(line: Int? = nil, _ work: () throws -> Result) throws -> Result {
        do { return try work() } catch var fault as Diagnostic {
            let line = line ?? element.line
            if fault.kind == .data, fault.line != nil {
                fault.templatePlace = fault.templatePlace ?? "\(build.file):\(line)"
            } else if fault.file != build.file, fault.kind != .template || fault.file == nil {
                fault.file = build.file
                fault.line = line
                fault.field = nil
            }
            throw fault
        }
    }

}
