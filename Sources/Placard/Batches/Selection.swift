/// Picks a batch's records by name and by shard.
struct Selection {
    private let only: [String]?
    private let wanted: Set<String>
    private let shard: Batch.Shard?
    private let source: () throws -> BatchItem?
    private var found: Set<String> = []
    /// Some names, to suggest from.
    private var sample: [String] = []
    private var count: Int = 0

    init(only: [String]?, shard: Batch.Shard?, source: @escaping () throws -> BatchItem?) {
        self.only = only
        self.shard = shard
        self.source = source
        wanted = Set(only ?? [])
    }

    mutating func next() throws -> (item: BatchItem, isChosen: Bool)? {
        guard let item = try source() else { return nil }
        defer { count += 1 }
        let isInShard = shard.map { count % $0.count == $0.index } ?? true
        guard only != nil else { return (item, isInShard) }
        if sample.count < 1000 { sample.append(item.name) }
        let matches = wanted.intersection([item.name] + item.aliases)
        found.formUnion(matches)
        return (item, isInShard && !matches.isEmpty)
    }

    mutating func nextChosen() throws -> BatchItem? {
        while let entry = try next() {
            if entry.isChosen { return entry.item }
        }
        return nil
    }

    /// What is wrong, once all records have been seen.
    var faults: [Diagnostic] {
        guard count > 0 else { return [Diagnostic(.data, "there are no records")] }
        return (only ?? []).filter { !found.contains($0) }.map {
            Diagnostic(.data, "no record has the id \($0.quoted)\($0.suggestion(from: sample))")
        }
    }
}
