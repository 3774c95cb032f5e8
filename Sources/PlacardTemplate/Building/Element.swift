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
