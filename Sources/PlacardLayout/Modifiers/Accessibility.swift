import Foundation

/// The rank of a heading in a tagged PDF.
public enum AccessibilityHeadingLevel: Sendable {
    /// A heading of no stated rank. It is tagged as the second.
    case unspecified
    /// From the title down.
    case h1, h2, h3, h4, h5, h6

    fileprivate var rank: Int { [.h1, .h2, .h3, .h4, .h5, .h6].firstIndex(of: self).map { $0 + 1 } ?? 2 }
}

extension View {
    /// Tags the text in this view as a heading, and keeps it on the same page as what follows.
    public func accessibilityHeading(_ level: AccessibilityHeadingLevel) -> some View {
        changingEnvironment { $0.headingLevel = level.rank }.listedInContents(level: level.rank).keepWithNext()
    }

    /// Says what a reader hears in place of this view, or describes the one picture in it. An empty label says nothing.
    public func accessibilityLabel(_ label: some TextTitle) -> some View {
        wrappingEach { [text = label._text] node, context in
            let label = text.string(in: context.environment).trimmed
            return node.decorated { piece in
                if label.isEmpty { piece.draw() } else { piece.canvas.labelling(label, piece.draw) }
            }
        }
    }

    /// Hides this view from readers, as decoration.
    public func accessibilityHidden(_ hidden: Bool) -> some View { playing(hidden ? .artifact : nil) }

    /// Makes this view an item of a list, for readers. Items that follow one another are one list.
    public func accessibilityListItem() -> some View { playing(.listItem) }

    /// Says the language of the text in this view, for readers and for hyphens, where it is not that of the locale.
    public func typesettingLanguage(_ language: Locale.Language) -> some View {
        changingEnvironment { $0.language = language }.playing(.language(language.minimalIdentifier))
    }

    package func playing(_ role: Role?) -> some View {
        wrappingEach { node, _ in role.map(node.playing) ?? node }
    }
}

extension Node {
    func playing(_ role: Role) -> Node { decorated { piece in piece.canvas.group(.role(role), piece.draw) } }
}
