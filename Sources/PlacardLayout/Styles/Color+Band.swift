extension Color {
    /// The ground of a band or a row.
    package static var band: Color {
        Color(light: Color(hex: 0x1A1A50, opacity: 0.065), dark: Color(white: 1, opacity: 0.09))
    }

    package static var neutralStatus: Color { Color(hex: 0x6A6A7C) }
}
