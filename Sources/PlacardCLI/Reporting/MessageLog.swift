import Placard

/// Prints diagnostics, and counts rather than prints those that only repeat what has been said.
struct MessageLog {
    private struct Topic: Hashable {
        let severity: Diagnostic.Severity
        let kind: Diagnostic.Kind
    }

    private static let mostAlike: Int = 2
    private static let mostWarningsOfAKind: Int = 8
    private static let mostErrorsOfAKind: Int = 50

    private var shown: [Topic: [String]] = [:]
    private var withheld: [Topic: Int] = [:]
    private(set) var warningCount: Int = 0
    private(set) var errorCount: Int = 0

    /// The line to print, if any.
    mutating func line(for diagnostic: Diagnostic) -> String? {
        let isError = diagnostic.severity == .error
        errorCount += isError ? 1 : 0
        warningCount += diagnostic.severity == .warning ? 1 : 0
        let topic = Topic(severity: diagnostic.severity, kind: diagnostic.kind)
        let earlier = shown[topic] ?? []
        // Each failed record is worth naming; a warning that is word for word the same is not.
        let isRepeat = !isError && earlier.count { $0 == diagnostic.problem } >= Self.mostAlike
        guard !isRepeat, earlier.count < (isError ? Self.mostErrorsOfAKind : Self.mostWarningsOfAKind) else {
            withheld[topic, default: 0] += 1
            return nil
        }
        shown[topic, default: []].append(diagnostic.problem)
        return "\(diagnostic.severity.rawValue): \(diagnostic.namingFlags.description.printable)\n"
    }

    var closingLines: String {
        withheld.map { "\($0.severity.rawValue): and \($1) more of the kind \($0.kind.name); --json lists them all\n" }
            .sorted().joined()
    }
}
