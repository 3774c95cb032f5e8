import Foundation
import PlacardLayout

/// An astronaut's photo in a capsule, or else their initials.
struct SmallPortrait: View {
    @Environment(\.words) private var words: Words
    let astronaut: Astronaut
    let size: CGSize

    private var initials: String {
        let letters = astronaut.name.split(separator: " ").compactMap(\.first).filter(\.isLetter)
        let capitals = letters.filter { !$0.isLowercase }
        return String((capitals.isEmpty ? letters : capitals).prefix(2))
    }

    var body: some View {
        IfPictured(name: astronaut.portrait) { hasPhoto in
            if hasPhoto {
                astronaut.photo(words)
            } else {
                Color.band.overlay {
                    Text(initials).font(.system(size: 0.36 * size.height, weight: .semibold)).foregroundColor(
                        .secondary
                    ).fixedSize()
                }
                .accessibilityHidden(true)
            }
        }
        .frame(width: size.width, height: size.height).clipShape(.capsule)
    }
}
