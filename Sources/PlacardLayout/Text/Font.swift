import Foundation

/// A family, size and weight of type. The system font is the renderer's default family.
public struct Font: Hashable, Sendable {
    /// How heavy the strokes are.
    public struct Weight: Hashable, Sendable {
        let value: Int

        /// Weight 100.
        public static let ultraLight: Weight = Weight(value: 100)
        /// Weight 200.
        public static let thin: Weight = Weight(value: 200)
        /// Weight 300.
        public static let light: Weight = Weight(value: 300)
        /// Weight 400.
        public static let regular: Weight = Weight(value: 400)
        /// Weight 500.
        public static let medium: Weight = Weight(value: 500)
        /// Weight 600.
        public static let semibold: Weight = Weight(value: 600)
        /// Weight 700.
        public static let bold: Weight = Weight(value: 700)
        /// Weight 800.
        public static let heavy: Weight = Weight(value: 800)
        /// Weight 900.
        public static let black: Weight = Weight(value: 900)
    }

    /// A general kind of family.
    @nonexhaustive public enum Design: Sendable {
        /// The renderer's default family.
        case `default`
        /// The system's serif family.
        case serif
        /// The system's family of equal-width letters.
        case monospaced
        /// The renderer's default family; there is no rounded one.
        case rounded
    }

    var request: FontRequest
    package var size: CGFloat
    /// The distance between baselines that a text style asks for.
    var leading: CGFloat?
    private var emphasis: Weight = .bold

    private static func style(_ size: CGFloat, _ leading: CGFloat, emphasis: Weight = .semibold) -> Font {
        Font(request: FontRequest(), size: size, leading: leading, emphasis: emphasis)
    }

    /// 34 points.
    public static let largeTitle: Font = style(34, 41, emphasis: .bold)
    /// 28 points.
    public static let title: Font = style(28, 34, emphasis: .bold)
    /// 22 points.
    public static let title2: Font = style(22, 28, emphasis: .bold)
    /// 20 points.
    public static let title3: Font = style(20, 25)
    /// 17 points, semibold.
    public static let headline: Font = style(17, 22).bold()
    /// 17 points: the default.
    public static let body: Font = style(17, 22)
    /// 16 points.
    public static let callout: Font = style(16, 21)
    /// 15 points.
    public static let subheadline: Font = style(15, 20)
    /// 13 points.
    public static let footnote: Font = style(13, 18)
    /// 12 points.
    public static let caption: Font = style(12, 16)
    /// 11 points.
    public static let caption2: Font = style(11, 13)

    /// The default family, or another general kind, at a size in points.
    public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font {
        let family = design == .serif ? "serif" : design == .monospaced ? "monospace" : nil
        return Font(request: FontRequest(family: family, weight: (weight ?? .regular).value), size: size)
    }

    /// A family by name, from the font folders or the system.
    public static func custom(_ name: String, size: CGFloat) -> Font {
        Font(request: FontRequest(family: name), size: size)
    }

    /// This font in another weight.
    public func weight(_ weight: Weight) -> Font { changed { $0.weight = weight.value } }

    /// This font, emphasised: bold for titles and sized fonts, semibold for the smaller text styles.
    public func bold() -> Font { weight(emphasis) }

    /// This font, slanted.
    public func italic() -> Font { changed { $0.isItalic = true } }

    /// This font with digits of one width, so that numbers line up.
    public func monospacedDigit() -> Font { changed { $0.hasTabularDigits = true } }

    /// This font with small capitals for its small letters. Where the font has none, its capitals are shrunk.
    public func smallCaps() -> Font { changed { $0.hasSmallCapitals = true } }

    /// The same as ``smallCaps()``.
    public func lowercaseSmallCaps() -> Font { smallCaps() }

    package func resized(to size: CGFloat) -> Font {
        var font = self
        font.size = size
        font.leading = leading.map { $0 * size / self.size }
        return font
    }

    private func changed(_ change: (inout FontRequest) -> Void) -> Font {
        var font = self
        change(&font.request)
        return font
    }
}
