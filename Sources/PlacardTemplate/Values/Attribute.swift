import PlacardData
import PlacardLayout

/// A kind of value that attributes take.
struct ValueKind<Value: Sendable>: Sendable {
    let expected: String
    /// Its words, from which a misspelt one gets a suggestion.
    var words: @Sendable (Palette) -> [String] = { _ in [] }
    /// Whether those are all that it takes.
    var isClosed: Bool = false
    /// Whether the value is itself an expression, rather than text that may have some in braces.
    var isExpression: Bool = false
    let parse: @Sendable (String, Palette) throws(Diagnostic) -> Value?
}

extension ValueKind {
    init(_ expected: String, parse: @escaping @Sendable (String) -> Value?) {
        self.init(expected: expected) { text, _ in parse(text) }
    }

    static func oneOf(_ choices: KeyValuePairs<String, Value>) -> ValueKind { named(Array(choices)) }

    static func named(_ choices: [(key: String, value: Value)]) -> ValueKind {
        let names = choices.map(\.key)
        return ValueKind(
            expected: "one of \(names.joined(separator: ", "))", words: { _ in names }, isClosed: true,
            parse: { text, _ in
                choices.first { $0.key.lowercased() == text.lowercased() }?.value
            })
    }

    /// This kind, or else another.
    func or(_ other: ValueKind) -> ValueKind {
        ValueKind(
            expected: "\(expected), or \(other.expected)", words: { words($0) + other.words($0) },
            isClosed: isClosed && other.isClosed,
            parse: {
                text, palette throws(Diagnostic) in
                if let value = try parse(text, palette) { value } else { try other.parse(text, palette) }
            })
    }
}

/// Which names an attribute's expressions see, beside those around its element.
enum Sight {
    case outside
    /// The element's own loop variable.
    case loop
    /// That, and the item's fields by their bare names.
    case item
}

struct Attribute<Value: Sendable>: AnyAttribute {
    let name: String
    private let kind: ValueKind<Value>
    let sight: Sight

    init(_ name: String, _ kind: ValueKind<Value>, sight: Sight = .outside) {
        self.name = name
        self.kind = kind
        self.sight = sight
    }

    var values: (expected: String, words: [String], isClosed: Bool) {
        (kind.expected, kind.words(Palette()), kind.isClosed)
    }

    func read(_ text: String, _ palette: Palette) throws(Diagnostic) -> Value {
        if let value = try kind.parse(kind.isExpression ? text : text.trimmed, palette) { return value }
        let hint = text.trimmed.suggestion(from: kind.words(palette))
        throw Diagnostic(
            .template, "\(name) cannot be \(text.quoted)" + (hint.isEmpty ? "; it takes \(kind.expected)" : hint))
    }

    func compile(_ text: String, _ palette: Palette) throws(Diagnostic) -> Setting {
        guard !kind.isExpression, text.contains("{{") else { return .constant(try read(text, palette)) }
        return .interpolated(try Interpolation(text))
    }
}

/// What the compiler needs of an attribute of any type.
protocol AnyAttribute: Sendable {
    var name: String { get }
    var sight: Sight { get }
    /// What it takes, for a schema.
    var values: (expected: String, words: [String], isClosed: Bool) { get }

    func compile(_ text: String, _ palette: Palette) throws(Diagnostic) -> Setting
}
