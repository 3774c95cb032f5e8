/// An item for each record of a data file.
package final class RecordItems: ItemSource {
    package typealias MakeItem = (Record, _ fallbackName: String) -> BatchItem

    let feed: RecordFeed
    private let noun: String
    private let makeItem: MakeItem
    private var count: Int = 0
    package let faults: [Diagnostic]

    package var estimatedCount: Int? { feed.reader.estimatedCount }

    /// Messages call a record a `noun`.
    package convenience init(_ feed: RecordFeed, schema: Schema, noun: String, item: @escaping MakeItem) throws {
        try schema.check(feed.reader)
        self.init(feed, faults: try schema.warnings(about: feed.reader), noun: noun, item: item)
    }

    private init(_ feed: RecordFeed, faults: [Diagnostic], noun: String, item: @escaping MakeItem) {
        self.feed = feed
        self.faults = faults
        self.noun = noun
        makeItem = item
    }

    /// The same records, each with a back for its card.
    func adding(back: @escaping @Sendable (Record) throws -> AnyView) -> RecordItems {
        RecordItems(feed, faults: faults, noun: noun) { [makeItem] record, name in
            makeItem(record, name).adding { try back(record) }
        }
    }

    package func next() throws -> BatchItem? {
        guard let record = try feed.next() else { return nil }
        count += 1
        var item = makeItem(record, record.id ?? "record-\(count)")
        item.label = record.id == nil ? "record \(count)" : "\(noun) \(item.alias ?? item.name)"
        return item
    }
}
