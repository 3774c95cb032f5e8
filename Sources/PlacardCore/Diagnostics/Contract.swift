/// Settles each diagnostic's severity: that of its kind, unless the user has asked for more or for less.
package struct Contract: Sendable {
    private let allowed: Set<Diagnostic.Kind>
    private let isDraft: Bool
    private let isStrict: Bool

    package init(allowed: Set<Diagnostic.Kind> = [], isDraft: Bool = false, isStrict: Bool = false) {
        self.allowed = Set(Diagnostic.Kind.allowable.filter { isDraft || allowed.contains($0) })
        self.isDraft = isDraft
        self.isStrict = isStrict
    }

    package func judged(_ diagnostic: Diagnostic) -> Diagnostic {
        var judged = diagnostic
        if allowed.contains(diagnostic.kind) {
            judged.severity = .warning
            judged.remedy = nil
        }
        if isStrict, judged.severity == .warning { judged.severity = .error }
        return judged
    }

    /// The warnings among some diagnostics. If one of them is an error, the first is thrown.
    package func warnings(among diagnostics: [Diagnostic]) throws(Diagnostic) -> [Diagnostic] {
        let all = diagnostics.map(judged)
        if let error = all.first(where: { $0.severity == .error }) { throw error }
        return all
    }

    /// Whether a page with these faults is marked as a draft.
    package func marksDraft(for faults: [Diagnostic]) -> Bool {
        isDraft && faults.contains { allowed.contains($0.kind) }
    }
}
