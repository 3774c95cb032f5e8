import PlacardLayout

/// The colours that have names: the built-in ones, and the template's own.
struct Palette: Sendable {
    private var colors: [String: Color] = [
        "primary": .primary, "secondary": .secondary, "accent": .accentColor, "page": .page, "separator": .separator,
        "clear": .clear,
        "black": .black, "white": .white, "gray": .gray, "grey": .gray, "red": .red, "orange": .orange,
        "yellow": .yellow, "green": .green,
        "mint": .mint, "teal": .teal, "cyan": .cyan, "blue": .blue, "indigo": .indigo, "purple": .purple, "pink": .pink,
        "brown": .brown,
    ]

    var names: [String] { colors.keys.sorted() }

    mutating func define(_ name: String, as color: Color) { colors[name.lowercased()] = color }

    /// A name, `#rgb`, `#rrggbb` or `#rrggbbaa`, and then perhaps an opacity such as `20%`.
    func color(_ text: String) -> Color? {
        let text = text.trimmed.lowercased()
        guard text.hasSuffix("%"), let space = text.lastIndex(of: " ") else {
            return colors[text] ?? Self.hexadecimal(text)
        }
        guard let percent = Double(text[space...].dropFirst().dropLast()), (0...100).contains(percent) else {
            return nil
        }
        let base = text[..<space].trimmed
        return (colors[base] ?? Self.hexadecimal(base))?.opacity(percent / 100)
    }

    private static func hexadecimal(_ text: String) -> Color? {
        guard text.hasPrefix("#"), text.dropFirst().allSatisfy(\.isHexDigit) else { return nil }
        let digits = text.count == 4 ? String(text.dropFirst().flatMap { [$0, $0] }) : String(text.dropFirst())
        guard digits.count == 6 || digits.count == 8, let number = UInt32(digits, radix: 16) else { return nil }
        return digits.count == 6 ? Color(hex: number) : Color(hex: number >> 8, opacity: Double(number & 0xFF) / 255)
    }
}
