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
        /// A family with round ends, such as Nunito or Quicksand. If none is installed, that is a warning.
        case rounded

        var family: String? {
            self == .default ? nil : self == .serif ? "serif" : self == .monospaced ? "monospace" : "rounded"
        }
    }

    /// The role of a text, which gives its size.
    @nonexhaustive public enum TextStyle: CaseIterable, Sendable {
        /// The size of the font of the same name.
        case largeTitle, title, title2, title3, headline, subheadline, body, callout, footnote, caption, caption2
    }

    /// How far apart the lines of a text style stand.
    @nonexhaustive public enum Leading: Sendable {
        /// As they are, 2 points closer, or 2 points further.
        case standard, tight, loose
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
        Font(request: FontRequest(family: design?.family, weight: (weight ?? .regular).value), size: size)
    }

    /// A family by name, from the font folders or the system.
    public static func custom(_ name: String, size: CGFloat) -> Font {
        Font(request: FontRequest(family: name), size: size)
    }

    /// A text style, in another general kind of family or another weight.
    public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font {
        let font: Font =
            switch style {
            case .largeTitle: .largeTitle
            case .title: .title
            case .title2: .title2
            case .title3: .title3
            case .headline: .headline
            case .subheadline: .subheadline
            case .body: .body
            case .callout: .callout
            case .footnote: .footnote
            case .caption: .caption
            case .caption2: .caption2
            }
        return (weight.map(font.weight) ?? font).changed { $0.family = design?.family }
    }

    /// A family by name. Paper has no Dynamic Type to follow.
    public static func custom(_ name: String, size: CGFloat, relativeTo textStyle: TextStyle) -> Font {
        custom(name, size: size)
    }

    /// A family by name.
    public static func custom(_ name: String, fixedSize: CGFloat) -> Font { custom(name, size: fixedSize) }

    /// This font in the system's family of equal-width letters.
    public func monospaced() -> Font { changed { $0.family = Design.monospaced.family } }

    /// This font with its lines closer together or further apart.
    public func leading(_ leading: Leading) -> Font {
        var font = self
        font.leading = (self.leading ?? size * 1.2) + (leading == .tight ? -2 : leading == .loose ? 2 : 0)
        return font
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
