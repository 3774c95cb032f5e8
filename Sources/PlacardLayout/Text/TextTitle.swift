/// What can title a label, a button or a section: a string, a ``LocalizedStringKey`` or a ``Text``.
public protocol TextTitle {
    /// The title as a text. It is not for use outside Placard.
    var _text: Text { get }
}

extension String: TextTitle { public var _text: Text { Text(verbatim: self) } }
extension Substring: TextTitle { public var _text: Text { Text(self) } }
extension LocalizedStringKey: TextTitle { public var _text: Text { text } }
extension Text: TextTitle { public var _text: Text { self } }
