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
        if let unused = try settings.arguments.pairs(.with).keys.sorted().first(where: {
            !names.contains($0) && !settings.queryMentions($0)
        }) {
            throw UsageError("--with: no template uses a table \(unused.quoted)\(unused.suggestion(from: names))")
        }
    }

    private var names: [String] { [front, back].flatMap { $0?.possibleNames ?? [] } }

    /// Those of the front. A built-in page has no values of its own.
    var words: Words { get throws(UsageError) { try settings.words(templateValues: front?.outerNames ?? []) } }

    func items() throws -> any ItemSource {
        guard let front else { throw UsageError("there is no template to render") }
        var overrides = PageOverrides(
            size: try settings.statedPage, isLandscape: settings.arguments.has(.landscape),
            margins: try settings.margins, credit: settings.arguments[.footer])
        overrides.isTitleStated = settings.arguments.has(.title)
        let feed = try settings.feed(expecting: front.isForAllRecords ? front.itemNames : names, tests: front.tests)
        return try job(front).items(from: feed, name: settings.dataName, title: settings.title, overrides: overrides)
    }

    func addingBacks(to source: any ItemSource) throws -> any ItemSource {
        guard let back else { return source }
        guard let fronts = source as? RecordItems else { throw UsageError("--back needs a card for each record") }
        return try job(back).addingBacks(to: fronts, words: try settings.words(templateValues: back.outerNames))
    }

    private func job(_ template: Template) throws -> TemplateJob {
        TemplateJob(
            template, values: try settings.arguments.pairs(.set),
            tables: try settings.arguments.pairs(.with).mapValues { try settings.secondTable(at: $0) },
            locale: try settings.locale)
    }
}
