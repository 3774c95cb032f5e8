import Foundation
import PlacardLayout

/// The attributes that set a table's appearance.
enum TableLook {
    private struct Lettering {
        let font: Attribute<Font>
        let weight: Attribute<Font.Weight>
        let color: Attribute<Color>

        init(_ prefix: String) {
            font = Attribute(prefix + "Font", .font)
            weight = Attribute(prefix + "Weight", .weight)
            color = Attribute(prefix + "Color", .color)
        }

        var attributes: [any AnyAttribute] { [font, weight, color] }

        func style(at bound: BoundElement) throws -> TableAppearance.TextStyle {
            TableAppearance.TextStyle(font: try bound[font], weight: try bound[weight], color: try bound[color])
        }
    }

    private static let stripe: Attribute<Color> = Attribute("stripe", .color.or(.oneOf(["none": .clear])))
    private static let rule: Attribute<Color> = Attribute("rule", .color)
    private static let titleRule: Attribute<Color> = Attribute("titleRule", .color.or(.oneOf(["none": .clear])))
    private static let titleBackground: Attribute<Color> = Attribute("titleBackground", .color)
    private static let titleCase: Attribute<Bool> = Attribute("titleCase", .oneOf(["uppercase": true, "none": false]))
    private static let cellPadding: Attribute<EdgeInsets> = Attribute("cellPadding", .insets)
    private static let titles: Lettering = Lettering("title")
    private static let headings: Lettering = Lettering("heading")
    private static let totals: Lettering = Lettering("total")

    static let attributes: [any AnyAttribute] =
        [stripe, rule, titleRule, titleBackground, titleCase, cellPadding]
        + [titles, headings, totals].flatMap(\.attributes)

    static func appearance(at bound: BoundElement) throws -> TableAppearance {
        var appearance = TableAppearance()
        appearance.stripe = try bound[stripe]
        appearance.rule = try bound[rule]
        appearance.titleRule = try bound[titleRule] ?? appearance.titleRule
        appearance.titleBackground = try bound[titleBackground]
        appearance.uppercasesTitles = try bound[titleCase] ?? true
        appearance.cellPadding = try bound[cellPadding]
        appearance.titles = try titles.style(at: bound)
        appearance.headings = try headings.style(at: bound)
        appearance.totals = try totals.style(at: bound)
        return appearance
    }
}
