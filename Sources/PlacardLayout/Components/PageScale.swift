import Foundation

/// How much larger or smaller than its reference size a built-in page is drawn.
package struct PageScale: Sendable {
    /// Below this, type on the reference pages would be too small to read in print.
    private static let smallest: CGFloat = 0.68
    /// A4 inside its default margins.
    package static let sheet: CGSize = CGSize(width: 499, height: 746)
    /// A5.
    package static let card: CGSize = CGSize(width: 420, height: 595)

    private(set) var factor: CGFloat
    /// Whether the page is wide enough for a picture beside its text.
    package let isWide: Bool

    /// Follows the page's area, so that a page holds the same amount in any shape.
    package init(of size: CGSize, reference: CGSize) {
        let across = size.width.isFinite ? size.width / reference.width : 1
        let down = size.height.isFinite ? size.height / reference.height : across
        factor = max(Self.smallest, min((across * down).squareRoot(), 1.1 * across, 2 * down))
        isWide = size.width.isFinite && size.width > 1.15 * size.height
    }

    /// This scale and a few below it, for a page that may shrink to save a break. Running text stays above 6 points.
    package var steps: [PageScale] {
        [1, 0.95, 0.9, 0.86, 0.82].map { share in
            var step = self
            step.factor *= share
            return step
        }
    }

    package func callAsFunction(_ length: CGFloat) -> CGFloat { length * factor }

    package func font(_ size: CGFloat, _ weight: Font.Weight = .regular) -> Font {
        .system(size: size * factor, weight: weight)
    }
}

extension EnvironmentValues {
    private enum PageScaleKey: EnvironmentKey {
        static let defaultValue: PageScale = PageScale(of: PageScale.sheet, reference: PageScale.sheet)
    }

    /// Set by a page for its parts. A part on its own has its reference size.
    package var pageScale: PageScale {
        get { self[PageScaleKey.self] }
        set { self[PageScaleKey.self] = newValue }
    }

    package var sheetScale: PageScale { PageScale(of: contentSize, reference: PageScale.sheet) }
}
