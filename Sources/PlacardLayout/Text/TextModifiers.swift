import Foundation

/// How the lines of a text line up. In right-to-left text, leading is on the right.
public enum TextAlignment: Sendable {
    /// At their starts.
    case leading
    /// At their middles.
    case center
    /// At their ends.
    case trailing
    /// Each line but a paragraph's last fills the width, and the breaks are chosen to keep the spaces even.
    case justified
}

/// Where a word may be divided at the end of a line.
@nonexhaustive public enum Hyphenation: Sendable {
    /// At its soft hyphens, U+00AD, alone.
    case manual
    /// Also by the patterns of the `typesettingLanguage`, or else of the locale.
    case auto
}

extension View {
    /// Sets the font of the text in this view; `nil` restores the default.
    public func font(_ font: Font?) -> some View { changingEnvironment { $0.font = font } }

    /// Sets the weight of the text in this view.
    public func fontWeight(_ weight: Font.Weight?) -> some View { changingFont(FontChanges(weight: weight)) }

    /// Emphasises the text in this view.
    public func bold(_ isActive: Bool = true) -> some View { changingFont(FontChanges(isBold: isActive)) }

    /// Slants the text in this view.
    public func italic(_ isActive: Bool = true) -> some View { changingFont(FontChanges(isItalic: isActive)) }

    /// Gives the digits in this view one width.
    public func monospacedDigit() -> some View { changingFont(FontChanges(hasTabularDigits: true)) }

    /// Adds space between the letters in this view, in points.
    public func tracking(_ tracking: CGFloat) -> some View { changingFont(FontChanges(tracking: tracking)) }

    /// Cuts each text in this view after so many lines, with an ellipsis.
    public func lineLimit(_ number: Int?) -> some View { lines(atLeast: 0, atMost: number) }

    /// Cuts each text after so many lines, and may keep room for them all.
    public func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View {
        lineLimit(min(limit, reservesSpace ? limit : 0)...limit)
    }

    /// Keeps room in each text for some lines, and cuts it after others.
    public func lineLimit(_ limit: ClosedRange<Int>) -> some View {
        lines(atLeast: limit.lowerBound, atMost: limit.upperBound)
    }

    /// Keeps room in each text for some lines.
    public func lineLimit(_ limit: PartialRangeFrom<Int>) -> some View {
        lines(atLeast: limit.lowerBound, atMost: nil)
    }

    private func lines(atLeast least: Int, atMost most: Int?) -> some View {
        changingEnvironment {
            $0.reservedLines = least
            $0.lineLimit = most
        }
    }

    /// Cuts each text after so many lines.
    public func lineLimit(_ limit: PartialRangeThrough<Int>) -> some View { lineLimit(limit.upperBound) }

    /// Lets a text that is too long lose its letters, and sets where.
    public func truncationMode(_ mode: Text.TruncationMode) -> some View { environment(\.truncationMode, mode) }

    /// Shows the text in this view in capitals or in small letters, by the locale's rules.
    public func textCase(_ textCase: Text.Case?) -> some View { environment(\.textCase, textCase) }

    /// Sets the general kind of family for the text in this view whose font names none.
    public func fontDesign(_ design: Font.Design?) -> some View {
        changingEnvironment { $0.fontChanges.family = design?.family }
    }

    /// Gives all the letters in this view one width.
    public func monospaced(_ isActive: Bool = true) -> some View {
        changingFont(FontChanges(family: isActive ? Font.Design.monospaced.family : nil))
    }

    /// The same as ``tracking(_:)``.
    public func kerning(_ kerning: CGFloat) -> some View { tracking(kerning) }

    /// Draws a line under the text in this view.
    public func underline(_ isActive: Bool = true) -> some View { changingFont(FontChanges(isUnderlined: isActive)) }

    /// Draws a line through the text in this view.
    public func strikethrough(_ isActive: Bool = true) -> some View { changingFont(FontChanges(isStruck: isActive)) }

    /// Draws bars in place of the text in this view, which is then not in the file.
    package func redacting(_ isActive: Bool) -> some View { changingFont(FontChanges(isRedacted: isActive)) }

    /// Lets text shrink to this fraction of its size. If it does not fit even so, only a `truncationMode` lets it be cut.
    public func minimumScaleFactor(_ factor: CGFloat) -> some View {
        changingEnvironment { $0.minimumScaleFactor = factor }
    }

    /// Sets how the lines of each text line up with one another.
    public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
        changingEnvironment { $0.multilineTextAlignment = alignment }
    }

    /// Sets where the words in this view may be divided.
    public func hyphens(_ hyphens: Hyphenation) -> some View { changingEnvironment { $0.hyphens = hyphens } }

    /// Makes the lines of each paragraph about equally long, as suits a heading. They are then not justified.
    public func balancedLines(_ isActive: Bool = true) -> some View {
        changingEnvironment { $0.balancesLines = isActive }
    }

    /// Raises the text in this view above its baseline, in points, or lowers it.
    public func baselineOffset(_ baselineOffset: CGFloat) -> some View {
        changingFont(FontChanges(baselineOffset: baselineOffset))
    }

    /// Shows the small letters in this view as small capitals.
    public func smallCaps(_ isActive: Bool = true) -> some View {
        changingFont(FontChanges(hasSmallCapitals: isActive))
    }

    /// Sets OpenType features for the text in this view, such as `zero`, `-liga` and `salt=2`.
    public func fontFeatures(_ features: [String]) -> some View { changingFont(FontChanges(features: features)) }

    /// Adds space between lines, in points.
    public func lineSpacing(_ spacing: CGFloat) -> some View { changingEnvironment { $0.lineSpacing = spacing } }

    /// Shows the blank lines between a text's paragraphs as one gap of this many points.
    public func paragraphSpacing(_ spacing: CGFloat) -> some View {
        changingEnvironment { $0.paragraphSpacing = spacing }
    }

    /// Sets the family of all the text in this view whose font names none.
    package func fontFamily(_ family: String) -> some View { changingFont(FontChanges(family: family)) }

    private func changingFont(_ changes: FontChanges) -> Primitive {
        changingEnvironment { $0.fontChanges = changes.over($0.fontChanges) }
    }
}
