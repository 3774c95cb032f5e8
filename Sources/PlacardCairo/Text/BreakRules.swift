import Foundation

/// Corrects the places where Unicode's rules let a line break, around figures and quotation marks.
struct BreakRules {
    let text: [Unicode.Scalar]

    /// Whether a line may start at this character; `nil` leaves that to Unicode's rules.
    func allowsBreak(before index: Int) -> Bool? {
        if continuesFigure(at: index) { return false }
        if has(index - 1, Self.isSpace) {
            if has(index, Self.isQuote) { return !isSetOff(index, as: "»›") }
            if has(index - 2, Self.isQuote) { return !isSetOff(index - 2, as: "«‹") && has(index, Self.mayStartLine) }
            return nil
        }
        // Chinese sets no spaces around its quotation marks.
        if has(index, { $0 == "“" || $0 == "‘" }), has(index - 1, \.properties.isIdeographic),
            has(index + 1, \.properties.isIdeographic)
        {
            return true
        }
        if has(index - 1, { $0 == "”" || $0 == "’" }), has(index, \.properties.isIdeographic) { return true }
        // Inside a word, or at its end, a mark stays with its letters whichever way it points.
        return has(index, Self.isQuote) && has(index - 1, Self.isLetterOfWord)
            || has(index - 1, Self.isQuote) && has(index, Self.isLetterOfWord) ? false : nil
    }

    private func has(_ index: Int, _ test: (Unicode.Scalar) -> Bool) -> Bool {
        text.indices.contains(index) && test(text[index])
    }

    /// As in `1 234 567`, `12 €` and `-€5`.
    private func continuesFigure(at index: Int) -> Bool {
        guard has(index - 1, Self.isSpace) else {
            return has(index - 1) { $0 == "-" } && has(index, Self.isCurrency) && !has(index - 2) { !Self.isSpace($0) }
        }
        guard has(index - 2, Self.isDigit) else { return false }
        if has(index, { Self.isCurrency($0) || $0 == "%" }) { return !has(index + 1, Self.isDigit) }
        return (0..<3).allSatisfy { has(index + $0, Self.isDigit) } && !has(index + 3, Self.isDigit)
            && !(2...5).allSatisfy { has(index - $0, Self.isDigit) }
    }

    /// Whether it is one of these marks, with no letter on either side, as French sets them.
    private func isSetOff(_ index: Int, as marks: String) -> Bool {
        marks.unicodeScalars.contains(text[index]) && !has(index - 1, Self.isLetterOfWord)
            && !has(index + 1, Self.isLetterOfWord)
            && (marks.hasPrefix("«") ? !has(index - 1) { ".!?…".unicodeScalars.contains($0) } : true)
    }

    private static func isSpace(_ scalar: Unicode.Scalar) -> Bool { scalar == " " }

    private static func isDigit(_ scalar: Unicode.Scalar) -> Bool { ("0"..."9").contains(scalar) }

    private static func isCurrency(_ scalar: Unicode.Scalar) -> Bool {
        scalar == "$" || !scalar.isASCII && scalar.properties.generalCategory == .currencySymbol
    }

    private static func isQuote(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar {
        case "«", "»", "‹", "›", "‘"..."‟": true
        default: false
        }
    }

    private static func isLetterOfWord(_ scalar: Unicode.Scalar) -> Bool {
        isDigit(scalar) || scalar.properties.isAlphabetic && scalar.value < 0x2E80
    }

    private static func mayStartLine(_ scalar: Unicode.Scalar) -> Bool { !" !?:;,.)]".unicodeScalars.contains(scalar) }
}
