/// What can title a label, a button or a section: a string, a ``LocalizedStringKey`` or a ``Text``.
public protocol TextTitle {
    /// The title as a text. It is not for use outside Placard.
    var _text: Text { get }
}

extension String: TextTitle { public var _text: Text { Text(verbatim: self) } }
extension Substring: TextTitle { public var _text: Text { Text(self) } }
extension LocalizedStringKey: TextTitle { public var _text: Text { text } }
extension Text: TextTitle { public var _text: Text { self } }

/// Shows a view that is made from a title's words, once the environment that formats them is known.
private struct Worded<Content: View>: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let title: Text
    let content: (String) -> Content

    var body: Content { content(title.string(in: environment)) }
}

extension View {
    /// Names the section that this view is.
    @_disfavoredOverload public func navigationTitle(_ title: some TextTitle) -> some View {
        Worded(title: title._text) { navigationTitle($0) }
    }

    /// Says what a reader hears in place of this view.
    @_disfavoredOverload public func accessibilityLabel(_ label: some TextTitle) -> some View {
        Worded(title: label._text) { accessibilityLabel($0) }
    }
}
