import Foundation

/// Turns text into glyphs. Results are in ems, so one shaping serves every size and every width.
package protocol TextShaper: AnyObject {
    /// Shapes one paragraph: the spans hold no line breaks and no control characters.
    func shape(_ spans: [TextSpan]) -> ShapedParagraph

    func metrics(of font: FontRequest) -> FontMetrics

    /// What is wrong with a family, such as that it is not installed; `nil` asks about the default one.
    func fault(inFamily family: String?) -> Diagnostic?
}

package struct FontRequest: Hashable, Sendable {
    /// `nil` is the default family.
    package var family: String?
    package var weight: Int = 400
    package var isItalic: Bool = false
    package var hasTabularDigits: Bool = false
}

package struct TextSpan: Hashable, Sendable {
    /// Bytes, because strings that differ in normalisation compare equal and would share a cache entry.
    package let utf8: [UInt8]
    package let font: FontRequest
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
}
