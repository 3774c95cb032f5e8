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
    /// The places among them of the template's own spaces.
    private var spaces: [Int] = []
    private var isAtLineStart: Bool = true
    /// A space waits, in the look of the place where it was typed, until more text follows it.
    private var pendingSpace: Text?

    var text: Text { Text(joining: pieces) }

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
        case ElementKind.inlineImage.name:
            if let picture = try ElementKind.inlinePicture(at: bound) {
                add(try ElementKind.spanStyle(style, at: bound).apply(picture))
            }
        default:
            let start = pieces.count
            try write(bound, style: ElementKind.spanStyle(style, at: bound))
            guard let direction = try Modifier.layoutDirection(at: bound), pieces.count > start else { return }
            // A space that was waiting belongs to the text around.
            let first = start + (spaces.contains(start) ? 1 : 0)
            pieces[first...] = [Text(joining: Array(pieces[first...])).isolated(direction)]
            spaces = spaces.filter { $0 < first }
        }
    }

    private mutating func write(_ interpolation: Interpolation, in scope: Scope, style: Style) throws {
        let isSpace: (Character) -> Bool = { $0 == " " || $0 == "\t" || $0 == "\n" }
        for piece in interpolation.pieces {
            switch piece {
            case .expression(let expression):
                let field = try expression.value(in: scope).field()
                add(try field.shownText(in: scope.locale), style: style) {
                    [.number, .date].contains(field.unformatted.form)
                }
            case .text(let text):
                if text.first.map(isSpace) == true { pendingSpace = pendingSpace ?? style.apply(Text(" ")) }
                add(text.split(whereSeparator: isSpace).joined(separator: " "), style: style) { false }
                if text.last.map(isSpace) == true { pendingSpace = pendingSpace ?? style.apply(Text(" ")) }
            }
        }
    }

    private mutating func add(_ text: String, style: Style, isFigure: @escaping @Sendable () -> Bool) {
        guard !text.isEmpty else { return }
        add(
            style.apply(Text(text).cased(style.isUppercase.map { $0 ? .uppercase : .lowercase }).asFigure(if: isFigure))
        )
    }

    private mutating func add(_ piece: Text) {
        if let space = pendingSpace.take(), !isAtLineStart {
            spaces.append(pieces.count)
            pieces.append(space)
        }
        pieces.append(piece)
        isAtLineStart = false
    }
}
