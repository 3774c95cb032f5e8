import Foundation

/// One of the colours that iOS names, as in `Color(.systemGray6)`. The labels and backgrounds suit Placard's pages.
public struct SystemColor: Hashable, Sendable, _ExpressibleByColorLiteral {
    fileprivate let color: Color

    /// The same as a `Color`.
    public init(_ color: Color) { self.color = color }

    /// Makes a colour from parts between 0 and 1.
    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        color = Color(red: red, green: green, blue: blue, opacity: alpha)
    }

    /// Makes a grey.
    public init(white: CGFloat, alpha: CGFloat) { color = Color(white: white, opacity: alpha) }

    /// For `#colorLiteral`.
    public init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
        color = Color(red: Double(red), green: Double(green), blue: Double(blue), opacity: Double(alpha))
    }

    /// This colour, translucent.
    public func withAlphaComponent(_ alpha: CGFloat) -> SystemColor { SystemColor(color.opacity(alpha)) }

    public static let label: SystemColor = SystemColor(Color.primary)
    public static let secondaryLabel: SystemColor = SystemColor(Color.secondary)
    public static let tertiaryLabel: SystemColor = SystemColor(Color.primary.opacity(0.3))
    public static let quaternaryLabel: SystemColor = SystemColor(Color.primary.opacity(0.18))
    public static let placeholderText: SystemColor = SystemColor(Color.primary.opacity(0.3))
    public static let separator: SystemColor = SystemColor(Color.separator)
    public static let opaqueSeparator: SystemColor = SystemColor(Color(0xC6C6C8, 0x38383A))
    public static let link: SystemColor = SystemColor(Color.accentColor)
    public static let tintColor: SystemColor = SystemColor(Color.accentColor)
    public static let systemBackground: SystemColor = SystemColor(Color.page)
    public static let secondarySystemBackground: SystemColor = SystemColor(Color(0xF2F2F7, 0x27273F))
    public static let tertiarySystemBackground: SystemColor = SystemColor(Color(0xFFFFFF, 0x33334D))
    public static let systemGroupedBackground: SystemColor = SystemColor(
        Color(light: Color(hex: 0xF2F2F7), dark: .page))
    public static let secondarySystemGroupedBackground: SystemColor = SystemColor(Color(0xFFFFFF, 0x27273F))
    public static let tertiarySystemGroupedBackground: SystemColor = SystemColor(Color(0xF2F2F7, 0x33334D))
    public static let systemFill: SystemColor = SystemColor(Color.gray.opacity(0.24))
    public static let secondarySystemFill: SystemColor = SystemColor(Color.gray.opacity(0.19))
    public static let tertiarySystemFill: SystemColor = SystemColor(Color.gray.opacity(0.14))
    public static let quaternarySystemFill: SystemColor = SystemColor(Color.gray.opacity(0.1))
    public static let systemGray: SystemColor = SystemColor(Color.gray)
    public static let systemGray2: SystemColor = SystemColor(Color(0xAEAEB2, 0x636366))
    public static let systemGray3: SystemColor = SystemColor(Color(0xC7C7CC, 0x48484A))
    public static let systemGray4: SystemColor = SystemColor(Color(0xD1D1D6, 0x3A3A3C))
    public static let systemGray5: SystemColor = SystemColor(Color(0xE5E5EA, 0x2C2C2E))
    public static let systemGray6: SystemColor = SystemColor(Color(0xF2F2F7, 0x1C1C1E))
    public static let systemRed: SystemColor = SystemColor(Color.red)
    public static let systemOrange: SystemColor = SystemColor(Color.orange)
    public static let systemYellow: SystemColor = SystemColor(Color.yellow)
    public static let systemGreen: SystemColor = SystemColor(Color.green)
    public static let systemMint: SystemColor = SystemColor(Color.mint)
    public static let systemTeal: SystemColor = SystemColor(Color.teal)
    public static let systemCyan: SystemColor = SystemColor(Color.cyan)
    public static let systemBlue: SystemColor = SystemColor(Color.blue)
    public static let systemIndigo: SystemColor = SystemColor(Color.indigo)
    public static let systemPurple: SystemColor = SystemColor(Color.purple)
    public static let systemPink: SystemColor = SystemColor(Color.pink)
    public static let systemBrown: SystemColor = SystemColor(Color.brown)
    public static let clear: SystemColor = SystemColor(Color.clear)
    public static let black: SystemColor = SystemColor(Color.black)
    public static let white: SystemColor = SystemColor(Color.white)
    public static let gray: SystemColor = SystemColor(Color(white: 0.5))
    public static let lightGray: SystemColor = SystemColor(Color(white: 2 / 3))
    public static let darkGray: SystemColor = SystemColor(Color(white: 1 / 3))
    public static let red: SystemColor = SystemColor(Color(hex: 0xFF0000))
    public static let green: SystemColor = SystemColor(Color(hex: 0x00FF00))
    public static let blue: SystemColor = SystemColor(Color(hex: 0x0000FF))
    public static let yellow: SystemColor = SystemColor(Color(hex: 0xFFFF00))
    public static let orange: SystemColor = SystemColor(Color(hex: 0xFF8000))
    public static let purple: SystemColor = SystemColor(Color(hex: 0x800080))

    /// Those that a template may name.
    package static let named: KeyValuePairs<String, SystemColor> = [
        "systemBackground": .systemBackground, "secondarySystemBackground": .secondarySystemBackground,
        "tertiarySystemBackground": .tertiarySystemBackground, "systemGroupedBackground": .systemGroupedBackground,
        "secondarySystemGroupedBackground": .secondarySystemGroupedBackground,
        "tertiarySystemGroupedBackground": .tertiarySystemGroupedBackground, "systemFill": .systemFill,
        "secondarySystemFill": .secondarySystemFill, "tertiarySystemFill": .tertiarySystemFill,
        "quaternarySystemFill": .quaternarySystemFill, "systemGray": .systemGray, "systemGray2": .systemGray2,
        "systemGray3": .systemGray3, "systemGray4": .systemGray4, "systemGray5": .systemGray5,
        "systemGray6": .systemGray6,
    ]
}

/// So that `Color(UIColor.systemBackground)` compiles. Nothing else of UIKit is here.
public typealias UIColor = SystemColor

extension Color {
    /// One of the colours that iOS names.
    public init(_ color: SystemColor) { self = color.color }

    /// One of the colours that macOS names.
    public init(nsColor: SystemColor) { self = nsColor.color }

    /// The same colour.
    @_disfavoredOverload public init(_ color: Color) { self = color }

    /// One of the colours that iOS names.
    public init(uiColor: SystemColor) { self = uiColor.color }
}

/// So that `Color(NSColor.windowBackgroundColor)` compiles. Nothing else of AppKit is here.
public typealias NSColor = SystemColor

// The names of macOS.
extension SystemColor {
    public static let labelColor: SystemColor = label
    public static let secondaryLabelColor: SystemColor = secondaryLabel
    public static let separatorColor: SystemColor = separator
    public static let windowBackgroundColor: SystemColor = secondarySystemBackground
    public static let controlBackgroundColor: SystemColor = systemBackground
    public static let textBackgroundColor: SystemColor = systemBackground
}
