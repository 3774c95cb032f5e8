import Foundation
import PlacardComponents
import PlacardLayout

/// A resort's name and details over its photo, for a card of the size ``PageSize/preview``.
public struct ResortPreview: View {
    @Environment(\.words) private var words: Words
    @Environment(\.locale) private var locale: Locale
    @Environment(\.layoutDirection) private var direction: LayoutDirection
    private let resort: Resort

    /// Shows a resort.
    public init(_ resort: Resort) { self.resort = resort }

    public var body: some View {
        PreviewFrame(title: resort.title) { scale in
            IfPictured(name: resort.photoName) { hasPhoto in
                if hasPhoto {
                    resort.photo(words)
                        .overlay(alignment: .bottom) { caption(scale) }
                        .overlay(alignment: .topTrailing) { PhotoCredit(name: resort.imageCredit).padding(scale(12)) }
                } else {
                    Rectangle().fill(.nightSky).overlay(alignment: .bottom) { caption(scale) }
                }
            }
            .overlay(alignment: .topLeading) { LogoPlate().padding(scale(16)) }
        }

    }

    private func caption(_ scale: PageScale) -> some View {
        VStack(alignment: .leading, spacing: scale(10)) {
            PreviewTitle(text: Text(resort.name).bold() + Text(resort.countrySuffix(locale, direction)), size: 42)
            HStack(alignment: .top, spacing: scale(34)) {
                ForEach(resort.details(words, locale).filter { $0.value != nil }, id: \.label) { detail in
                    VStack(alignment: .leading, spacing: 0) {
                        Text(detail.label).font(scale.font(13, .medium)).opacity(0.86)
                        detail.value?.font(scale.font(24, .semibold))
                    }
                }
            }
            .lineLimit(1).minimumScaleFactor(0.5)
        }
        .foregroundColor(.white)
        .padding(scale(28)).padding(.top, scale(50))
        .frame(maxWidth: .infinity, alignment: .leading)
        .background(Self.shade)
    }

    /// Dark enough for white type on snow.
    private static var shade: LinearGradient {
        let stops: [(opacity: Double, location: CGFloat)] = [(0, 0), (0.1, 0.13), (0.5, 0.45), (0.78, 1)]
        return LinearGradient(
            stops: stops.map { Gradient.Stop(color: Color(hex: 0x0A1020, opacity: $0.opacity), location: $0.location) },
            startPoint: .top, endPoint: .bottom)
    }
}
