import Foundation
import PlacardData
import PlacardLayout

/// Joins the pieces of a `<Text>`. The template's own white space collapses, as in HTML; a field's is kept.
struct TextWriter {
    struct Style {
        var isUppercase: Bool?
        var apply: (Text) -> Text = { $0 }
    }

    private var pieces: [Text] = []
    private var isAtLineStart: Bool = true
    /// A space waits, in the look of the place where it was typed, until more text follows it.
    private var pendingSpace: Text?

    var text: Text { pieces.dropFirst().reduce(pieces.first ?? Text(""), +) }

    mutating func write(_ bound: BoundElement, style: Style) throws {
        var bound = bound
        for child in bound.element.children {
            switch child {
            case .text(let interpolation, let line):
                try bound.placingFaults(line: line) { try write(interpolation, in: bound.scope, style: style) }
            case .element(let element):
                guard let inner = try bound.advancing(over: element) else { continue }
                try inner.placingFaults { try write(inline: inner, style: style) }
            }
        }
    }

    private mutating func write(inline bound: BoundElement, style: Style) throws {
        switch bound.element.kind.name {
        case ElementKind.lineBreak.name:
            pieces.append(style.apply(Text("\n")))
            isAtLineStart = true
            pendingSpace = nil
        case ElementKind.condition.name:
            if let branch = try ElementKind.branch(at: bound) { try write(branch, style: style) }
        default:
            try write(bound, style: ElementKind.spanStyle(style, at: bound))
        }
    }

    private mutating func write(_ interpolation: Interpolation, in scope: Scope, style: Style) throws {
        let isSpace: (Character) -> Bool = { $0 == " " || $0 == "\t" || $0 == "\n" }
        let locale = scope.locale
        for piece in interpolation.pieces {
            switch piece {
            case .expression(let expression):
                add(try expression.value(in: scope).field().shownText(in: locale), style: style, locale: locale)
            case .text(let text):
                if text.first.map(isSpace) == true { pendingSpace = pendingSpace ?? style.apply(Text(" ")) }
                add(text.split(whereSeparator: isSpace).joined(separator: " "), style: style, locale: locale)
                if text.last.map(isSpace) == true { pendingSpace = pendingSpace ?? style.apply(Text(" ")) }
            }
        }
    }

    private mutating func add(_ text: String, style: Style, locale: Locale) {
        guard !text.isEmpty else { return }
        if let space = pendingSpace.take(), !isAtLineStart { pieces.append(space) }
        pieces.append(
            style.apply(
                Text(
                    style.isUppercase.map { $0 ? text.uppercased(with: locale) : text.lowercased(with: locale) } ?? text
                )))
        isAtLineStart = false
    }
}
