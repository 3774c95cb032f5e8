import Foundation
import PlacardLayout

/// The colour and the symbol of each series.
struct SeriesStyles {
    /// The first six differ in lightness, by which a grey printer and colour-blind readers tell them apart.
    static let palette: [Color] = [
        (0x0060DF, 0x4C9BFF), (0xF5A524, 0xFFC94D), (0x1B2A55, 0xC23B6E), (0xB5DDF7, 0xEAF4FF), (0x1F9E89, 0x4CC7B0),
        (0x8E2453, 0x5B45B0), (0xE8664B, 0xF08A5D), (0x9B87E0, 0xB9A8F5), (0x6B7A1E, 0x8FA32E), (0xA9A9B6, 0x80808F),
    ].map { Color(light: Color(hex: $0), dark: Color(hex: $1)) }

    /// Those of the legend, in order.
    let keys: [String]
    private let styles: [String: AnyShapeStyle]
    private let symbols: [String: BasicChartSymbolShape]
    private let range: [AnyShapeStyle]
    let warning: Diagnostic?

    /// A document's accent comes first, and the colour that is most like it gives way.
    private static func palette(in environment: EnvironmentValues) -> [Color] {
        guard environment.brand.accent != nil, let accent = environment.chosenAccent else { return palette }
        let distances = palette.map { $0.rgba(in: environment) }.map {
            abs($0.red - accent.red) + abs($0.green - accent.green) + abs($0.blue - accent.blue)
        }
        let nearest = distances.indices.min { distances[$0] < distances[$1] }
        return [.accentColor] + palette.indices.filter { $0 != nearest }.map { palette[$0] }
    }

    init(_ marks: [Mark], settings: ChartSettings, in environment: EnvironmentValues) {
        let used = marks.compactMap(\.styleKey).distinct
        let styleKeys = used.isEmpty ? [] : (settings.styleKeys + used).distinct
        let marked = marks.compactMap(\.symbolKey).distinct
        let symbolKeys = (styleKeys.filter(Set(marked).contains) + marked).distinct
        let range =
            settings.styles + Self.palette(in: environment).dropFirst(settings.styles.count).map { AnyShapeStyle($0) }
        let shapes = BasicChartSymbolShape.allCases
        keys = (styleKeys + symbolKeys).distinct
        let colorKeys = (settings.colorKeys + styleKeys).distinct
        styles = Dictionary(uniqueKeysWithValues: colorKeys.enumerated().map { ($1, range[$0 % range.count]) })
        symbols = Dictionary(uniqueKeysWithValues: symbolKeys.enumerated().map { ($1, shapes[$0 % shapes.count]) })
        self.range = range
        warning =
            styleKeys.count <= range.count
            ? nil
            : Diagnostic(
                .figure,
                "a chart has \(styleKeys.count) series and \(range.count) colours, so some could not be told apart; show only the largest, or give more colours"
            )
    }

    func style(of key: String?) -> AnyShapeStyle { key.flatMap { styles[$0] } ?? range[0] }

    func style(of mark: Mark) -> AnyShapeStyle {
        let style = mark.style ?? mark.styleKey.map(style) ?? range[mark.colorIndex % range.count]
        return mark.opacity < 1 ? AnyShapeStyle(style.opacity(mark.opacity)) : style
    }

    func symbol(of key: String?) -> BasicChartSymbolShape? { key.flatMap { symbols[$0] } }
}
