import Foundation
import PlacardLayout

extension Color {
    /// The ground of a band or a row.
    static var tint: Color { Color(light: Color(hex: 0x1A1A50, opacity: 0.065), dark: Color(white: 1, opacity: 0.09)) }
    static var commander: Color { Color(light: Color(hex: 0xC2262E), dark: Color(hex: 0xFF7A70)) }
}

/// Running text.
struct Prose: View {
    let text: String
    let size: CGFloat

    var body: some View {
        Text(text)
            .font(.system(size: size))
            .lineSpacing(size * 0.26)
            .paragraphSpacing(size * 0.7)
            .frame(maxWidth: .infinity, alignment: text.startingSide)
    }
}

extension String {
    /// The right, if the first letter is Hebrew, Arabic or another that runs from there.
    var startingSide: Alignment {
        (0x0590...0x08FF).contains(unicodeScalars.first(where: \.properties.isAlphabetic)?.value ?? 0)
            ? .trailing : .leading
    }
}

/// The rule between a sheet's sections.
struct SectionRule: View {
    @Environment(\.pageScale) private var scale: PageScale

    var body: some View {
        Color.separator.frame(height: 2).padding(.vertical, scale(17)).omittedAtPageBreak()
    }
}
