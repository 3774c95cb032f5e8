import PlacardLayout

extension ElementKind {
    private static let underline: Attribute<Bool> = Attribute("underline", .flag)
    private static let strikethrough: Attribute<Bool> = Attribute("strikethrough", .flag)
    private static let isUppercase: Attribute<Bool> = Attribute(
        "textCase", .oneOf(["uppercase": true, "lowercase": false]))
    private static let marks: [any AnyAttribute] = [underline, strikethrough, isUppercase]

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
            Modifier.font, Modifier.weight, Modifier.italic, Modifier.tracking,
            Modifier.foregroundStyle, Modifier.smallCaps, Modifier.fontFeatures,
            Modifier.baselineOffset, Modifier.direction,
        ],
        content: .text, modifiers: [])

    /// An `<Image>` inside a `<Text>`.
    static let inlineImage: ElementKind = ElementKind(
        name: "Image",
        attributes: [
            name, systemName, decorative, optional, Modifier.label,
            Modifier.font,
            Modifier.foregroundStyle, Modifier.baselineOffset,
        ],
        modifiers: [])

    static let lineBreak: ElementKind = ElementKind(name: "LineBreak", modifiers: [])
    static let inline: [ElementKind] = [span, inlineImage, lineBreak, condition, definition]

    private static func marked(_ outer: TextWriter.Style, at bound: BoundElement) throws -> TextWriter.Style {
        let isUnderlined = try bound[underline]
        let isStruck = try bound[strikethrough]
        return TextWriter.Style(isUppercase: try bound[isUppercase] ?? outer.isUppercase) { text in
            let base = outer.apply(text)
            let underlined = isUnderlined.map(base.underline) ?? base
            return isStruck.map(underlined.strikethrough) ?? underlined
        }
    }

    /// An empty name shows nothing, as an empty field does.
    static func inlinePicture(at bound: BoundElement) throws -> Text? {
        if let symbol = try bound[systemName] { return Text(Image(systemName: symbol)) }
        let file = try pictureName(at: bound)
        guard !file.text.isEmpty else { return nil }
        return Text(
            Image(file, label: Text(try bound[Modifier.label] ?? ""), isDecorative: try bound[decorative] == true))
    }

    static func spanStyle(_ outer: TextWriter.Style, at bound: BoundElement) throws -> TextWriter.Style {
        let marks = try marked(outer, at: bound)
        let font = try bound[Modifier.font]
        let weight = try bound[Modifier.weight]
        let paint = try bound[Modifier.foregroundStyle]
        let isItalic = try bound[Modifier.italic]
        let tracking = try bound[Modifier.tracking]
        let hasSmallCaps = try bound[Modifier.smallCaps]
        let features = try bound[Modifier.fontFeatures]
        let rise = try bound[Modifier.baselineOffset]
        return TextWriter.Style(isUppercase: marks.isUppercase) { text in
            var styled = text.font(font).fontWeight(weight)
            styled = paint.map { styled.foregroundStyle($0) } ?? styled
            styled = isItalic.map(styled.italic) ?? styled
            styled = tracking.map(styled.tracking) ?? styled
            styled = hasSmallCaps.map(styled.smallCaps) ?? styled
            styled = features.map(styled.fontFeatures) ?? styled
            return marks.apply(rise.map(styled.baselineOffset) ?? styled)
        }
    }
}
