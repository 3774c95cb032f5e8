import Foundation
import PlacardLayout

/// How much larger or smaller than its reference size a built-in page is drawn.
package struct PageScale: Sendable {
    /// Below this, type on the reference pages would be too small to read in print.
    private static let smallest: CGFloat = 0.68
    /// The least size of running text.
    package static let smallestText: CGFloat = 7
    /// The least size of a credit or a label.
    private static let smallestNote: CGFloat = 6
    /// A4 inside its default margins.
    package static let sheet: CGSize = CGSize(width: 499, height: 746)
    /// A5.
    package static let card: CGSize = CGSize(width: 420, height: 595)

    package private(set) var factor: CGFloat
    /// Whether the page is wide enough for a picture beside its text.
    package let isWide: Bool
    /// Whether the page is too small for its reference design, as A6 is for a sheet.
    package let isSmall: Bool

    /// Follows the page's area, so that a page holds the same amount in any shape.
    package init(of size: CGSize, reference: CGSize) {
        let across = size.width.isFinite ? size.width / reference.width : 1
        let down = size.height.isFinite ? size.height / reference.height : across
        let natural = min((across * down).squareRoot(), 1.1 * across, 2 * down)
        factor = max(Self.smallest, natural)
        isSmall = natural < 0.62
        isWide = size.width.isFinite && size.width > 1.15 * size.height
    }

    package func times(_ share: CGFloat) -> PageScale {
        var scale = self
        scale.factor *= share
        return scale
    }

    package func callAsFunction(_ length: CGFloat) -> CGFloat { length * factor }

    package func font(_ size: CGFloat, _ weight: Font.Weight = .regular) -> Font {
        .system(size: size * factor, weight: weight)
    }

    /// The size of running text.
    package func text(_ size: CGFloat) -> CGFloat { max(Self.smallestText, size * factor) }

    /// The font of a credit or a label.
    package func note(_ size: CGFloat, _ weight: Font.Weight = .regular) -> Font {
        .system(size: max(Self.smallestNote, size * factor), weight: weight)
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
