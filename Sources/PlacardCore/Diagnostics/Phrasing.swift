import Foundation

extension StringProtocol {
    /// The text as a message shows it: in quotes, on one line, and short.
    package var quoted: String {
        let start = String(String.UnicodeScalarView(unicodeScalars.prefix(60)))
        return "\"\(start.printable)\(unicodeScalars.dropFirst(60).isEmpty ? "" : "…")\""
    }

    /// The text with a space for each character that could steer a terminal or reorder a line.
    package var printable: String {
        String(String.UnicodeScalarView(unicodeScalars.map { $0.steersDisplay ? " " : $0 }))
    }

    /// The candidate that this is most likely a misspelling of, if any is near.
    package func nearest(in candidates: some Sequence<String>) -> String? {
        let names = Array(candidates)
        return Candidates { names }.nearest(to: String(self))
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

extension Unicode.Scalar {
    package var steersDisplay: Bool {
        properties.isBidiControl
            || [.control, .lineSeparator, .paragraphSeparator].contains(properties.generalCategory)
    }
}

extension CGFloat {
    /// A length as a message shows it: to a tenth, without a needless fraction.
    package var brief: String { String(format: "%g", Double((self * 10).rounded() / 10 + 0)) }
}

extension String {
    /// A path from the working folder, where it lies inside.
    package var shortened: String {
        let here = FileManager.default.currentDirectoryPath
        return self == here ? "." : hasPrefix(here + "/") ? String(dropFirst(here.count + 1)) : self
    }
}
