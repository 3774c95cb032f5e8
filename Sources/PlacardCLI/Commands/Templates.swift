import Placard

/// The templates that a command line names, and the data that they see.
struct Templates {
    private let settings: Settings
    private let front: Template?
    private let back: Template?

    init(_ settings: Settings) throws {
        let load: (String?) throws -> Template? = { try $0.map { try Template(contentsOf: URL(filePath: $0)) } }
        self.settings = settings
        front = try load(settings.command == .render ? settings.arguments.operands[0] : nil)
        back = try load(settings.arguments[.back])
        try back?.checkIsCard()
        try settings.checkValues(templateNames: names)
        if let unused = try settings.arguments.pairs(.with).keys.sorted().first(where: { !names.contains($0) }) {
            throw UsageError("--with: no template uses a table \(unused.quoted)\(unused.suggestion(from: names))")
        }
    }

    private var names: [String] { [front, back].flatMap { $0?.fieldNames ?? [] } }

    func items() throws -> any ItemSource {
        guard let front else { throw UsageError("there is no template to render") }
        let overrides = PageOverrides(
            size: try settings.arguments.pageSize(.page), isLandscape: settings.arguments.has(.landscape),
            margins: try settings.margins,
            credit: settings.arguments[.footer])
        guard !front.isForAllRecords else { return try wholeTable(in: front, overrides: overrides) }
        let items = try RecordItems(settings, schema: Schema(optional: names), noun: "record") { record, name in
            BatchItem(name: name, record: record) { try front.document(for: record) }
        }
        let data = try data(for: front, sample: items.sample())
        items.makeItem = { record, name in
            BatchItem(name: name, record: record) {
                try front.document(for: [record], data: data, overrides: overrides)
            }
        }
        return items
    }

    func addingBacks(to source: any ItemSource) throws -> any ItemSource {
        guard let back else { return source }
        guard let items = source as? RecordItems else { throw UsageError("--back needs a card for each record") }
        let data = try data(for: back, sample: items.sample())
        let makeFront = items.makeItem
        items.makeItem = { record, name in makeFront(record, name).adding { try back.view(for: record, data: data) } }
        return items
    }

    private func wholeTable(in template: Template, overrides: PageOverrides) throws -> WholeTable {
        let reader = try RecordReader(path: settings.dataPath, options: settings.reading, expectedFields: [])
        try reader.checkMappedColumns()
        var faults: [Diagnostic] = []
        let records = try reader.records().filter { record in
            do { _ = try record.root } catch { faults.append(.wrapping(error)) }
            return !record.fieldNames.isEmpty
        }
        guard !records.isEmpty else { return WholeTable(settings, faults: faults, document: nil) }
        let data = try data(for: template, sample: records)
        let title = settings.title
        return WholeTable(settings, faults: faults) {
            try template.document(for: records, data: data, overrides: overrides, title: title)
        }
    }

    private func data(for template: Template, sample: [Record]) throws -> TemplateData {
        let tables = try settings.arguments.pairs(.with).mapValues { try settings.secondTable(at: $0) }
        let data = TemplateData(
            sample: sample, values: try settings.arguments.pairs(.set), tables: tables,
            locale: try settings.reading.locale)
        if sample.contains(where: { !$0.fieldNames.isEmpty }) { try template.check(against: data) }
        return data
    }
}
