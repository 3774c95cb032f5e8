import Foundation
import PlacardLayout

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
