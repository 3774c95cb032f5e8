import Foundation

/// How the tables inside a view look. Their cells are set in the environment's font, or else in 9 points.
public struct TableAppearance: Sendable {
    /// The type of one kind of line. What is `nil` follows the table's own font.
    public struct TextStyle: Sendable {
        public var font: Font?
        public var weight: Font.Weight?
        public var color: Color?

        public init(font: Font? = nil, weight: Font.Weight? = nil, color: Color? = nil) {
            self.font = font
            self.weight = weight
            self.color = color
        }
    }

    /// Each row on a rounded ground of its own.
    package struct Bands: Sendable {
        let radius: CGFloat
        let gap: CGFloat

        package init(radius: CGFloat, gap: CGFloat) {
            self.radius = radius
            self.gap = gap
        }
    }

    /// Behind every other row. If `nil`, a light band, unless there is a ``rule``.
    public var stripe: Color?
    /// A thin line under each row.
    public var rule: Color?
    /// The line under the titles.
    public var titleRule: Color = .accentColor
    /// Behind the titles.
    public var titleBackground: Color?
    /// The space around each cell. If `nil`, it follows the font's size.
    public var cellPadding: EdgeInsets?
    /// Whether titles are set in capitals. A unit in brackets, or a word such as `kWh`, keeps its case.
    public var uppercasesTitles: Bool = true
    /// The columns' titles.
    public var titles: TextStyle = TextStyle()
    /// The groups' headings.
    public var headings: TextStyle = TextStyle()
    /// Subtotals, the total and the sums carried forward.
    public var totals: TextStyle = TextStyle()

    /// In place of stripes.
    package var bands: Bands?

    /// Makes the default look.
    public init() {}
}

extension EnvironmentValues {
    private enum TableAppearanceKey: EnvironmentKey {
        static let defaultValue: TableAppearance = TableAppearance()
    }

    /// How tables look.
    public var tableAppearance: TableAppearance {
        get { self[TableAppearanceKey.self] }
        set { self[TableAppearanceKey.self] = newValue }
    }
}

extension String {
    /// In capitals, but for what stands in brackets and words whose case has a meaning.
    package func asColumnTitle(in locale: Locale) -> String {
        var isBracketed = false
        return split(separator: " ", omittingEmptySubsequences: false).map { word in
            isBracketed = isBracketed || word.contains { $0 == "(" || $0 == "[" }
            defer { isBracketed = isBracketed && !word.contains { $0 == ")" || $0 == "]" } }
            let keepsCase =
                isBracketed || zip(word, word.dropFirst()).contains { $0.isLowercase && $1.isUppercase }
                || word.contains("µ")
            return keepsCase ? String(word) : word.uppercased(with: locale)
        }.joined(separator: " ")
    }
}
