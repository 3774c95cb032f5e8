/// The faults that working out expressions finds, where it need not stop for them.
package final class Notes: Sendable {
    private let entries: Locked<[(topic: String, fault: Diagnostic)]> = Locked([])

    package var faults: [Diagnostic] { entries.withLock { $0.map(\.fault) } }

    package func add(_ fault: Diagnostic, oncePer topic: String) {
        entries.withLock { entries in
            if !entries.contains(where: { $0.topic == topic }) { entries.append((topic, fault)) }
        }
    }

    func add(all others: Notes) {
        for entry in others.entries.withLock({ $0 }) { add(entry.fault, oncePer: entry.topic) }
    }
}
