/// The units that may follow a number which is computed with.
enum Measure {
    /// Each family's units, by their size in its least.
    private static let families: [[String: Int]] = [
        ["mg": 1, "g": 1000, "kg": 1_000_000, "t": 1_000_000_000], ["oz": 1, "lb": 16, "lbs": 16],
        ["mm": 1, "cm": 10, "m": 1000, "km": 1_000_000], ["in": 1, "ft": 12, "yd": 36, "mi": 63_360, "miles": 63_360],
        ["ml": 1, "cl": 10, "dl": 100, "l": 1000, "hl": 100_000], ["m²": 1, "ha": 10_000, "km²": 1_000_000],
        ["b": 1, "kb": 1000, "mb": 1_000_000, "gb": 1_000_000_000, "tb": 1_000_000_000_000],
        ["w": 1, "kw": 1000], ["wh": 1, "kwh": 1000, "mwh": 1_000_000],
        [
            "ms": 1, "s": 1000, "sec": 1000, "min": 60_000, "mins": 60_000, "h": 3_600_000, "hr": 3_600_000,
            "hrs": 3_600_000,
            "hour": 3_600_000, "hours": 3_600_000, "day": 86_400_000, "days": 86_400_000,
        ],
    ]
    private static let others: Set<String> = ["°", "°c", "°f", "m³", "km/h", "mph", "m/s", "kcal", "pcs", "gal", "stk"]

    static func isUnit(_ text: String) -> Bool {
        let unit = text.lowercased()
        // A capital M or B after a number is millions or billions.
        return text != "M" && unit != "b" && (others.contains(unit) || families.contains { $0[unit] != nil })
    }

    /// The size of a unit among others; `nil` unless all measure one thing.
    static func size(of unit: String, among units: Set<String>) -> Int? {
        guard Set(units.map { $0.lowercased() }).count > 1 else { return 1 }
        return families.first { family in units.allSatisfy { family[$0.lowercased()] != nil } }?[unit.lowercased()]
    }
}
