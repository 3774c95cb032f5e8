import Foundation
import PlacardComponents
import PlacardLayout

/// Running text.
struct Prose: View {
    @Environment(\.layoutDirection) private var direction: LayoutDirection
    let text: String
    let size: CGFloat

    /// The smallest type is there to save room, and so is set closer too.
    private var isTight: Bool { size <= PageScale.smallestText }

    var body: some View {
        Text(text)
            .font(.system(size: size))
            .lineSpacing(size * (isTight ? 0.12 : 0.26))
            .paragraphSpacing(size * (isTight ? 0.5 : 0.7))
            .startingLike(text, in: direction)
    }
}

extension View {
    /// Across the width, at the side where its text starts.
    func startingLike(_ text: String, in direction: LayoutDirection) -> some View {
        frame(maxWidth: .infinity, alignment: direction == .leftToRight && text.startsFromRight ? .trailing : .leading)
    }
}
