import Foundation

extension StringProtocol {
    /// The text as a message shows it: in quotes, on one line, and short.
    package var quoted: String {
        let scalars = unicodeScalars.prefix(60).map { $0.properties.generalCategory == .control ? " " : $0 }
        return "\"\(String(String.UnicodeScalarView(scalars)))\(unicodeScalars.dropFirst(60).isEmpty ? "" : "…")\""
    }

    /// The candidate that this is most likely a misspelling of, if any is near.
    package func nearest(in candidates: some Sequence<String>) -> String? {
        let typed = Array(lowercased().unicodeScalars)
        guard typed.count <= 100 else { return nil }
        let allowed = Swift.max(typed.count > 3 ? 2 : 1, typed.count / 3)
        let scored = candidates.compactMap { candidate -> (Int, String)? in
            let scalars = Array(candidate.lowercased().unicodeScalars)
            guard abs(scalars.count - typed.count) <= allowed else { return nil }
            let edits = scalars.difference(from: typed)
            let distance = Swift.max(edits.insertions.count, edits.removals.count)
            return distance <= allowed ? (distance * 1000 + edits.count, candidate) : nil
        }
        return scored.min(by: <)?.1
    }

    /// `; did you mean "x"?`, or nothing when no candidate is near.
    package func suggestion(from candidates: some Sequence<String>) -> String {
        nearest(in: candidates).map { "; did you mean \($0.quoted)?" } ?? ""
    }

    /// A suggestion, or else the choices themselves.
    package func suggestionOrChoices(from candidates: [String]) -> String {
        let near = suggestion(from: candidates)
        guard near.isEmpty, !candidates.isEmpty else { return near }
        return "; choose from \(candidates.prefix(40).joined(separator: ", "))\(candidates.count > 40 ? ", …" : "")"
    }
}

extension CGFloat {
    /// A length as a message shows it: to a tenth, without a needless fraction.
    package var brief: String { String(format: "%g", Double((self * 10).rounded() / 10)) }
}

extension String {
    /// A path from the working folder, where it lies inside.
    package var shortened: String {
        let here = FileManager.default.currentDirectoryPath
        return self == here ? "." : hasPrefix(here + "/") ? String(dropFirst(here.count + 1)) : self
    }
}
