import Foundation

/// Turns text into glyphs. Results are in ems, so one shaping serves every size and every width.
package protocol TextShaper: AnyObject {
    /// Shapes one paragraph: the spans hold no line breaks and no control characters. With no `direction`, its first
    /// letter decides.
    func shape(_ spans: [TextSpan], direction: LayoutDirection?) -> ShapedParagraph

    func metrics(of font: FontRequest) -> FontMetrics

    /// What is wrong with a family, such as that it is not installed; `nil` asks about the default one.
    func fault(inFamily family: String?) -> Diagnostic?

    /// Whether a font has the OpenType feature of this tag.
    func has(feature: String, in font: FontRequest) -> Bool

    /// `nil` for a language whose words are never divided. It throws a warning if the patterns are not installed.
    func hyphenPatterns(for language: Locale.Language) throws(Diagnostic) -> (any HyphenPatterns)?
}

package protocol HyphenPatterns {
    /// The letters of a word before which it may be divided.
    func divisions(of word: [Character]) -> [Int]
}

package struct FontRequest: Hashable, Sendable {
    /// `nil` is the default family.
    package var family: String?
    package var weight: Int = 400
    package var isItalic: Bool = false
    package var hasTabularDigits: Bool = false
    var hasSmallCapitals: Bool = false
    /// As HarfBuzz writes them: `ss01`, `-liga`, `salt=2`.
    package var features: [String] = []
}

extension FontRequest {
    package init(design: String) { self.init(family: design) }
}

package struct TextSpan: Hashable, Sendable {
    /// Bytes, because strings that differ in normalisation compare equal and would share a cache entry.
    package let utf8: [UInt8]
    package let font: FontRequest

    package init(utf8: [UInt8], font: FontRequest) {
        self.utf8 = utf8
        self.font = font
    }
}

/// In ems.
package struct FontMetrics: Sendable {
    package let ascent: CGFloat, descent: CGFloat, capHeight: CGFloat

    package init(ascent: CGFloat, descent: CGFloat, capHeight: CGFloat) {
        self.ascent = ascent
        self.descent = descent
        self.capHeight = capHeight
    }
}

/// The back end's handle on one font file.
package protocol Typeface: AnyObject, Sendable {
    var metrics: FontMetrics { get }
    /// Whether its glyphs bring their own colours, as emoji do.
    var hasColor: Bool { get }
    /// In ems from the glyph's origin, with y downwards.
    func inkBounds(of glyph: UInt32) -> CGRect
}
