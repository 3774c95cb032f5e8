/// A cell's number. A spreadsheet keeps 15 digits, and the rest of a binary fraction is noise: 0.1 + 0.2 is 0.3.
struct StoredNumber {
    private static let digitCount: Int = 15

    let exact: ExactNumber
    let approximation: Double

    init?(_ text: String) {
        guard let approximation = Double(text), approximation.isFinite,
            !text.utf8.contains(where: { $0 | 0x20 == UInt8(ascii: "x") })
        else { return nil }
        self.approximation = approximation
        if let whole = Int(text) {
            exact = ExactNumber(whole)
            return
        }
        let parts = approximation.magnitude.description.split(separator: "e")
        let sides = parts[0].split(separator: ".")
        var digits = Substring(sides.joined()).drop { $0 == "0" }
        var exponent = (parts.dropFirst().first.flatMap { Int($0) } ?? 0) - (sides.dropFirst().first?.count ?? 0)
        if digits.count > Self.digitCount, let kept = Int(digits.prefix(Self.digitCount + 1)) {
            exponent += digits.count - Self.digitCount
            digits = Substring(String((kept + 5) / 10))
        }
        while exponent < 0, digits.last == "0" {
            digits.removeLast()
            exponent += 1
        }
        exact =
            digits.isEmpty ? .zero : ExactNumber(digits: (approximation < 0 ? "-" : "") + digits, exponent: exponent)
    }
}

extension ExactNumber {
    /// The power of ten of its first digit; 0 for zero.
    var leadingPower: Int {
        let digits = digits(places: nil)
        guard digits.whole == "0", !digits.fraction.isEmpty else { return digits.whole.count - 1 }
        return -1 - digits.fraction.prefix { $0 == "0" }.count
    }
}
