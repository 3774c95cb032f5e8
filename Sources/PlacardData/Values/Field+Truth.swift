extension Field {
    package func truth() throws(Diagnostic) -> Bool? {
        if case .flag(let isSet)? = value.meaning { return isSet }
        guard let text = try significantText() else { return nil }
        if ["true", "yes", "y", "x"].contains(text.lowercased()) { return true }
        if ["false", "no", "n"].contains(text.lowercased()) { return false }
        if let number = try? plainNumber(), number == .zero || number == ExactNumber(1) { return number != .zero }
        throw fault("\(text.quoted) is neither true nor false")
    }

    /// Whether a test of this field alone holds. `NO` among other countries is Norway, and not a refusal.
    func holdsAlone() throws -> Bool {
        guard !isEmpty else { return false }
        switch value.meaning {
        case .number(let quantity): return quantity.number != .zero
        case .flag(let isSet): return isSet
        case .text: return true
        default: break
        }
        let text = try flattenedText().lowercased()
        if text == "no" || text == "n" { return try noIsText() }
        return text != "false" && WrittenNumber(text).map { $0.isZero && $0.isCountable } != true
    }

    private func noIsText() throws(Diagnostic) -> Bool {
        guard conventions.survey != nil else { return false }
        let column = try traits(.flags)
        let text = (try text() ?? "").quoted
        let advice = "compare it, as in \(path) == 'yes' or \(path) != ''"
        guard conventions.origin != .json else {
            guard !column.hasYes else { throw fault("\(text) is text in JSON, which has its own false; \(advice)") }
            return true
        }
        guard column.hasYes || column.hasWords || column.hasPlainNo else {
            throw fault("\(text) could be a no or a country; \(advice)")
        }
        return !column.hasYes && column.hasWords
    }
}
