import Foundation

/// The size of a page, in points of 1/72 inch.
public struct PageSize: Hashable, Sendable {
    /// The width.
    public var width: CGFloat
    /// The height, or `nil` for one page as tall as its content.
    public var height: CGFloat?
    /// For a page given in pixels: how many of them a point has. A PNG then has exactly that size, whatever its dpi.
    package private(set) var pixelsPerPoint: CGFloat?

    /// Makes a size in points.
    public init(width: CGFloat, height: CGFloat?) {
        self.width = width
        self.height = height
    }

    /// A size in millimetres.
    public static func millimeters(_ width: CGFloat, _ height: CGFloat?) -> PageSize {
        PageSize(width: width * 72 / 25.4, height: height.map { $0 * 72 / 25.4 })
    }

    /// A size in inches.
    public static func inches(_ width: CGFloat, _ height: CGFloat?) -> PageSize {
        PageSize(width: width * 72, height: height.map { $0 * 72 })
    }

    /// A size in pixels, two to the point.
    public static func pixels(_ width: Int, _ height: Int?) -> PageSize {
        var size = PageSize(width: CGFloat(width) / 2, height: height.map { CGFloat($0) / 2 })
        size.pixelsPerPoint = 2
        return size
    }

    /// 297 × 420 mm.
    public static let a3: PageSize = millimeters(297, 420)
    /// 210 × 297 mm.
    public static let a4: PageSize = millimeters(210, 297)
    /// 148 × 210 mm.
    public static let a5: PageSize = millimeters(148, 210)
    /// 105 × 148 mm.
    public static let a6: PageSize = millimeters(105, 148)
    /// 74 × 105 mm.
    public static let a7: PageSize = millimeters(74, 105)
    /// 320 × 450 mm: A3 with room for bleed and marks.
    public static let sra3: PageSize = millimeters(320, 450)
    /// 8.5 × 11 inches.
    public static let letter: PageSize = inches(8.5, 11)
    /// 8.5 × 14 inches.
    public static let legal: PageSize = inches(8.5, 14)
    /// 11 × 17 inches.
    public static let tabloid: PageSize = inches(11, 17)

    /// This size with its longer side across.
    public var landscape: PageSize {
        guard let height, height > width else { return self }
        var turned = self
        turned.width = height
        turned.height = width
        return turned
    }
}

extension PageSize {
    package static let named: KeyValuePairs<String, PageSize> = [
        "a3": a3, "a4": a4, "a5": a5, "a6": a6, "a7": a7, "sra3": sra3, "letter": letter, "legal": legal,
        "tabloid": tabloid,
    ]

    /// Reads a name such as `a5`, or a size such as `4x6in`, `105x148mm`, `1200x630px` or `420xauto`.
    public init?(_ text: String) {
        let text = text.lowercased().filter { $0 != " " }
        if let match = Self.named.first(where: { $0.key == text }) {
            self = match.value
            return
        }
        // The x of "px" is not the one between the sides.
        let sides = text.replacing("px", with: "p#").split(
            omittingEmptySubsequences: false, whereSeparator: { $0 == "x" || $0 == "×" }
        )
        .map { $0.replacing("p#", with: "px") }
        guard sides.count == 2 else { return nil }
        let isOpen = sides[1].hasPrefix("auto")
        let units = sides.map { $0.hasPrefix("auto") ? $0.dropFirst(4) : $0.drop { !$0.isLetter } }
        let height = isOpen ? nil : CGFloat(length: String(sides[1] + (units[1].isEmpty ? units[0] : "")))
        guard !isOpen || CGFloat(length: "1" + units[1]) != nil,
            let width = CGFloat(length: String(sides[0] + (units[0].isEmpty ? units[1] : ""))),
            width > 0, isOpen || height ?? 0 > 0
        else { return nil }
        self.init(width: width, height: height)
        if units.contains("px") { pixelsPerPoint = 2 }
    }
}
