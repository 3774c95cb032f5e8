import Foundation

/// Finds the numbers and dates in a text, which must be neither cut nor broken.
extension ShapedParagraph {
    /// How many clusters are looked at on each side.
    private static let reach: Int = 48

    /// The number, or the date in digits, that goes on across the start of a cluster.
    func figure(around index: Int) -> String? {
        guard index > 0, index < count else { return nil }
        let before = Array(text(of: max(0, index - Self.reach)..<index))
        let letters = before + Array(text(of: index..<min(count, index + Self.reach)))
        return FigureScanner(letters: letters).ranges.first {
            $0.lowerBound < before.count && before.count < $0.upperBound
        }
        .map { String(letters[$0]) }
    }
}

extension StyledParagraph {
    /// The same, or else a span that is known to be a figure, such as a date with its month's name.
    func figure(around index: Int) -> String? {
        if let figure = shaped.figure(around: index) { return figure }
        guard index > 0, index < shaped.count else { return nil }
        let spans = shaped.runs(in: index - 1..<index + 1).map(\.span)
        guard let span = spans.first, spans.last == span, styles[span].isFigure?() == true else { return nil }
        return shaped.runs.filter { $0.span == span }.map { shaped.text(of: $0.clusters) }.joined()
    }
}

private struct FigureScanner {
    private static let separators: String = ".,'’:/-\u{A0}\u{202F}\u{2009}٫٬"

    let letters: [Character]

    var ranges: [Range<Int>] {
        var ranges: [Range<Int>] = []
        var start = 0
        while let first = letters[start...].firstIndex(where: Self.isDigit) {
            var end = first
            while continues(at: end) { end += 1 }
            if !isPartOfName(first..<end) { ranges.append(withSigns(first..<end)) }
            start = end
        }
        return ranges
    }

    private static func isDigit(_ letter: Character) -> Bool {
        letter.unicodeScalars.first?.properties.generalCategory == .decimalNumber
    }

    private func has(_ index: Int, _ test: (Character) -> Bool) -> Bool {
        letters.indices.contains(index) && test(letters[index])
    }

    private func continues(at index: Int) -> Bool {
        if has(index, Self.isDigit) { return true }
        if has(index, Self.separators.contains) { return has(index + 1, Self.isDigit) }
        // A plain space parts thousands.
        return has(index) { $0 == " " } && (1...3).allSatisfy { has(index + $0, Self.isDigit) }
            && !has(index + 4, Self.isDigit)
            && !(1...4).allSatisfy { has(index - $0, Self.isDigit) }
    }

    /// Digits in an address, or in a name such as A380.
    private func isPartOfName(_ range: Range<Int>) -> Bool {
        let start = letters[..<range.lowerBound].lastIndex(where: \.isWhitespace).map { $0 + 1 } ?? 0
        let word = String(
            letters[start..<(letters[range.upperBound...].firstIndex(where: \.isWhitespace) ?? letters.count)])
        guard !word.contains("://"), !word.contains("@") else { return true }
        guard !letters[range].contains(where: ".,".contains) else { return false }
        return has(range.lowerBound - 1, \.isCased) || word.count(where: \.isCased) > 4
    }

    private func withSigns(_ digits: Range<Int>) -> Range<Int> {
        var (start, end) = (digits.lowerBound, digits.upperBound)
        if has(start - 1, \.isWhitespace), has(start - 2, \.isCurrencySymbol), !has(start - 4, Self.isDigit) {
            start -= 1
        }
        while has(start - 1, { $0.isCurrencySymbol || "+-−.".contains($0) }) { start -= 1 }
        let isUnit: (Character) -> Bool = { $0.isCurrencySymbol || "%‰".contains($0) }
        if has(end, \.isWhitespace), has(end + 1, isUnit), !has(end + 2, Self.isDigit) { end += 1 }
        if has(end, isUnit) { end += 1 }
        return start..<end
    }
}
