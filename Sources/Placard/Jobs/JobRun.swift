import PlacardCairo

/// One running of a job. It opens the job's templates and tables, and readies the batch that renders them.
package final class JobRun {
    package let job: Job
    package var batch: Batch
    package var onRowsRead: (Int) -> Void = { _ in }
    /// A way in that lives long may keep its templates.
    package var loadTemplate: (URL, _ includeFolders: [URL]) throws -> Template = Template.init(
        contentsOf:includeFolders:)
    /// Set for the job of one of a document's pictures.
    var isForPicture: Bool = false
    /// What a document's own fields read.
    var otherNames: [String] = []
    private(set) var mainFeed: RecordFeed?
    private var readers: [RecordReader] = []
    /// Read once, so that all of a run's pages have the same.
    private let today: StatedTime
    private(set) var templates: [Template] = []
    /// The values and the second tables, once they have been read, with the fields that they have gained.
    private var globals: Scope.Globals?

    /// A way in that lives long gives the renderer that it keeps, which ``Job/renderer`` made for the same options.
    package init(_ job: Job, renderer: Renderer? = nil) throws(UsageError) {
        self.job = try job.holdingPipe()
        batch = if let renderer { try job.batch(using: renderer) } else { try job.batch(using: job.renderer) }
        today = try job.today
    }

    /// What the files that it has read so far have to say of themselves.
    package var notes: [Diagnostic] { readers.flatMap(\.notes).distinct }

    /// The items for ``batch`` to render.
    package func open() throws -> any ItemSource {
        let templates = try Templates(self)
        self.templates = templates.all
        let fronts: any ItemSource =
            switch job.command {
            case .missions: try RecordItems.missions(self)
            case .astronauts: try RecordItems.astronauts(self)
            case .resorts: try RecordItems.resorts(self)
            case .timeline: try TableItems.timeline(self)
            case .table: try TableItems.report(self)
            case .fill: try DocumentItems.items(self)
            case .render: try templates.items()
            case .new, .serve: throw UsageError("\(job.command.rawValue) renders nothing")
            }
        let source = try templates.addingBacks(to: fronts)
        batch.options.words = try templates.words
        // The rest is about the files that are written.
        if case .standardOutput = batch.destination { return source }
        batch.jobName = job.jobName
        batch.inputs += job.inputPaths.map { URL(filePath: $0) }
        if case .pattern = batch.destination, job.arguments.has(.with) || job.arguments.has(.set) || globals != nil {
            batch.nameValues = try data(sample: []).globals
        }
        batch.settings = stateOfInputs
        return source
    }

    /// A PNG of the first page that the items make, however many follow, with its width in points.
    package func firstPage(of source: any ItemSource) throws -> (png: Data, width: CGFloat)? {
        guard batch.options.printSetup.sheet == nil, !batch.hasContents else { return nil }
        var selection = Selection(only: batch.only, shard: nil, source: source.next)
        guard let item = try selection.nextChosen(),
            let page = try batch.renderer.compose(item.documents(), title: item.title, options: batch.options).pages
                .first
        else { return nil }
        let png = try batch.renderer.backend.picture(
            of: page, as: .png, scale: 2, isTransparent: batch.options.isTransparent, mostPixels: Limits.outputPixels)
        return (png, page.size.width)
    }

    /// The records that the options choose.
    func feed(expecting fields: [String], tests: String = "") throws -> RecordFeed {
        let feed = RecordFeed(try mainTable(expectedFields: fields, tests: tests))
        feed.onProgress = onRowsRead
        mainFeed = feed
        try addFields(to: feed)
        guard [Option.filter, .sortBy, .splitBy].contains(where: job.arguments.has) else { return feed }
        let data = try data(sample: feed.sample())
        do { feed.chooser = try RowChooser(job.query, columns: feed.reader.fieldNames, data: data) } catch {
            throw error.kind == .data ? error : UsageError(error.message)
        }
        return feed
    }

    /// What templates and the options' expressions can see. A `--with` table that nothing names is not read.
    func data(sample: [Record]) throws -> TemplateData {
        if let globals { return TemplateData(globals.changing(sample: sample)) }
        let paths = try job.arguments.pairs(.with).filter { mentions($0.key) }.sorted { $0.key < $1.key }
        let earlier = readers.count
        let tables = try paths.map { ($0.key, try secondTable(at: $0.value, idColumn: job.idColumn(of: $0.key))) }
        let data = Scope.Globals(
            sample: sample, values: try job.arguments.pairs(.set), tables: Dictionary(uniqueKeysWithValues: tables),
            options: try valueOptions,
            tableTitles: readers.dropFirst(earlier).flatMap {
                Conventions.columns(of: $0.conventions, orElse: []).map(\.name)
            })
        globals = data
        return TemplateData(data)
    }

    /// Whether a template or an option may read a table of this name, once the run is open.
    package func mentions(_ name: String) -> Bool {
        job.queryMentions(name) || otherNames.contains(name) || templates.contains { $0.possibleNames.contains(name) }
    }

    private var reading: ReadingOptions {
        get throws(UsageError) {
            var options = try job.reading
            options.today = today
            return options
        }
    }

    /// `--data-locale` is about the files alone.
    private var valueOptions: ReadingOptions {
        get throws(UsageError) {
            var options = try reading
            options.locale = nil
            return options
        }
    }

    /// Those of `--field` win over the templates', and a front's over its back's.
    private func addFields(to feed: RecordFeed) throws {
        let texts = job.arguments.all(.field)
        guard !texts.isEmpty || templates.contains(where: { !$0.fields.isEmpty }) else { return }
        let given = try data(sample: feed.readableSample()).globals
        let columns = feed.reader.fieldNames
        do throws(Diagnostic) {
            let own = try texts.map { text throws(Diagnostic) in try FieldDefinition(text, columns: columns) }
            let fields = templates.reduce(own) { fields, template in
                fields
                    + template.fields.filter { field in !fields.contains { $0.name.fieldKey == field.name.fieldKey } }
            }
            let derivation = try Derivation(fields, over: given)
            for (field, text) in zip(own, texts) where !columns.isEmpty {
                try derivation.globals.check(field.uses, in: text, columns: columns)
            }
            feed.derive(by: derivation)
            globals = derivation.globals
        } catch {
            throw error.file == nil ? UsageError(error.message) : error
        }
    }

    func mainTable(expectedFields: [String], tests: String = "") throws -> RecordReader {
        var options = try reading
        options.tests += tests.lowercased()
        let file = job.table(at: job.dataPath)
        options.worksheet = file.sheet ?? options.worksheet
        return try open(file.path, options: options, expectedFields: expectedFields)
    }

    /// Reads the astronauts or a `--with` table. `--map` and `--worksheet` are about the main data alone.
    func secondTable(at path: String, idColumn: String? = nil, expectedFields: [String] = []) throws -> [Record] {
        let file = job.table(at: path)
        var options = try reading
        options.idColumn = idColumn
        options.columns = [:]
        options.worksheet = file.sheet
        let reader = try open(file.path, options: options, expectedFields: expectedFields)
        try reader.checkMappedColumns()
        return try reader.records()
    }

    private func open(_ path: String, options: ReadingOptions, expectedFields: [String]) throws -> RecordReader {
        var options = options
        options.encoding = job.encoding(ofTableAt: path)
        options.isFromProgram = job.sentTables[path]?.isFromProgram == true
        let reader =
            if let bytes = job.sentTables[path]?.bytes {
                try RecordReader(data: bytes, name: path, options: options, expectedFields: expectedFields)
            } else {
                try RecordReader(
                    path: path, name: path == "-" ? "standard input" : path, options: options,
                    expectedFields: expectedFields)
            }
        readers.append(reader)
        return reader
    }

    /// All that a record's files depend on, but for the record itself, its pictures and the system's fonts. It is `nil` if
    /// that cannot be told.
    private var stateOfInputs: String? {
        // A timeline's columns and title are settled by all its groups together.
        guard job.command != .timeline else { return nil }
        guard job.command != .fill else { return nil }
        // The page says how many of the file's rows are left out.
        guard job.command != .table || !job.arguments.has(.keepGoing) else { return nil }
        guard batch.options.pictureSearch.sent == nil else { return nil }
        let options = Option.ofJobs.filter { job.arguments.has($0) && !Job.neutralOptions.contains($0) }.map {
            "\($0.name) \(job.arguments.all($0))"
        }
        var lines = [job.command.rawValue, version(ofFileAt: System.executablePath) ?? "", job.dataName] + options
        lines += readers.map { "\($0.fieldNames)" }.sorted()
        lines.append(System.variable("SOURCE_DATE_EPOCH") ?? "")
        if mentions(Scope.Globals.todayName) { lines.append(today.isoText) }
        // A database's latest changes may lie in its log.
        let readsAllRecords = mentions(Template.allRecordsName)
        let wholeTables = job.arguments.paths(.with) + (readsAllRecords ? [job.dataPath] : [])
        lines += wholeTables.compactMap { version(ofFileAt: TablePath($0).path + "-wal") }
        var paths = job.inputPaths
        if !readsAllRecords { paths.remove(at: job.arguments.operands.count - 1) }
        for path in paths {
            let stored = version(ofFileAt: path) == nil ? nil : FileManager.default.contents(atPath: path)
            guard let bytes = job.sentTables[path]?.bytes ?? stored else {
                return nil
            }
            lines.append(bytes.digest)
        }
        lines += FontFolder.state(of: (try? job.fontFolders) ?? [])
        return lines.joined(separator: "\n")
    }
}
