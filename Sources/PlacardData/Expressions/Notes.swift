import PlacardCore

/// The warnings that working out expressions gives.
package final class Notes: Sendable {
    private let entries: Locked<[(topic: String, warning: Diagnostic)]> = Locked([])

    package var warnings: [Diagnostic] { entries.withLock { $0.map(\.warning) } }

    package func add(_ warning: Diagnostic, oncePer topic: String) {
        entries.withLock { entries in
            if !entries.contains(where: { $0.topic == topic }) { entries.append((topic, warning)) }
        }
    }

    func add(all others: Notes) {
        for entry in others.entries.withLock({ $0 }) { add(entry.warning, oncePer: entry.topic) }
    }
}
