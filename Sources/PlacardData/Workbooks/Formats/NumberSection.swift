import Foundation

/// Writes numbers by one section of a spreadsheet's format, with a locale's marks.
struct NumberSection {
    private typealias Token = FormatSection.Token

    private enum Form {
        case general
        case decimal
        case scientific(exponent: [Token], showsPlus: Bool)
        case fraction(Fraction)
    }

    private struct Fraction {
        let numerator: [Token]
        /// Its digits, unless it is fixed.
        let length: Int
        let fixedDenominator: Int?
        let closing: String
    }

    private var form: Form = .decimal
    private var whole: [Token]
    /// What follows the point; `nil` if there is none.
    private var decimals: [Token]?
    private var isGrouped: Bool = false
    /// The power of ten that percent signs and closing commas apply.
    private(set) var power: Int = 0
    private let decimalMark: String
    private let groupMark: String

    init(_ tokens: [FormatSection.Token], locale: Locale) {
        decimalMark = locale.decimalSeparator ?? "."
        groupMark = locale.groupingSeparator ?? ","
        whole = tokens
        guard !tokens.contains(.general) else {
            form = .general
            return
        }
        power = 2 * tokens.count { $0 == .percent }
        readCommas()
        readExponentOrFraction()
        if let point = whole.firstIndex(of: .point), whole.contains(where: \.isDigit) {
            decimals = Array(whole[(point + 1)...])
            whole.removeSubrange(point...)
        }
    }

    /// The decimals of a number that show; `nil` where it is shown in another way.
    func places(of number: ExactNumber) -> Int? {
        switch form {
        case .general: return Self.generalPlaces(of: number)
        case .scientific, .fraction: return nil
        case .decimal:
            guard power >= 0, decimals != nil || whole.contains(where: \.isDigit) else { return nil }
            let needed = number.shifted(by: power).digits(places: decimalCount).fraction.reversed().drop { $0 == "0" }
                .count
            return max(needed, decimals?.count { $0 == .digit("0") } ?? 0) + power
        }
    }

    func text(of magnitude: ExactNumber, isNegative: Bool) -> String {
        let scaled = power == 0 ? magnitude : magnitude.shifted(by: power)
        let text: String
        switch form {
        case .general: text = whole.map { $0 == .general ? general(magnitude) : $0.plainText }.joined()
        case .decimal:
            text = decimal(scaled)
            if scaled.rounded(places: decimalCount) == .zero { return text }
        case .scientific(let exponent, let showsPlus):
            text = scientific(scaled, exponent: exponent, showsPlus: showsPlus)
        case .fraction(let fraction): text = vulgar(scaled, as: fraction)
        }
        return isNegative ? "-" + text.trimmed : text
    }

    private var decimalCount: Int { decimals?.count(where: \.isDigit) ?? 0 }

    /// Between digits a comma groups thousands, and after the last it divides by a thousand.
    private mutating func readCommas() {
        var kept: [Token] = []
        for (index, token) in whole.enumerated() {
            guard token == .comma, kept.last?.isDigit == true else {
                kept.append(token)
                continue
            }
            if whole[index...].first(where: { $0 != .comma })?.isDigit == true { isGrouped = true } else { power -= 3 }
        }
        whole = kept
    }

    private mutating func readExponentOrFraction() {
        for (index, token) in whole.enumerated() {
            let after = whole[(index + 1)...]
            if case .exponent(let showsPlus) = token {
                form = .scientific(exponent: Array(after), showsPlus: showsPlus)
                return whole.removeSubrange(index...)
            }
            let numerator = whole[..<index].reversed().prefix(while: \.isDigit)
            let denominator = after.prefix { $0.isDigit || Int($0.plainText) != nil }
            guard token == .slash, !numerator.isEmpty, !denominator.isEmpty else { continue }
            let fixed = Int(denominator.prefix(6).map(\.plainText).joined()).flatMap {
                (1..<1_000_000).contains($0) ? $0 : nil
            }
            form = .fraction(
                Fraction(
                    numerator: numerator.reversed(), length: min(4, denominator.count), fixedDenominator: fixed,
                    closing: after.dropFirst(denominator.count).map(\.plainText).joined()))
            return whole.removeSubrange((index - numerator.count)...)
        }
    }

