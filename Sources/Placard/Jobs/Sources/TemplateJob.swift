/// Turns a template and a table into the items of a batch.
package struct TemplateJob {
    private let template: Template
    private let data: (_ sample: [Record]) throws -> TemplateData

    /// The feeds that it is given have the template's fields already.
    package init(_ template: Template, data: @escaping (_ sample: [Record]) throws -> TemplateData) {
        self.template = template
        self.data = data
    }

    /// `name` and `title` are for a document of all the records.
    package func items(from feed: RecordFeed, name: String, title: String, overrides: PageOverrides) throws
        -> any ItemSource
    {
        try feed.reader.checkMappedColumns()
        guard !template.isForAllRecords else {
            return try tableItems(from: feed, name: name, title: title, overrides: overrides)
        }
        let data = try data(sample: feed.sample(), for: template)
        return try RecordItems(feed, schema: Schema(optional: []), noun: "record") { [template] record, name in
            BatchItem(name: name, record: record) {
                try template.document(for: RowList([record]), data: data, overrides: overrides)
            }
        }
    }

    package func addingBacks(to fronts: RecordItems, words: Words) throws -> RecordItems {
        let data = try data(sample: fronts.feed.sample(), for: template)
        return fronts.adding { [template] in
            AnyView(try template.view(for: RowList([$0]), data: data).environment(\.words, words))
        }
    }

    private func tableItems(from feed: RecordFeed, name: String, title: String, overrides: PageOverrides) throws
        -> TableItems
    {
        let template = feed.chooser?.splitting.map(template.splitting(by:)) ?? template
        if let splitting = template.splitting {
            // Checked first, so that a misspelt key is reported with the template's line.
            let data = try data(sample: feed.sample(), for: template)
            feed.chooser = try feed.chooser ?? RowChooser(RecordQuery(), columns: [], data: data)
            feed.chooser?.splitting = splitting
        }
        let table = try feed.table(allowingNone: true)
        let data = try data(sample: table.sample.filter { $0.fault == nil }, for: template)
        return TableItems(table, name: name) { rows, _ in
            try template.document(for: rows, data: data, overrides: overrides, title: title)
        }
    }

    private func data(sample: [Record], for template: Template) throws -> TemplateData {
        let data = try data(sample)
        if sample.contains(where: { !$0.fieldNames.isEmpty }) { try template.check(against: data) }
        return data
    }
}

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
        return TableItems.items(of: rows, groups: try chooser.groups(of: rows), name: name) { rows, _ in
            try document(for: rows, data: data, overrides: PageOverrides())
        }
    }
}
