import Foundation
import PlacardData
import PlacardLayout

extension ElementKind {
    private static let underline: Attribute<Bool> = Attribute("underline", .flag)
    private static let strikethrough: Attribute<Bool> = Attribute("strikethrough", .flag)
    private static let italic: Attribute<Bool> = Attribute("italic", .flag)
    private static let isUppercase: Attribute<Bool> = Attribute(
        "textCase", .oneOf(["uppercase": true, "lowercase": false]))
    private static let marks: [AnyAttribute] = [underline.erased, strikethrough.erased, isUppercase.erased]

    static let text: ElementKind = ElementKind(
        name: "Text", attributes: marks, content: .text,
        build: { site in
            var writer = TextWriter()
            try writer.write(site, style: marked(TextWriter.Style(), at: site))
            return writer.text
        })

    /// A `<Text>` inside another, which changes the look of some words.
    private static let span: ElementKind = ElementKind(
        name: "Text",
        attributes: marks + [
            Modifier.font.erased, Modifier.weight.erased, italic.erased, Modifier.tracking.erased,
            Modifier.foregroundStyle.erased,
        ],
        content: .text, modifiers: [])

    static let lineBreak: ElementKind = ElementKind(name: "LineBreak", modifiers: [])
    static let inline: [ElementKind] = [span, lineBreak, condition]

    private static func marked(_ outer: TextWriter.Style, at site: Site) throws -> TextWriter.Style {
        let (isUnderlined, isStruck) = (try site[underline], try site[strikethrough])
        return TextWriter.Style(isUppercase: try site[isUppercase] ?? outer.isUppercase) { text in
            let underlined = isUnderlined.map(outer.apply(text).underline) ?? outer.apply(text)
            return isStruck.map(underlined.strikethrough) ?? underlined
        }
    }

    fileprivate static func spanStyle(_ outer: TextWriter.Style, at site: Site) throws -> TextWriter.Style {
        let marks = try marked(outer, at: site)
        let (font, weight, color) = (
            try site[Modifier.font], try site[Modifier.weight], try site[Modifier.foregroundStyle]
        )
        let (isItalic, tracking) = (try site[italic], try site[Modifier.tracking])
        return TextWriter.Style(isUppercase: marks.isUppercase) { text in
            let styled = text.font(font).fontWeight(weight).foregroundColor(color)
            let slanted = isItalic.map(styled.italic) ?? styled
            return marks.apply(tracking.map(slanted.tracking) ?? slanted)
        }
    }
}

/// Joins the pieces of a `<Text>`. The template's own white space collapses, as in HTML; a field's is kept.
private struct TextWriter {
    struct Style {
        var isUppercase: Bool?
        var apply: (Text) -> Text = { $0 }
    }

    private var pieces: [Text] = []
    private var isAtLineStart: Bool = true
    /// A space waits, in the look of the place where it was typed, until more text follows it.
    private var pendingSpace: Text?

    var text: Text { pieces.dropFirst().reduce(pieces.first ?? Text(""), +) }

    mutating func write(_ site: Site, style: Style) throws {
        for child in site.element.children {
            switch child {
            case .text(let interpolation, let line):
                try site.placingFaults(line: line) { try write(interpolation, in: site.scope, style: style) }
            case .element(let element):
                let inner = try site.site(of: element)
                try inner.placingFaults { try write(inline: inner, style: style) }
            }
        }
    }

    private mutating func write(inline site: Site, style: Style) throws {
        switch site.element.kind.name {
        case ElementKind.lineBreak.name:
            pieces.append(style.apply(Text("\n")))
            (isAtLineStart, pendingSpace) = (true, nil)
        case ElementKind.condition.name:
            if let branch = try ElementKind.branch(at: site) { try write(branch, style: style) }
        default:
            try write(site, style: ElementKind.spanStyle(style, at: site))
        }
    }

    private mutating func write(_ interpolation: Interpolation, in scope: Scope, style: Style) throws {
        let isSpace: (Character) -> Bool = { $0 == " " || $0 == "\t" || $0 == "\n" }
        let locale = scope.globals.conventions.options.locale
        for piece in interpolation.pieces {
            switch piece {
            case .expression(let expression): add(try expression.value(in: scope).text(), style: style, locale: locale)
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
