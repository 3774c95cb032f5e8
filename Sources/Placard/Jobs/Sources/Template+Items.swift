extension Template {
    /// The items of a ``Batch``: one for each record, one of them all, or one for each group that `splitBy` makes.
    ///
    /// `name` is for a document of all the records. Without `data`, they are their own sample.
    public func items(for records: [Record], data: TemplateData? = nil, name: String = "document") throws -> [BatchItem]
    {
        let (records, data) = try addingFields(to: records, data: data)
        if !records.isEmpty { try check(against: data) }
        return try plainItems(for: records, data: data, name: name).map { item in
            var item = item
            item.nameValues = data.globals
            return item
        }
    }

    private func plainItems(for records: [Record], data: TemplateData, name: String) throws -> [BatchItem] {
        guard isForAllRecords else {
            return records.map { record in
                BatchItem(name: record.itemName, record: record) {
                    try document(for: RowList([record]), data: data, overrides: PageOverrides())
                }
            }
        }
        var chooser = try RowChooser(RecordQuery(), columns: [], data: data)
        chooser.splitting = splitting
        let rows = RowList(records)
        let template = choosing(from: rows)
        return TableItems.items(of: rows, groups: try chooser.groups(of: rows), name: name) { rows, _ in
            try template.document(for: rows, data: data, overrides: PageOverrides())
        }
    }
}
