/// What people ask for and Placard does not have, or has in another shape. A near spelling would only mislead them.
package enum AbsentFeatures {
    /// Each advice, under the names that ask for it, with spaces between them.
    package typealias Table = KeyValuePairs<String, String>

    /// `; Placard has no…`, for an element or an attribute of a template.
    package static func advice(forMarkup name: String) -> String? { advice(for: name, in: markup) }

    /// The same for a function or a formatter.
    package static func advice(forFunction name: String) -> String? { advice(for: name, in: functions) }

    package static func advice(for name: String, in table: Table) -> String? {
        let key = name.lowercased().filter(\.isLetter)
        return table.first { $0.key.split(separator: " ").contains { $0 == key } }.map { "; \($0.value)" }
    }

    private static var markup: Table {
        [
            "script onclick ontapgesture animation transition video audio": "Placard's pages are static",
            "style css class html": "templates have no CSS or HTML; attributes set the look, and a <Part> shares one",
            "input checkbox textfield button toggle picker slider signature":
                "Placard makes no form fields or controls from templates",
            "footnote footnotes endnote": "Placard has no footnotes",
            "index bibliography": "Placard makes no index or bibliography; <Contents> lists the sections",
            "math equation formula latex": "Placard does not typeset mathematics; use a picture",
            "map": "Placard draws no maps; use a picture",
            "asyncimage": "Placard fetches nothing; use <Image> with a file",
            "svg": "a template holds no SVG; use <Image> with a file",

            "float wrap": "Placard does not flow text around pictures; use an <HStack> or <Columns>",
            "rowspan gridcellrows": "a cell cannot span rows",
            "watermark": "put a watermark in the document's <Background>",
        ]
    }

    private static var functions: Table {
        [
            "now today": "write today, with no brackets; Placard does not read the time of day",
            "stdev stddev variance percentile":
                "Placard has no statistics beyond sum, average, median, min, max and counts",
            "join": "write the fields one after the other, as in {{first}} {{last}}",
            "case": "write one if inside another",
            "upper lower uppercase lowercase": "use the attribute textCase",
            "substring left right truncate": "expressions do not cut text; use the attribute lineLimit, or | split",
        ]
    }
}
