import PlacardData
import PlacardLayout

/// What to tell the author of a template about a name that is not known.
enum Advice {
    /// What HTML, CSS and SwiftUI call the same things.
    private static let synonyms: [String: String] = [
        "br": "LineBreak", "p": "Text", "span": "Text", "b": "Text", "img": "Image", "div": "VStack", "table": "Table",
        "td": "Column", "piemark": "SectorMark", "scattermark": "PointMark", "tablecolumn": "Column", "var": "Let",
        "filter": "where", "orderby": "sortBy", "sort": "sortBy",
        "group": "groupBy",
        "tr": "GridRow",
        "hr": "Divider", "a": "Link", "for": "ForEach", "color": "foregroundStyle",
        "foregroundcolor": "foregroundStyle", "src": "name",
        "size": "font", "fontsize": "font", "width": "size", "height": "size", "bold": "weight", "fontweight": "weight",
        "colspan": "gridCellColumns", "line": "Path", "polygon": "Path", "align": "alignment", "gap": "spacing",
        "href": "destination", "rotate": "rotationEffect",
    ]

    static func nearest(to name: String, in names: [String]) -> String? {
        synonyms[name.lowercased()].flatMap { names.contains($0) ? $0 : nil } ?? name.nearest(in: names)
    }

    static func forUnknownField(_ use: FreeName, columns: [String], values: [String], isForAllRecords: Bool) -> (
        text: String, hint: Hint?
    ) {
        if use.name == "page" { return ("; page.number and the like are known in a Document's Header and Footer", nil) }
        if ["records", Template.allRecordsName].contains(use.name) {
            return (#"; only a template with for="all" or splitBy has \#(use.name), so give its root one of them"#, nil)
        }
        if use.use.isOfItem { return (use.name.suggestionOrChoices(from: columns + values + use.locals.sorted()), nil) }
        if isForAllRecords, columns.contains(where: { $0.fieldKey == use.name.fieldKey }) {
            let item = use.locals.subtracting(["records"]).sorted().first
            let text = item.map { "; did you mean {{\($0).\(use.name)}}?" }
            return (text ?? #"; reach it inside <ForEach in="records"> as {{item.\#(use.name)}}"#, nil)
        }
        let names = (isForAllRecords ? [] : columns) + values + use.locals.sorted()
        return (use.name.suggestionOrChoices(from: names), use.name.nearest(in: names) == nil ? .giveValue : nil)
    }
}
