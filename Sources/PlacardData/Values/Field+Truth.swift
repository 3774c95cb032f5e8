extension Field {
    package func truth() throws(Diagnostic) -> Bool? {
        guard let text = try significantText() else { return nil }
        if ["true", "yes", "y", "x"].contains(text.lowercased()) { return true }
        if ["false", "no", "n"].contains(text.lowercased()) { return false }
        if let number = try? exactNumber(), number == .zero || number == ExactNumber(1) { return number != .zero }
        throw fault("\(text.quoted) is neither true nor false")
    }

    /// Whether a test of this field alone holds. `NO` among other countries is Norway, and not a refusal.
    func holdsAlone() throws -> Bool {
        guard !isEmpty else { return false }
        if case .number(let number, _)? = value.meaning { return number != .zero }
        let text = try flattenedText().lowercased()
        if text == "no" || text == "n" { return try conventions.survey?.holdsWords(place) ?? false }
        return text != "false" && WrittenNumber(text).map { $0.isZero && $0.isCountable } != true
    }
}
