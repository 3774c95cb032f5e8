import PlacardData
import PlacardLayout

/// An element with the names that it can see: where a view is built.
struct BoundElement {
    let element: Element
    var scope: Scope
    let build: Build
    var depth: Int = 0
    /// The loops and tables that it is built for each item of, from the outermost.
    var loops: [RowPass] = []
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

    /// What an attribute that has fields in it was made of.
    func reading(of attribute: Attribute<String>) throws -> Interpolation.Reading? {
        guard case .interpolated(let interpolation)? = element.settings[attribute.name] else { return nil }
        return try interpolation.reading(in: scope)
    }

    func view() throws -> AnyView {
        try placingFaults {
            let view = try modified(element.kind.build(self), by: element.modifiers)
            return try element.kind.finish.map { AnyView(try $0(view, self)) } ?? view
        }
    }

    func modified(_ view: any View, by modifiers: [Modifier]) throws -> AnyView {
        var bound = self
        bound.isModifying = true
        let result: any View = try modifiers.reduce(view) { try $1.apply($0, bound) }
        return AnyView(result)
    }

    func children() throws -> ViewList {
        try build.spend()
        return ViewList(try boundChildren().map { try $0.view() })
    }

    /// The child elements but for each `<Let>`, whose value those after it can see.
    func boundChildren() throws -> [BoundElement] {
        var parent = self
        return try element.childElements.compactMap { try parent.advancing(over: $0) }
    }

    /// Binds a child. If it is a `<Let>`, it takes in its name instead, and if it is a `<Require>`, it checks that.
    mutating func advancing(over element: Element) throws -> BoundElement? {
        let bound = try child(element)
        guard element.isStatement else { return bound }
        if element.isOf(.requirement) {
            try bound.placingFaults { try ElementKind.checkRequirement(at: bound) }
        } else if let (name, value) = try bound.placingFaults({ try ElementKind.definition(at: bound) }) {
            let uses: () -> [NameUse] = { element.uses }
            let source = Scope.Source(uses: uses) { [build, depth] scope, _ in
                let again = BoundElement(element: element, scope: scope, build: build, depth: depth)
                return try again.placingFaults { try ElementKind.definition(at: again)?.value }
            }
            source.currencies = try bound[ElementKind.givenValue].flatMap(scope.currencies(namedBy:))
            scope = scope.entering(value, of: nil, named: name, origin: .definition(source))
        }
        return nil
    }

    /// A child with a place of its own. It sees the values that are named above it.
    func slot(_ kind: ElementKind) throws -> BoundElement? {
        guard let slot = element.slots[kind.name] else { return nil }
        var parent = self
        for definition in element.childElements.prefix(slot.childrenAbove) where definition.isOf(.definition) {
            _ = try parent.advancing(over: definition)
        }
        return try parent.child(slot.element)
    }

    func child(_ child: Element) throws -> BoundElement {
        try build.spend()
        guard depth < XMLTag.deepest else {
            throw Diagnostic(.limit, "elements and parts are nested more than \(XMLTag.deepest) deep")
        }
        var bound = BoundElement(element: child, scope: scope, build: build, depth: depth + 1)
        bound.loops = loops
        return bound
    }

    /// For what is built later, and perhaps many times, such as a footer or a table's cell: it has a budget of its own.
    var renewed: BoundElement {
        var bound = BoundElement(
            element: element, scope: scope,
            build: Build(files: build.files, palette: build.palette, budget: build.budget), depth: depth)
        bound.loops = loops
        return bound
    }

    func binding(_ name: String, to value: Operand) -> BoundElement {
        var bound = self
        bound.scope = scope.binding(name, to: value)
        return bound
    }

    /// A fault of the template gets its line. One of the data keeps its own place, and says which line met it.
    func placingFaults<Result>(file: String? = nil, line: Int? = nil, _ work: () throws -> Result) throws -> Result {
        do { return try work() } catch { throw placed(error, file: file ?? element.file, line: line ?? element.line) }
    }

    func placed(_ error: any Error) -> any Error { placed(error, file: element.file, line: element.line) }

    private func placed(_ error: any Error, file: String, line: Int) -> any Error {
        guard var fault = error as? Diagnostic else { return error }
        guard !build.files.contains(fault.file ?? "") else { return fault }
        if fault.kind == .data, fault.line != nil {
            fault.templatePlace = fault.templatePlace ?? "\(file):\(line)"
        } else if fault.kind != .template || fault.file == nil {
            fault.file = file
            fault.line = line
            fault.field = nil
        }
        return fault
    }
}
