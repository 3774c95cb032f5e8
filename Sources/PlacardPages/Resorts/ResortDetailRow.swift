import Foundation
import PlacardComponents
import PlacardLayout

/// A resort's size, price, elevation and snow, in four equal columns on a tinted band.
public struct ResortDetailRow: View {
    @Environment(\.words) private var words: Words
    @Environment(\.pageScale) private var scale: PageScale
    @Environment(\.locale) private var locale: Locale
    private let resort: Resort

    /// Shows a resort's details.
    public init(_ resort: Resort) { self.resort = resort }

    public var body: some View {
        HStack(alignment: .top, spacing: scale(6)) {
            ForEach(resort.details(words, locale), id: \.label, content: column)
        }
        .padding(scale(10))
        .frame(idealWidth: scale(PageScale.card.width))
        .background(Color.band.orAccent(opacity: 0.1))
        .fixedSize(horizontal: false, vertical: true)
        .followingLocale()
    }

    private func column(_ detail: Resort.Detail) -> some View {
        VStack(spacing: scale(2)) {
            Text(detail.label).font(scale.note(8.5, .semibold)).foregroundColor(.secondary)
            let value = (detail.value ?? Text("–")).font(scale.font(15, .medium))
            if detail.isFigure { value.lineLimit(1) } else { value }
        }
        .multilineTextAlignment(.center)
        .minimumScaleFactor(0.6)
        .frame(minWidth: 0, maxWidth: .infinity)
    }
}
