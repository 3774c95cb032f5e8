import Foundation

/// The number formats that a workbook names by a number alone, as ECMA-376 lists them in part 1, section 18.8.30.
enum BuiltInFormats {
    private static let fixed: [Int: String] = [
        1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 5: "$#,##0;($#,##0)", 6: "$#,##0;($#,##0)",
        7: "$#,##0.00;($#,##0.00)", 8: "$#,##0.00;($#,##0.00)", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?",
        13: "# ??/??", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm",
        21: "h:mm:ss", 32: "h:mm", 33: "h:mm:ss", 37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)",
        40: "#,##0.00;(#,##0.00)", 41: "#,##0;(#,##0);-", 42: "$ #,##0;$ (#,##0);$ -", 43: "#,##0.00;(#,##0.00);-",
        44: "$ #,##0.00;$ (#,##0.00);$ -", 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0", 49: "@",
        // Those of Thai workbooks.
        59: "0", 60: "0.00", 61: "#,##0", 62: "#,##0.00", 67: "0%", 68: "0.00%", 69: "# ?/?", 70: "# ??/??",
        71: "d/m/bbbb",
        72: "[$-41E]d-mmm-bb", 73: "[$-41E]d-mmm", 74: "[$-41E]mmm-bb", 75: "h:mm", 76: "h:mm:ss", 77: "d/m/bbbb h:mm",
        78: "mm:ss",
        79: "[h]:mm:ss", 80: "mm:ss.0", 81: "d/m/bb",
    ]

    static func code(_ id: Int, locale: Locale) -> String {
        switch id {
        // From 27 they are East Asian forms of a date, though in Chinese workbooks four of them are times.
        case 34, 35, 55, 56:
            "[<1]"
                + (locale.language.languageCode == "zh"
                    ? "上午/下午h\"时\"mm\"分\"" + (id == 35 || id == 56 ? "ss\"秒\"" : "") : "h:mm") + ";"
                + systemCode("yMd", locale: locale)
        case 14, 27...31, 36, 50...58: systemCode("yMd", locale: locale)
        case 22: systemCode("yMd", locale: locale) + " h:mm"
        default: fixed[id] ?? "General"
        }
    }

    /// A format that follows the reader's system, from a skeleton in Unicode's letters.
    static func systemCode(_ skeleton: String, locale: Locale) -> String {
        var gregorian = Locale.Components(locale: locale)
        gregorian.calendar = .gregorian
        let pattern =
            DateFormatter.dateFormat(fromTemplate: skeleton, options: 0, locale: Locale(components: gregorian))
            ?? "y-MM-dd"
        // Where the day comes first, systems write it and the month with two digits.
        let pads = skeleton == "yMd" && pattern.hasPrefix("d")
        let pieces = pattern.split(separator: "'", omittingEmptySubsequences: false).enumerated().map {
            index, text in
            guard index % 2 == 0 else { return "\"\(text)\"" }
            var code = ""
            var rest = text
            while let letter = rest.first {
                let count = rest.prefix { $0 == letter }.count
                rest = rest.dropFirst(count)
                switch letter {
                case "y": code += "yyyy"
                case "E", "c": code += "dddd"
                case "a", "B": code += "AM/PM"
                case "G": break
                case "L": code += String(repeating: "m", count: count)
                default:
                    code += String(repeating: letter.lowercased(), count: pads && "dM".contains(letter) ? 2 : count)
                }
            }
            return code
        }
        return pieces.joined()
    }
}
