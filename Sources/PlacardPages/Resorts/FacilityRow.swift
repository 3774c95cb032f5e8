import Foundation
import PlacardComponents
import PlacardLayout

/// The facilities as one phrase, beside a symbol for each that has one.
struct FacilityRow: View {
    @Environment(\.words) private var words: Words
    @Environment(\.pageScale) private var scale: PageScale
    @Environment(\.layoutDirection) private var direction: LayoutDirection
    let facilities: [String]

    private var symbolsInRow: Int { scale.isWide ? 7 : 5 }

    var body: some View {
        VStack(spacing: scale(9)) {
            Color.separator.frame(height: scale(0.75))
            HStack(spacing: scale(12)) {
                VStack(alignment: .leading, spacing: scale(2)) {
                    Text(words.facilities).font(.system(size: scale.text(11), weight: .semibold))
                        .accessibilityHeading(.h2)
                    Text(facilities, format: .list(type: .and)).font(.system(size: scale.text(9.5)))
                        .lineSpacing(scale(1.5)).environment(\.layoutDirection, direction)
                }
                .frame(maxWidth: .infinity, alignment: .leading)
                symbols
            }
        }
    }

    @ViewBuilder private var symbols: some View {
        let known = facilities.compactMap(FacilitySymbol.init).distinct
        if !known.isEmpty {
            let rows = (known.count + symbolsInRow - 1) / symbolsInRow
            let length = (known.count + rows - 1) / rows
            VStack(alignment: .trailing, spacing: scale(5)) {
                ForEach(0..<rows, id: \.self) { row in
                    HStack(spacing: scale(5)) {
                        ForEach(known.dropFirst(row * length).prefix(length), id: \.self, content: disc)
                    }
                }
            }
        }
    }

    private func disc(_ symbol: FacilitySymbol) -> some View {
        symbol.stroke(Color.accentText, style: StrokeStyle(lineWidth: scale(1), lineCap: .round, lineJoin: .round))
            .padding(scale(6)).frame(width: scale(27), height: scale(27))
            .background(
                Color(light: Color(hex: 0xE3EDFC), dark: Color(hex: 0x28305A)).orAccent(opacity: 0.13), in: .circle)
    }
}
