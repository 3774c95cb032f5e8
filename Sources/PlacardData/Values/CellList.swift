/// A list that is written into one cell.
enum CellList {
    private static let separators: [@Sendable (Character) -> Bool] = [
        { $0.isNewline }, { $0 == ";" }, { $0 == "|" }, { $0 == "," },
    ]

    /// Splits at line ends, else semicolons, else bars, else commas, but not inside parentheses.
    static func items(in text: String) -> [Value] {
        // Scripts write a list into a cell as JSON, or as Python prints it.
        if text.hasPrefix("["), case .list(let values)? = try? JSONParser.value(of: doubleQuoted(text)) {
            return values
        }
        let isBalanced = text.count { $0 == "(" } == text.count { $0 == ")" }
        for separates in separators where text.contains(where: separates) {
            var depth = 0
            let parts = text.split(omittingEmptySubsequences: false) { character in
                if isBalanced { depth += character == "(" ? 1 : character == ")" ? -1 : 0 }
                return depth <= 0 && separates(character)
            }
            if parts.count > 1 { return parts.map { Value.text($0.trimmed) }.filter { !$0.isEmpty } }
        }
        return [.text(text)]
    }

    /// Python puts a string in single quotes unless it holds one.
    private static func doubleQuoted(_ text: String) -> [UInt8] {
        let (single, double, backslash) = (UInt8(ascii: "'"), UInt8(ascii: "\""), UInt8(ascii: "\\"))
        var json = [UInt8]()
        var rest = Array(text.utf8)[...]
        var opening: UInt8?
        while let byte = rest.popFirst() {
            if byte == backslash, let escaped = rest.popFirst() {
                json += escaped == single ? [single] : [backslash, escaped]
            } else if byte == opening || opening == nil && (byte == single || byte == double) {
                opening = opening == nil ? byte : nil
                json.append(double)
            } else {
                json += byte == double ? [backslash, double] : [byte]
            }
        }
        return json
    }
}
