import PlacardData
import PlacardLayout

/// What to tell the author of a template about a name that is not known.
enum Advice {
    /// What HTML, CSS and SwiftUI call the same things.
    private static let synonyms: [String: String] = [
        "br": "LineBreak", "p": "Text", "span": "Text", "b": "Text", "img": "Image", "div": "VStack", "table": "Grid",
        "tr": "GridRow",
        "hr": "Divider", "a": "Link", "for": "ForEach", "color": "foregroundStyle",
        "foregroundcolor": "foregroundStyle", "src": "name",
        "size": "font", "fontsize": "font", "width": "size", "height": "size", "bold": "weight", "fontweight": "weight",
        "align": "alignment", "gap": "spacing", "href": "destination", "rotate": "rotationEffect",
    ]

    static func nearest(to name: String, in names: [String]) -> String? {
        synonyms[name.lowercased()].flatMap { names.contains($0) ? $0 : nil } ?? name.nearest(in: names)
    }

    static func forUnknownField(_ use: FreeName, columns: [String], values: [String], isForAllRecords: Bool) -> String {
        if use.name == "page" { return "; page.number and the like are known in a Document's Header and Footer" }
        if use.name == "records" { return #"; only a template with for="all" has records to loop over"# }
        if isForAllRecords, columns.contains(where: { $0.fieldKey == use.name.fieldKey }) {
            let item = use.locals.subtracting(["records"]).sorted().first
            return item.map { "; did you mean {{\($0).\(use.name)}}?" }
                ?? #"; reach it inside <ForEach in="records"> as {{item.\#(use.name)}}"#
        }
        let names = (isForAllRecords ? [] : columns) + values + use.locals.sorted()
        let others = use.name.nearest(in: names) == nil ? "; give it with --set, or quote it if it is plain text" : ""
        return use.name.suggestionOrChoices(from: names) + others
    }
}
