import Foundation
import PlacardLayout

/// A chart's type, a little smaller than the text around it, and the weights that go with it.
struct ChartLook {
    let font: Font

    init(in environment: EnvironmentValues) {
        font = environment.font.map { $0.resized(to: max(min($0.size, 6), $0.size * 0.85)) } ?? .system(size: 8.5)
    }

    var em: CGFloat { font.size }

    var hairline: StrokeStyle { StrokeStyle(lineWidth: max(0.5, em / 16)) }

    var symbolArea: CGFloat { 0.36 * em * em }
}
