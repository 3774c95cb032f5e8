import Foundation

/// The signs by which money is known.
package enum Currency {
    /// Those that are words, with the currencies that they can mean.
    private static let words: [String: [String]] = [
        "kr": ["SEK", "NOK", "DKK", "ISK"], "zł": ["PLN"], "Kč": ["CZK"], "Ft": ["HUF"], "lei": ["RON", "MDL"],
        "лв": ["BGN"], "руб": ["RUB", "BYN"], "грн": ["UAH"], "Fr": ["CHF"], "R": ["ZAR"], "TL": ["TRY"],
        "Rs": ["INR", "PKR", "LKR", "NPR", "MUR"], "Rp": ["IDR"], "RM": ["MYR"], "円": ["JPY"], "元": ["CNY", "TWD"],
        "원": ["KRW"],
    ]
    private static let codes: Set<String> = Set(Locale.Currency.isoCurrencies.map(\.identifier))
    private static let knownSigns: Locked<[String: Set<String>]> = Locked([:])

    package static func isCode(_ text: String) -> Bool {
        text.utf8.count == 3 && text.utf8.allSatisfy { (0x41...0x5A).contains($0) } && codes.contains(text)
    }

    /// Such as `€`, `R$`, `kr.` or `CHF`.
    static func isSign(_ text: String) -> Bool {
        let symbols = text.count(where: \.isCurrencySymbol)
        guard symbols == 0 else {
            return symbols == 1 && text.count <= 4 && text.count(where: \.isUppercase) == text.count - 1
        }
        return words[bare(text)] != nil || isCode(text)
    }

    /// Whether most who write this sign write a decimal comma.
    static func suggestsDecimalComma(_ sign: String) -> Bool {
        let codes = [
            "EUR", "SEK", "NOK", "DKK", "ISK", "PLN", "CZK", "HUF", "RON", "BGN", "RUB", "UAH", "TRY", "BRL", "IDR",
            "VND",
        ]
        return ["€", "R$", "₽", "₴", "₺", "₫"].contains(sign)
            || (words[bare(sign)] ?? [sign]).contains(where: codes.contains)
    }

    /// Whether two signs can mean one currency, as `€` and `EUR` do.
    package static func agree(_ first: String, _ second: String) -> Bool {
        bare(first) == bare(second) || isCode(first) && code(first, isWritten: second)
            || isCode(second) && code(second, isWritten: first)
    }

    private static func code(_ code: String, isWritten sign: String) -> Bool {
        if let meanings = words[bare(sign)] { return meanings.contains(code) }
        return knownSigns.withLock { known in
            if let signs = known[code] { return signs }
            let style = Decimal.FormatStyle.Currency(code: code, locale: Locale(identifier: "en_US"))
            let symbols = [style.presentation(.narrow), style].map { style in
                style.precision(.fractionLength(0)).format(1).filter { !$0.isNumber && !$0.isWhitespace }
            }
            let marked = [code.prefix(1), code.prefix(2)].flatMap { ["\($0)\(symbols[0])", "\(symbols[0])\($0)"] }
            known[code] = Set(symbols + marked)
            return Set(symbols + marked)
        }.contains(sign.precomposedStringWithCompatibilityMapping)
    }

    private static func bare(_ sign: String) -> String { sign.hasSuffix(".") ? String(sign.dropLast()) : sign }
}
