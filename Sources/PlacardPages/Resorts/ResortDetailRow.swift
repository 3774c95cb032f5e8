import Foundation
import PlacardLayout

/// A resort's size, price, elevation and snow, in four equal columns on a tinted band.
public struct ResortDetailRow: View {
    @Environment(\.words) private var words: Words
    @Environment(\.pageScale) private var scale: PageScale
    private let resort: Resort

    /// Shows a resort's details.
    public init(_ resort: Resort) { self.resort = resort }

    public var body: some View {
        HStack(alignment: .top, spacing: scale(6)) {
            detail(words.size, resort.size.map { Text([words.small, words.average, words.large][$0.rawValue - 1]) })
            detail(words.price, resort.price.map { Text(String(repeating: words.currency, count: $0.rawValue)) })
            detail(words.elevation, resort.elevation.map { measure($0, unit: words.meters) })
            detail(words.snow, resort.snowDepth.map { measure($0, unit: words.centimeters) })
        }
        .padding(scale(10))
        .frame(idealWidth: scale(PageScale.card.width))
        .background(Color.band)
        .fixedSize(horizontal: false, vertical: true)
        .followingLocale()
    }

    private func measure(_ value: Double, unit: String) -> Text { Text(value, format: .number) + Text(unit) }

    private func detail(_ label: String, _ value: Text?) -> some View {
        VStack(spacing: scale(2)) {
            Text(label).font(scale.font(8.5, .semibold)).foregroundColor(.secondary)
            (value ?? Text("–")).font(scale.font(15, .medium))
        }
        .multilineTextAlignment(.center)
        .minimumScaleFactor(0.6)
        .frame(minWidth: 0, maxWidth: .infinity)
    }
}
