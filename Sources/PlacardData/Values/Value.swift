/// What a file holds at one place, exactly as typed.
package enum Value: Sendable {
    case null
    case text(String)
    /// A JSON number, whose point is always a decimal point.
    case number(String)
    case list([Value])
    case object(Fields)

    var isEmpty: Bool {
        switch self {
        case .null: true
        case .text(let text): text.trimmed.isEmpty
        case .list(let values): values.isEmpty
        case .number, .object: false
        }
    }

    var fields: Fields? {
        if case .object(let fields) = self { fields } else { nil }
    }
}
