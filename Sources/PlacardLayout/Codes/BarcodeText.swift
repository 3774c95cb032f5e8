/// What a barcode is to hold, once it has been checked.
struct BarcodeText {
    private(set) var text: String
    private(set) var warning: String?

    /// A fault's message is to follow the value.
    init(_ value: String, for symbology: Barcode.Symbology) throws(Diagnostic) {
        text = value
        guard !value.isEmpty else { throw .error(.layout, "is empty") }
        // Zint would silently make capitals of them.
        guard symbology != .code39 || !value.contains(where: \.isLowercase) else {
            throw .error(.layout, "has small letters, which code39 cannot hold; use capitals, or code128")
        }
        guard value.wholeMatch(of: /\d[.,]\d+E\+\d\d/) == nil else {
            throw .error(
                .layout, "is a number that a spreadsheet has shortened; format its column as text, and export it again")
        }
        if let count = symbology.digitCount { try settleDigits(count: count) }
    }

    private mutating func settleDigits(count: Int) throws(Diagnostic) {
        text.removeAll { $0.isWhitespace || $0 == "-" }
        guard text.utf8.allSatisfy({ (UInt8(ascii: "0")...UInt8(ascii: "9")).contains($0) }) else {
            throw .error(.layout, "may have only digits")
        }
        let expected = Self.checkDigit(of: text.dropLast())
        if text.count == count - 1 {
            if text.hasSuffix(expected) {
                warning =
                    "is printed as \(text + Self.checkDigit(of: text[...])), but may have lost a leading 0 and be 0\(text); write all \(count) digits"
            }
            text += Self.checkDigit(of: text[...])
        } else if text.count != count {
            let cause = text.count < count ? "; a spreadsheet may have dropped leading zeros" : ""
            throw .error(
                .layout, "has \(text.count) digits, and needs \(count), or \(count - 1) without the check digit\(cause)"
            )
        } else if !text.hasSuffix(expected) {
            throw .error(.layout, "has a wrong check digit, or another that is mistyped: it would end in \(expected)")
        }
    }

    /// GS1's: from the right, digits count three times and once by turns.
    private static func checkDigit(of digits: Substring) -> String {
        let sum = digits.utf8.reversed().enumerated().reduce(0) {
            $0 + Int($1.element & 15) * ($1.offset % 2 == 0 ? 3 : 1)
        }
        return String((10 - sum % 10) % 10)
    }
}
