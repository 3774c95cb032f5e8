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
        return TableItems(table, name: name) { [template = template.choosing(from: table.all)] rows, _ in
            try template.document(for: rows, data: data, overrides: overrides, title: title)
        }
    }

    private func data(sample: [Record], for template: Template) throws -> TemplateData {
        let data = try data(sample)
        if sample.contains(where: { !$0.fieldNames.isEmpty }) { try template.check(against: data) }
        return data
    }
}
