import PlacardData
import PlacardLayout

/// The colours that have names: the built-in ones, and the template's own.
struct Palette: Sendable {
    private var colors: [String: Color] = [
        "primary": .primary, "secondary": .secondary, "accent": .accentColor, "accenttext": .accentText,
        "onaccent": .onAccent, "page": .page, "separator": .separator,
        "clear": .clear,
        "black": .black, "white": .white, "gray": .gray, "grey": .gray, "red": .red, "orange": .orange,
        "yellow": .yellow, "green": .green,
        "mint": .mint, "teal": .teal, "cyan": .cyan, "blue": .blue, "indigo": .indigo, "purple": .purple, "pink": .pink,
        "brown": .brown,
    ]

    /// The shades of named colours that come from fields, each with the colours that were defined before it.
    private(set) var fromFields: [(text: Interpolation, earlier: Palette, file: String, line: Int)] = []
    /// The colour that the template calls `accent`.
    private(set) var accent: Color?

    var names: [String] { colors.keys.map { ["accenttext": "accentText", "onaccent": "onAccent"][$0] ?? $0 }.sorted() }

    /// The render's own accent wins.
    func giveAccent(to environment: inout EnvironmentValues) {
        environment.brand.accent = environment.brand.accent ?? accent
    }

    /// One shade of a named colour. If it has fields in it and they are empty, it is `fallback`.
    mutating func shade(_ text: String, fallback: Color, file: String, line: Int) throws(Diagnostic) -> Color {
        guard text.contains("{{") else { return color(text) ?? fallback }
        fromFields.append((try Interpolation(text), self, file, line))
        return fallback.yielding(toRecordColor: fromFields.count - 1)
    }

    mutating func define(_ name: String, as color: Color) {
        if name.lowercased() == "accent" { accent = color } else { colors[name.lowercased()] = color }
    }

    /// A name, `#rgb`, `#rrggbb`, `#rrggbbaa` or an ink, and then perhaps an opacity such as `20%`.
    func color(_ text: String) -> Color? {
        let text = text.trimmed
        guard text.hasSuffix("%"), let space = text.lastIndex(of: " ") else { return opaque(text) }
        guard let percent = Double(text[space...].dropFirst().dropLast()), (0...100).contains(percent) else {
            return nil
        }
        return opaque(text[..<space].trimmed)?.opacity(percent / 100)
    }

    /// A colour, a material, or a colour and then `.gradient`.
    func paint(_ text: String) -> Paint? {
        if let color = color(text) { return .color(color) }
        if let material = Self.materials[text.lowercased()] { return .other(AnyShapeStyle(material)) }
        guard text.lowercased().hasSuffix(".gradient") else { return nil }
        return color(String(text.dropLast(".gradient".count))).map { .other(AnyShapeStyle($0.gradient)) }
    }

    private func opaque(_ text: String) -> Color? {
        colors[text.lowercased()] ?? Self.hexadecimal(text) ?? Self.ink(text) ?? Self.system[text.lowercased()]
            ?? Self.asset(text)
    }

    private static let system: [String: Color] = Dictionary(
        uniqueKeysWithValues: SystemColor.named.map { ($0.key.lowercased(), Color($0.value)) })
    private static let materials: [String: Material] = [
        "ultrathinmaterial": .ultraThin, "thinmaterial": .thin, "regularmaterial": .regular, "thickmaterial": .thick,
        "ultrathickmaterial": .ultraThick,
    ]

    /// `asset(Brand)`.
    private static func asset(_ text: String) -> Color? {
        text.hasPrefix("asset(") && text.hasSuffix(")") ? Color(text.dropFirst(6).dropLast().trimmed) : nil
    }

    /// `cmyk(0 50 100 0)`, or `spot(Pantone 186 C: 0 100 80 5)`.
    private static func ink(_ text: String) -> Color? {
        let function = text.prefix(5).lowercased()
        guard function == "cmyk(" || function == "spot(", text.hasSuffix(")") else { return nil }
        let inside = text.dropFirst(5).dropLast()
        let colon = inside.lastIndex(of: ":")
        let name = colon.map { inside[..<$0].trimmed }
        let parts = (colon.map { inside[$0...].dropFirst() } ?? inside).split { " ,%".contains($0) }.map {
            (Double($0) ?? -1) / 100
        }
        guard parts.count == 4, parts.allSatisfy((0...1).contains), (name?.isEmpty == false) == (function == "spot(")
        else { return nil }
        return Color(cyan: parts[0], magenta: parts[1], yellow: parts[2], black: parts[3], spot: name)
    }

    private static func hexadecimal(_ text: String) -> Color? {
        guard text.hasPrefix("#"), text.dropFirst().allSatisfy(\.isHexDigit) else { return nil }
        let digits = text.count == 4 ? String(text.dropFirst().flatMap { [$0, $0] }) : String(text.dropFirst())
        guard digits.count == 6 || digits.count == 8, let number = UInt32(digits, radix: 16) else { return nil }
        return digits.count == 6 ? Color(hex: number) : Color(hex: number >> 8, opacity: Double(number & 0xFF) / 255)
    }
}

extension Color {
    /// Reads a colour as a template writes it.
    package init?(typed text: String) {
        guard let color = Palette().color(text) else { return nil }
        self = color
    }
}
