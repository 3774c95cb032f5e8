import PlacardLayout

extension Color {
    /// The ground of a band or a row.
    static var tint: Color { Color(light: Color(hex: 0x1A1A50, opacity: 0.065), dark: Color(white: 1, opacity: 0.09)) }
    static var commander: Color { Color(light: Color(hex: 0xC2262E), dark: Color(hex: 0xFF7A70)) }
}
