/// The rank of a heading in a tagged PDF.
public enum AccessibilityHeadingLevel: Sendable {
    /// A heading of no stated rank. It is tagged as the second.
    case unspecified
    /// The title.
    case h1
    /// A heading under the title.
    case h2
    /// The third rank.
    case h3
    /// The fourth rank.
    case h4
    /// The fifth rank.
    case h5
    /// The sixth rank.
    case h6

    fileprivate var rank: Int { [.h1, .h2, .h3, .h4, .h5, .h6].firstIndex(of: self).map { $0 + 1 } ?? 2 }
}

extension View {
    /// Tags the text in this view as a heading, and keeps it on the same page as what follows.
    public func accessibilityHeading(_ level: AccessibilityHeadingLevel) -> some View {
        changingEnvironment { $0.headingLevel = level.rank }.keepWithNext()
    }
}