    /// Ten digits, as Excel shows, but all of a whole number's 15, since it may be a code.
    private static func generalPlaces(of number: ExactNumber) -> Int? {
        let power = number.leadingPower
        guard power < 15, power >= -4 || number.places <= 9 else { return nil }
        return number.rounded(places: max(0, 9 - max(0, power))).digits(places: nil).fraction.count
    }

    private func general(_ number: ExactNumber) -> String {
        if let places = Self.generalPlaces(of: number) {
            let digits = number.digits(places: places)
            return digits.whole + (places == 0 ? "" : decimalMark + digits.fraction)
        }
        var plain = self
        plain.whole = [.digit("0")]
        plain.decimals = Array(repeating: .digit("#"), count: 5)
        return plain.scientific(number, exponent: [.digit("0"), .digit("0")], showsPlus: true).replacing(
            decimalMark + "E", with: "E")
    }

    private func decimal(_ number: ExactNumber) -> String {
        let digits = number.digits(places: decimalCount)
        var text = filling(whole, with: digits.whole == "0" ? "" : digits.whole, isGrouped: isGrouped)
        guard let decimals else { return text }
        text += (whole.contains(where: \.isDigit) || digits.whole == "0" ? "" : digits.whole) + decimalMark
        var rest = digits.fraction
        for token in decimals {
            guard case .digit(let placeholder) = token else {
                text += token.plainText
                continue
            }
            if placeholder == "0" || rest.contains(where: { $0 != "0" }) { text += rest.prefix(1) }
            rest = rest.dropFirst()
        }
        return text
    }

    /// From the right. The first placeholder takes all the digits that are left.
    private func filling(_ tokens: [Token], with digits: Substring, isGrouped: Bool = false) -> String {
        let first = tokens.firstIndex(where: \.isDigit)
        var rest = digits
        var pieces: [String] = []
        var count = 0
        func add(_ digit: Character) {
            pieces.append(isGrouped && count > 0 && count % 3 == 0 ? String(digit) + groupMark : String(digit))
            count += 1
        }
        for (index, token) in tokens.enumerated().reversed() {
            guard case .digit(let placeholder) = token else {
                pieces.append(token.plainText)
                continue
            }
            if let digit = rest.popLast() ?? (placeholder == "0" ? "0" : nil) { add(digit) }
            if index == first { rest.reversed().forEach(add) }
        }
        return pieces.reversed().joined()
    }

    private func scientific(_ number: ExactNumber, exponent: [Token], showsPlus: Bool) -> String {
        // With several places before the point, the exponent is a multiple of their number, as engineers write it.
        let step = max(1, whole.count(where: \.isDigit))
        let lower: (Int) -> Int = { $0 - (($0 % step) + step) % step }
        var power = lower(number.leadingPower)
        power = lower(number.shifted(by: -power).rounded(places: decimalCount).leadingPower + power)
        return decimal(number.shifted(by: -power)) + "E" + (power < 0 ? "-" : showsPlus ? "+" : "")
            + filling(exponent, with: Substring(String(abs(power))))
    }

    private func vulgar(_ number: ExactNumber, as fraction: Fraction) -> String {
        let value = number.approximation
        guard value < 1e12 else { return general(number) }
        let error: (Int) -> Double = { abs((value * Double($0)).rounded() / Double($0) - value) }
        let denominator =
            fraction.fixedDenominator ?? (1..<ExactNumber.powersOfTen[fraction.length]).min { error($0) < error($1) }
            ?? 1
        let parts = Int((value * Double(denominator)).rounded())
        let (wholes, numerator) =
            whole.contains(where: \.isDigit) ? parts.quotientAndRemainder(dividingBy: denominator) : (0, parts)
        let opening = filling(whole, with: wholes > 0 || numerator == 0 ? Substring(String(wholes)) : "")
        guard numerator > 0 || !whole.contains(where: \.isDigit) else { return opening.trimmed + fraction.closing }
        return opening + filling(fraction.numerator, with: Substring(String(numerator))) + "/\(denominator)"
            + fraction.closing
    }
}
