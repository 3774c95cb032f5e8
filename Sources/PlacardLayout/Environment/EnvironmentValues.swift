import Foundation

/// Whether a page is dark on light, or light on dark.
public enum ColorScheme: Sendable {
    /// Dark on white, for paper.
    case light
    /// Light on navy.
    case dark
}

/// The values that pass down from a view to those inside it.
public struct EnvironmentValues {
    /// The font of text that sets none.
    public var font: Font?
    /// Whether the page is light or dark.
    public var colorScheme: ColorScheme = .light
    /// The most lines that a text may take.
    public var lineLimit: Int?
    /// The extra distance between lines of text.
    public var lineSpacing: CGFloat = 0
    /// How far text may shrink before it is cut.
    public var minimumScaleFactor: CGFloat = 1
    /// How the lines of a text line up with one another.
    public var multilineTextAlignment: TextAlignment = .leading
    /// The size of the page inside its margins. It is infinite on an axis that grows with the content.
    public internal(set) var contentSize: CGSize = CGSize(width: CGFloat.infinity, height: .infinity)

    var foreground: ResolvedStyle?
    var fontChanges: FontChanges = FontChanges()
    var paragraphSpacing: CGFloat?
    var headingLevel: Int?
    private var keyed: [ObjectIdentifier: Any] = [:]

    /// Makes the default values.
    public init() {}

    /// The value that belongs to a key of your own.
    public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
        get { keyed[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
        set { keyed[ObjectIdentifier(key)] = newValue }
    }

    /// The conventions for numbers, dates and lists. The default is `en_US`, never the machine's.
    public var locale: Locale {
        get { self[LocaleKey.self] }
        set { self[LocaleKey.self] = newValue }
    }

    /// The time zone in which dates are shown. The default is UTC, never the machine's.
    public var timeZone: TimeZone {
        get { self[TimeZoneKey.self] }
        set { self[TimeZoneKey.self] = newValue }
    }

    private enum LocaleKey: EnvironmentKey {
        static let defaultValue: Locale = Locale(identifier: "en_US")
    }

    private enum TimeZoneKey: EnvironmentKey {
        static let defaultValue: TimeZone = .gmt
    }
}
