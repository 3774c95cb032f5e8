import PlacardLayout

extension ElementKind {
    private static let underline: Attribute<Bool> = Attribute("underline", .flag)
    private static let strikethrough: Attribute<Bool> = Attribute("strikethrough", .flag)
    private static let isUppercase: Attribute<Bool> = Attribute(
        "textCase", .oneOf(["uppercase": true, "lowercase": false]))
    private static let marks: [AnyAttribute] = [underline.erased, strikethrough.erased, isUppercase.erased]

    static let text: ElementKind = ElementKind(
        name: "Text", attributes: marks, content: .text,
        build: { bound in
            var writer = TextWriter()
            try writer.write(bound, style: marked(TextWriter.Style(), at: bound))
            return writer.text
        })

    /// A `<Text>` inside another, which changes the look of some words.
    private static let span: ElementKind = ElementKind(
        name: "Text",
        attributes: marks + [
            Modifier.font.erased, Modifier.weight.erased, Modifier.italic.erased, Modifier.tracking.erased,
            Modifier.foregroundStyle.erased,
        ],
        content: .text, modifiers: [])

    static let lineBreak: ElementKind = ElementKind(name: "LineBreak", modifiers: [])
    static let inline: [ElementKind] = [span, lineBreak, condition, definition]

    private static func marked(_ outer: TextWriter.Style, at bound: BoundElement) throws -> TextWriter.Style {
        let isUnderlined = try bound[underline]
        let isStruck = try bound[strikethrough]
        return TextWriter.Style(isUppercase: try bound[isUppercase] ?? outer.isUppercase) { text in
            let underlined = isUnderlined.map(outer.apply(text).underline) ?? outer.apply(text)
            return isStruck.map(underlined.strikethrough) ?? underlined
        }
    }

    static func spanStyle(_ outer: TextWriter.Style, at bound: BoundElement) throws -> TextWriter.Style {
        let marks = try marked(outer, at: bound)
        let font = try bound[Modifier.font]
        let weight = try bound[Modifier.weight]
        let color = try bound[Modifier.foregroundStyle]
        let isItalic = try bound[Modifier.italic]
        let tracking = try bound[Modifier.tracking]
        return TextWriter.Style(isUppercase: marks.isUppercase) { text in
            let styled = text.font(font).fontWeight(weight).foregroundColor(color)
            let slanted = isItalic.map(styled.italic) ?? styled
            return marks.apply(tracking.map(slanted.tracking) ?? slanted)
        }
    }
}
