import PlacardData
import PlacardLayout

/// An attribute's checked value.
enum Setting: Sendable {
    case constant(any Sendable)
    /// Has fields in it, so it is read anew for each record.
    case interpolated(Interpolation)

    var uses: [NameUse] {
        switch self {
        case .interpolated(let text), .constant(let text as Interpolation): text.uses
        case .constant(let expression as FieldExpression): expression.uses
        case .constant(let condition as Condition): condition.uses
        case .constant(let order as RowOrder): order.uses
        case .constant(let format as ColumnFormat): format.uses
        case .constant: []
        }
    }
}

extension [String: Setting] {
    /// `nil` if the attribute is absent, or has fields in it.
    func constant<Result>(_ attribute: Attribute<Result>) -> Result? {
        if case .constant(let value)? = self[attribute.name] { value as? Result } else { nil }
    }
}

/// A checked element, ready to be built for any record.
final class Element: Sendable {
    enum Child: Sendable {
        case element(Element)
        case text(Interpolation, line: Int)
    }

    let kind: ElementKind
    let file: String
    let line: Int
    let settings: [String: Setting]
    let children: [Child]
    /// Children with a place of their own, such as a `<Header>`, by name.
    let slots: [String: (element: Element, childrenAbove: Int)]
    /// Those that its attributes call for, in the order in which they apply.
    let modifiers: [Modifier]
    /// Its `where`, `groupBy` and `sortBy`, if it takes them.
    let query: RowQuery?

    init(
        kind: ElementKind, file: String, line: Int, settings: [String: Setting], children: [Child],
        slots: [String: (element: Element, childrenAbove: Int)], modifiers: [Modifier], query: RowQuery?
    ) {
        (self.kind, self.file, self.line, self.settings) = (kind, file, line, settings)
        (self.children, self.slots, self.modifiers, self.query) = (children, slots, modifiers, query)
    }

    /// With one more child at its end, which goes to its slot if it has one.
    func adding(_ child: Element) -> Element {
        var (children, slots) = (children, slots)
        if kind.slots.contains(where: child.isOf) {
            slots[child.kind.name] = (child, childElements.count)
        } else {
            children.append(.element(child))
        }
        return Element(
            kind: kind, file: file, line: line, settings: settings, children: children, slots: slots,
            modifiers: modifiers, query: query)
    }

    /// A part may have the name of a later element, and is not that element.
    func isOf(_ other: ElementKind) -> Bool { kind.name == other.name && kind.definition.isEmpty }

    var uses: [NameUse] { settings.values.flatMap(\.uses) }

    /// Whether it is worked out for what follows it, and shows nothing.
    var isStatement: Bool { isOf(.definition) || isOf(.requirement) }

    var childElements: [Element] { children.compactMap { if case .element(let child) = $0 { child } else { nil } } }
}
