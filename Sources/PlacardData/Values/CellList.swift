/// A list that is written into one cell.
enum CellList {
    /// From the strongest.
    enum Separator: Comparable, CaseIterable {
        case lineEnd, semicolon, bar, comma

        fileprivate func matches(_ character: Character) -> Bool {
            switch self {
            case .lineEnd: character.isNewline
            case .semicolon: character == ";"
            case .bar: character == "|"
            case .comma: character == ","
            }
        }
    }

    /// The strongest that stands outside parentheses.
    static func separator(of text: String) -> Separator? {
        guard !text.hasPrefix("[") || !text.hasSuffix("]"),
            text.utf8.contains(where: { ";|,\n\r".utf8.contains($0) || $0 == 0xE2 })
        else { return nil }
        return Separator.allCases.first { text.contains(where: $0.matches) && parts(of: text, at: $0).count > 1 }
    }

    /// `separator` gives that of the cell's column, and is asked only if the cell has one of its own.
    static func items(in text: String, separator: () throws(Diagnostic) -> Separator?) throws(Diagnostic) -> [Value] {
        // Scripts write a list into a cell as JSON, or as Python prints it.
        if text.hasPrefix("["), case .list(let values)? = try? JSONParser.value(of: doubleQuoted(text)) {
            return values
        }
        guard let own = self.separator(of: text.hasPrefix("[") ? " " + text : text) else { return [.text(text)] }
        return parts(of: text, at: own == .lineEnd ? own : try separator() ?? own).map { Value.text($0.trimmed) }.filter
        { !$0.isEmpty }
    }

    private static func parts(of text: String, at separator: Separator) -> [Substring] {
        let isBalanced = text.count { $0 == "(" } == text.count { $0 == ")" }
        var depth = 0
        return text.split(omittingEmptySubsequences: false) { character in
            if isBalanced { depth += character == "(" ? 1 : character == ")" ? -1 : 0 }
            return depth <= 0 && separator.matches(character)
        }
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
