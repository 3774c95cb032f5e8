/// A data file's path, which may end in `#` and the name of a workbook's sheet.
struct TablePath {
    let path: String
    let sheet: String?

    init(_ text: String) {
        let mark =
            text.range(of: ".xlsx#", options: .caseInsensitive) ?? text.range(of: ".xlsm#", options: .caseInsensitive)
        guard let mark, !FileManager.default.fileExists(atPath: text) else {
            (path, sheet) = (text, nil)
            return
        }
        path = String(text[..<mark.upperBound].dropLast())
        sheet = String(text[mark.upperBound...])
    }
}
