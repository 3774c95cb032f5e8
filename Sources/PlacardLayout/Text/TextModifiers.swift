import Foundation

/// How the lines of a text line up. In right-to-left text, leading is on the right.
public enum TextAlignment: Sendable {
    /// At their starts.
    case leading
    /// At their middles.
    case center
    /// At their ends.
    case trailing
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

    /// Cuts each text in this view after so many lines, with an ellipsis and a warning.
    public func lineLimit(_ number: Int?) -> some View { changingEnvironment { $0.lineLimit = number } }

    /// Lets text shrink to this fraction of its size before it is cut.
    public func minimumScaleFactor(_ factor: CGFloat) -> some View {
        changingEnvironment { $0.minimumScaleFactor = factor }
    }

    /// Sets how the lines of each text line up with one another.
    public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
        changingEnvironment { $0.multilineTextAlignment = alignment }
    }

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
