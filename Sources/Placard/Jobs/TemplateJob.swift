/// Turns a template and a table into the items of a batch.
package struct TemplateJob {
    private let template: Template
    private let values: [String: String]
    private let tables: [String: [Record]]
    private let locale: Locale

    /// The arguments after the template are those of ``TemplateData``.
    package init(_ template: Template, values: [String: String], tables: [String: [Record]], locale: Locale) {
        self.template = template
        self.values = values
        self.tables = tables
        self.locale = locale
    }

    /// `name` and `title` are for a document of all the records.
    package func items(from feed: RecordFeed, name: String, title: String, overrides: PageOverrides) throws
        -> any ItemSource
    {
        try feed.reader.checkMappedColumns()
        guard !template.isForAllRecords else {
            return try wholeTable(from: feed, name: name, title: title, overrides: overrides)
        }
        let data = try data(sample: feed.sample())
        return try RecordItems(feed, schema: Schema(optional: []), noun: "record") { [template] record, name in
            BatchItem(name: name, record: record) {
                try template.document(for: [record], data: data, overrides: overrides)
            }
        }
    }

    package func addingBacks(to fronts: RecordItems) throws -> RecordItems {
        let data = try data(sample: fronts.feed.sample())
        return fronts.adding { [template] in try template.view(for: $0, data: data) }
    }

    private func wholeTable(from feed: RecordFeed, name: String, title: String, overrides: PageOverrides) throws
        -> WholeTable
    {
        var faults: [Diagnostic] = []
        let records = try feed.reader.records().filter { record in
            do { _ = try record.root } catch { faults.append(.wrapping(error)) }
            faults += record.warnings
            return !record.fieldNames.isEmpty
        }
        guard !records.isEmpty else { return WholeTable(name: name, faults: faults, document: nil) }
        let data = try data(sample: records)
        return WholeTable(name: name, faults: faults) { [template] in
            try template.document(for: records, data: data, overrides: overrides, title: title)
        }
    }

    private func data(sample: [Record]) throws -> TemplateData {
        let data = TemplateData(sample: sample, values: values, tables: tables, locale: locale)
        if sample.contains(where: { !$0.fieldNames.isEmpty }) { try template.check(against: data) }
        return data
    }
}
