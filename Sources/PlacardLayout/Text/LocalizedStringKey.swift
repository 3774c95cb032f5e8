import Foundation

/// A string literal given to ``Text``, which may have other texts and formatted values in it.
///
/// The name is SwiftUI's. Placard translates nothing.
public struct LocalizedStringKey: ExpressibleByStringInterpolation, Sendable {
    /// Collects a literal's parts.
    public struct StringInterpolation: StringInterpolationProtocol {
        private var texts: [Text] = []
        /// What has come since the last text. It is shaped as one piece, as a plain string would be.
        private var plain: String = ""

        public init(literalCapacity: Int, interpolationCount: Int) {}

        public mutating func appendLiteral(_ literal: String) { plain += literal }

        /// Adds a value as a plain string would show it.
        public mutating func appendInterpolation(_ value: some Any) { plain += "\(value)" }

        /// Adds a text, which keeps its own look.
        public mutating func appendInterpolation(_ text: Text) {
            if !plain.isEmpty { texts.append(Text(verbatim: plain)) }
            texts.append(text)
            plain = ""
        }

        /// Adds a picture, as `Text(image)` shows it.
        public mutating func appendInterpolation(_ image: Image) { appendInterpolation(Text(image)) }

        /// Adds a value in a format, as ``Text/init(_:format:)`` does.
        public mutating func appendInterpolation<Format: FormatStyle & Sendable>(
            _ input: Format.FormatInput, format: Format
        )
        where Format.FormatOutput == String, Format.FormatInput: Sendable {
            appendInterpolation(Text(input, format: format))
        }

        /// Adds a number as `printf` would write it, in the environment's locale.
        public mutating func appendInterpolation(_ value: some CVarArg & Sendable, specifier: String) {
            appendInterpolation(Text(value, specifier: specifier))
        }

        /// Adds a value as a formatter writes it.
        public mutating func appendInterpolation(_ subject: Any, formatter: Formatter) {
            appendInterpolation(Text(subject, formatter: formatter))
        }

        /// Adds a date's day or time.
        public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
            appendInterpolation(Text(date, style: style))
        }

        fileprivate var text: Text {
            let all = texts + (plain.isEmpty && !texts.isEmpty ? [] : [Text(verbatim: plain)])
            return all.dropFirst().reduce(all[0], +)
        }
    }

    let text: Text

    /// A string, as it is.
    public init(_ value: String) { text = Text(verbatim: value) }

    public init(stringLiteral value: String) { text = Text(verbatim: value) }

    public init(stringInterpolation: StringInterpolation) { text = stringInterpolation.text }
}
