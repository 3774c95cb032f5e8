import Foundation

/// Changes that apply to whichever font is in force.
struct FontChanges: Sendable {
    var weight: Font.Weight?
    var isBold: Bool?
    var isItalic: Bool?
    var hasTabularDigits: Bool?
    var tracking: CGFloat?
    var family: String?
    var hasSmallCapitals: Bool?
    var features: [String] = []
    var baselineOffset: CGFloat?
    var isUnderlined: Bool?
    var isStruck: Bool?
    var isRedacted: Bool?

    func over(_ outer: FontChanges) -> FontChanges {
        FontChanges(
            weight: weight ?? (isBold == nil ? outer.weight : nil), isBold: isBold ?? outer.isBold,
            isItalic: isItalic ?? outer.isItalic, hasTabularDigits: hasTabularDigits ?? outer.hasTabularDigits,
            tracking: tracking ?? outer.tracking, family: family ?? outer.family,
            hasSmallCapitals: hasSmallCapitals ?? outer.hasSmallCapitals,
            features: features.isEmpty ? outer.features : outer.features + features,
            baselineOffset: baselineOffset ?? outer.baselineOffset, isUnderlined: isUnderlined ?? outer.isUnderlined,
            isStruck: isStruck ?? outer.isStruck, isRedacted: isRedacted ?? outer.isRedacted)
    }

    func applied(to font: Font) -> Font {
        var font = weight.map(font.weight) ?? (isBold == true ? font.bold() : font)
        font.request.family = font.request.family ?? family
        font.request.hasSmallCapitals = hasSmallCapitals ?? font.request.hasSmallCapitals
        if !features.isEmpty { font.request.features = features }
        if isItalic == true { font = font.italic() }
        return hasTabularDigits == true ? font.monospacedDigit() : font
    }
}
