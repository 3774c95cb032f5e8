extension BatchItem {
    /// The same record, with a back for its card.
    package func adding(back: @escaping @Sendable () throws -> AnyView) -> BatchItem {
        var item = BatchItem(name: name, record: record) {
            let view = try back()
            return try document().back { view }
        }
        (item.appendices, item.label, item.alias, item.warnings) = (appendices, label, alias, warnings)
        return item
    }
}
