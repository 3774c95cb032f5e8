import PlacardData

/// The column in which an export says what currency each row's amounts are in.
enum CurrencyColumn {
    private static let titles: [String] = [
        "currency", "ccy", "curr", "währung", "waehrung", "devise", "moneda", "valuta", "moeda", "waluta",
    ]
    private static let money: [String] = [
        "amount", "total", "price", "cost", "fee", "gross", "net", "tax", "balance", "debit", "credit", "paid", "value",
        "revenue", "betrag", "umsatz",
        "preis", "montant", "importe", "bedrag",
    ]
    private static let counts: [String] = ["quantity", "qty", "count", "units", "items", "weight", "menge", "anzahl"]

    /// For a column of money, which is so titled or stands beside it, and names no currency itself.
    static func name(for amounts: String, among columns: [String]) -> String? {
        let key = amounts.fieldKey
        let places = columns.indices.filter { place in
            titles.contains { columns[place].fieldKey == $0 || $0.count > 4 && columns[place].fieldKey.contains($0) }
        }
        guard let own = columns.firstIndex(of: amounts),
            let nearest = places.min(by: { abs($0 - own) < abs($1 - own) }),
            abs(nearest - own) == 1 || places.count == 1 && money.contains(where: key.contains),
            !counts.contains(where: key.contains),
            !amounts.contains(where: \.isCurrencySymbol),
            !amounts.split(whereSeparator: { !$0.isLetter }).contains(where: {
                ["USD", "EUR", "GBP"].contains($0.uppercased()) || Currency.isCode(String($0))
            })
        else { return nil }
        return columns[nearest]
    }

    /// Whether the column has the codes of several currencies, and nothing else.
    static func hasSeveral(in column: String, of pass: RowPass) throws -> Bool {
        let values = pass.values(of: FieldExpression(column: column))
        let codes = Set(try values.distinct().fields.compactMap { try $0.text()?.uppercased() })
        return codes.count > 1 && codes.allSatisfy(Currency.isCode)
    }
}
