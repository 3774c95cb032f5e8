import Foundation

extension Field {
    /// A number as people type it: grouped, with a decimal comma, a currency sign or one of `units`.
    ///
    /// `1.234` is a thousand and more where the field `isUsuallyWhole`; elsewhere the locale decides.
    package func number(units: [String] = [], isUsuallyWhole: Bool = false) throws(Diagnostic) -> Double? {
        try numeral(units: units, isUsuallyWhole: isUsuallyWhole).flatMap { Double($0) }
    }

    /// The number as a program writes it, with all its digits.
    func numeral(units: [String] = [], isUsuallyWhole: Bool = false) throws(Diagnostic) -> String? {
        guard let text = try significantText() else { return nil }
        if case .number = value, Double(text)?.isFinite == true { return text }
        var digits = text.replacing("−", with: "-")[...]
        if units.isEmpty, let sign = digits.firstIndex(where: \.isCurrencySymbol),
            !digits[..<sign].contains(where: \.isNumber) || !digits[sign...].contains(where: \.isNumber)
        {
            digits = (digits[..<sign].trimmed + digits[sign...].dropFirst().trimmed)[...]
        }
        let unit = String(digits.reversed().prefix(while: \.isLetter).reversed())
        if !unit.isEmpty, unit.count < digits.count, !units.isEmpty {
            guard units.contains(unit.lowercased()) else {
                throw fault("\(text.quoted) is in \(unit.quoted), but this field is in \(units[0]); convert it")
            }
            digits = digits.dropLast(unit.count).trimmed[...]
        }
        let sign = digits.prefix(1) == "-" || digits.prefix(1) == "+" ? digits.prefix(1) : ""
        let mantissa = digits.dropFirst(sign.count).prefix { $0 != "e" && $0 != "E" }
        let exponent = digits[mantissa.endIndex...]
        let mark = try decimalMark(in: mantissa, isUsuallyWhole: isUsuallyWhole && exponent.isEmpty)
        let whole = mantissa[..<(mark ?? mantissa.endIndex)]
        let fraction = mark.map { mantissa[$0...].dropFirst() } ?? ""
        let groups = whole.split(omittingEmptySubsequences: false) { ".,'’".contains($0) || $0.isWhitespace }
        let marks = Set(whole.filter { !$0.isNumber && !$0.isWhitespace })
        // Groups have three digits, or between commas two before the last, as in India.
        let isGrouped =
            groups.count == 1
            || marks.count <= 1 && (1...3).contains(groups[0].count) && groups.last?.count == 3
                && groups.dropFirst().allSatisfy { $0.count == 3 || $0.count == 2 && marks == [","] }
        let plain = groups.joined()
        let numeral = "\(sign)0\(plain).\(fraction.isEmpty ? "0" : fraction)\(exponent)"
        guard isGrouped, !(plain + fraction).isEmpty,
            (plain + fraction).utf8.allSatisfy({ (0x30...0x39).contains($0) }), Double(numeral)?.isFinite == true
        else { throw fault("\(text.quoted) is not a number") }
        return numeral
    }

    package func wholeNumber() throws(Diagnostic) -> Int? {
        if let exact = try text().flatMap({ Int($0) }) { return exact }
        guard let number = try number(isUsuallyWhole: true) else { return nil }
        // Past 2^53 a Double has lost digits.
        guard abs(number) < 9e15, let whole = Int(exactly: number) else {
            throw fault("\((try text() ?? "").quoted) is not a whole number that can be held exactly")
        }
        return whole
    }

    package func truth() throws(Diagnostic) -> Bool? {
        guard let text = try significantText() else { return nil }
        if ["true", "yes", "y", "1", "x"].contains(text.lowercased()) { return true }
        if ["false", "no", "n", "0"].contains(text.lowercased()) { return false }
        throw fault("\(text.quoted) is neither true nor false")
    }

    private func decimalMark(in digits: Substring, isUsuallyWhole: Bool) throws(Diagnostic) -> Substring.Index? {
        guard let last = digits.lastIndex(where: { $0 == "." || $0 == "," }) else { return nil }
        let before = digits[..<last]
        if before.contains(digits[last]) { return nil }
        let couldGroup = digits[last...].count == 4 && (1...3).contains(before.count) && before.first != "0"
        guard couldGroup else { return last }
        if isUsuallyWhole { return nil }
        let localMark = conventions.options.locale.decimalSeparator ?? "."
        if conventions.hasSemicolons, localMark == "." {
            throw fault(
                "\(digits.quoted) could be a fraction or a number above a thousand; say which with --locale, such as de_DE"
            )
        }
        return String(digits[last]) == localMark ? last : nil
    }
}
