import Foundation

/// How a locale writes numbers, learnt from what Foundation makes of a sample. Foundation itself stops at 38 digits.
package struct NumberPattern: Sendable {
    /// A change to how a number is written: `+5`, `(5)` or `1.2M`.
    enum Manner: String, CaseIterable { case signed, accounting, compact }

    private typealias Affixes = (before: String, after: String)

    /// It has every digit, enough groups to show their sizes, and a fraction.
    private static let sample: Decimal = Decimal(sign: .plus, exponent: -1, significand: 12_345_678_901)
    private static let known: Locked<[String: NumberPattern]> = Locked([:])

    private let positive: Affixes
    private let negative: Affixes
    /// From 0 to 9.
    private let glyphs: [Unicode.Scalar]
    private let decimalMark: String
    private let groupMark: String
    private let lastGroup: Int
    private let otherGroups: Int
    /// Spanish and Polish leave four digits ungrouped.
    private let fewestGrouped: Int
    /// A currency's: two for the euro, and none for the yen.
    private(set) var usualPlaces: Int?

    package static func number(in locale: Locale) -> NumberPattern {
        cached("number \(locale.identifier)") {
            NumberPattern(Decimal.FormatStyle(locale: locale).precision(.fractionLength(1)).format)
        }
    }

    /// For a number that has been multiplied by a hundred.
    static func percent(in locale: Locale) -> NumberPattern {
        cached("percent \(locale.identifier)") {
            let style = Decimal.FormatStyle.Percent(locale: locale).precision(.fractionLength(1))
            return NumberPattern { style.format($0 / 100) }
        }
    }

    static func currency(_ code: String, in locale: Locale) -> NumberPattern {
        cached("\(code) \(locale.identifier)") {
            let style = Decimal.FormatStyle.Currency(code: code, locale: locale)
            var pattern = NumberPattern(style.precision(.fractionLength(1)).format)
            pattern.usualPlaces = style.format(1).unicodeScalars.count { $0.properties.numericType == .decimal } - 1
            return pattern
        }
    }

    var minus: String { negative.before }

    private static func cached(_ key: String, make: () -> NumberPattern) -> NumberPattern {
        known.withLock { known in
            let pattern = known[key] ?? make()
            known[key] = pattern
            return pattern
        }
    }

    /// `format` writes one decimal.
    private init(_ format: (Decimal) -> String) {
        func parts(_ value: Decimal) -> (affixes: Affixes, digits: [[Unicode.Scalar]], marks: [String]) {
            let isDigit: (Unicode.Scalar) -> Bool = { $0.properties.numericValue != nil }
            let scalars = format(value).unicodeScalars
            let gaps = scalars.split(omittingEmptySubsequences: false, whereSeparator: isDigit).map { String($0) }
            return (
                (gaps.first ?? "", gaps.last ?? ""), scalars.split { !isDigit($0) }.map(Array.init),
                gaps.dropFirst().dropLast().filter { !$0.isEmpty }
            )
        }
        let long = parts(Self.sample)
        positive = long.affixes
        negative = parts(-Self.sample).affixes
        let shown = Array(long.digits.joined())
        glyphs = shown.count == 11 ? [shown[9]] + shown[..<9] : Array("0123456789".unicodeScalars)
        decimalMark = long.marks.last ?? "."
        groupMark = long.marks.dropLast().first ?? ""
        let sizes = long.digits.dropLast().map(\.count)
        lastGroup = sizes.last ?? 3
        otherGroups = sizes.dropLast().last ?? lastGroup
        fewestGrouped = lastGroup + (parts(1234).marks.count > 1 ? 1 : 2)
    }

    /// With no `places`, money has its currency's decimals, and a compact number one at most.
    func text(of number: ExactNumber, places: Int?, manners: Set<Manner>, in locale: Locale) -> String {
        let isRound = manners.contains(.compact) && number.rounded(places: 0) == number
        let usual = places ?? (isRound ? 0 : usualPlaces)
        guard !manners.isEmpty else { return text(of: number, places: usual) }
        let short = manners.contains(.compact) ? Self.compact(number.magnitude, places: places, in: locale) : nil
        let plain = text(of: number.magnitude, places: usual)
        let digits =
            short
            ?? String(
                plain.unicodeScalars.dropFirst(positive.before.unicodeScalars.count).dropLast(
                    positive.after.unicodeScalars.count))
        let shown = usual.map(number.rounded) ?? number
        if shown < .zero {
            return manners.contains(.accounting)
                ? "(\(positive.before)\(digits)\(positive.after))" : negative.before + digits + negative.after
        }
        guard manners.contains(.signed), shown != .zero else { return positive.before + digits + positive.after }
        let plus: (String) -> String = { String($0.map { $0 == "-" || $0 == "−" ? "+" : $0 }) }
        return plus(negative.before) + digits + plus(negative.after)
    }

    /// `nil` for a number that the locale does not shorten.
    private static func compact(_ number: ExactNumber, places: Int?, in locale: Locale) -> String? {
        let style = Decimal.FormatStyle(locale: locale).notation(.compactName).rounded(rule: .toNearestOrAwayFromZero)
            .precision(.fractionLength((places ?? 0)...(places ?? 1)))
        return Decimal(string: number.description).map(style.format).flatMap {
            $0.contains(where: \.isLetter) ? $0 : nil
        }
    }

    /// Rounded to `places` decimals, or with as many as it needs.
    package func text(of number: ExactNumber, places: Int?, isGrouped: Bool = true) -> String {
        let digits = number.digits(places: places)
        let affixes = digits.isNegative ? negative : positive
        var text = affixes.before
        let count = digits.whole.utf8.count
        for (index, digit) in digits.whole.utf8.enumerated() {
            let left = count - index - lastGroup
            if isGrouped, index > 0, count >= fewestGrouped, left >= 0, left % otherGroups == 0 { text += groupMark }
            text.unicodeScalars.append(glyphs[Int(digit) - 0x30])
        }
        if !digits.fraction.isEmpty { text += decimalMark }
        for digit in digits.fraction.utf8 { text.unicodeScalars.append(glyphs[Int(digit) - 0x30]) }
        return text + affixes.after
    }
}
