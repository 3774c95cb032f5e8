import Foundation
import PlacardComponents
import PlacardLayout

extension PageSize {
    /// 1200 × 630 pixels: the picture that sites and chat programs show for a link.
    public static let preview: PageSize = .pixels(1200, 630)
}

/// Fills a card with a preview, and gives it the card's scale.
struct PreviewFrame<Content: View>: View {
    @Environment(\.contentSize) private var page: CGSize
    let title: String
    @ViewBuilder let content: (PageScale) -> Content

    var body: some View {
        let reference = CGSize(width: PageSize.preview.width, height: PageSize.preview.height ?? 0)
        let scale = PageScale(of: page, reference: reference)
        content(scale)
            .frame(maxWidth: .infinity, idealHeight: scale(reference.height), maxHeight: .infinity)
            .environment(\.pageScale, scale)
            .followingLocale()
            .navigationTitle(title)
    }
}

/// A name that is large where it is short.
struct PreviewTitle: View {
    @Environment(\.pageScale) private var scale: PageScale
    let text: Text
    let size: CGFloat

    var body: some View {
        ViewThatFits(in: .horizontal) {
            ForEach([1, 0.9, 0.8] as [CGFloat], id: \.self) { text.font(scale.font(size * $0)).tracking(scale(-0.6)) }
        }
        .lineLimit(3).minimumScaleFactor(0.6).balancedLines()
        .fixedSize(horizontal: false, vertical: true)
        .accessibilityHeading(.h1)
    }
}
