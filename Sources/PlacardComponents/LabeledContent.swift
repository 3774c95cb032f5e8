import Foundation
import PlacardLayout

/// A label, and its value at the other end of the line.
public struct LabeledContent: View {
    private let label: AnyView
    private let content: AnyView

    /// Makes a row of any views.
    public init(@ViewBuilder content: () -> some View, @ViewBuilder label: () -> some View) {
        self.label = AnyView(label())
        self.content = AnyView(content())
    }

    /// Makes a row with a title.
    public init(_ title: some TextTitle, @ViewBuilder content: () -> some View) {
        self.init(content: content, label: { title._text })
    }

    /// Makes a row of two texts.
    public init(_ title: some TextTitle, value: some TextTitle) { self.init(title) { value._text } }

    /// Makes a row with a value in a format.
    public init<Format: FormatStyle & Sendable>(_ title: some TextTitle, value: Format.FormatInput, format: Format)
    where Format.FormatOutput == String, Format.FormatInput: Sendable {
        self.init(title, value: Text(value, format: format))
    }

    public var body: some View {
        HStack(alignment: .firstTextBaseline) {
            VStack(alignment: .leading) { label }
            Spacer()
            content.foregroundStyle(.secondary).multilineTextAlignment(.trailing)
        }
    }
}
