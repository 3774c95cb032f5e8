import PlacardComponents
import PlacardLayout

/// Who took a photo, on a ground that shows over any part of it.
struct PhotoCredit: View {
    @Environment(\.words) private var words: Words
    @Environment(\.pageScale) private var scale: PageScale
    let name: String?

    private static func namesItself(_ credit: String) -> Bool {
        ["photo", "photograph"].contains(credit.prefix(while: \.isLetter).lowercased())
            && (credit.contains(":") || credit.contains(" by "))
    }

    var body: some View {
        if let name {
            Text(Self.namesItself(name) ? name : "\(words.photo) \(name)")
                .font(scale.note(7))
                .foregroundColor(.white)
                .padding(.horizontal, scale(7)).padding(.vertical, scale(2.5))
                .background(Color.black.opacity(0.58), in: .rect(cornerRadius: scale(7)))
        }
    }
}
