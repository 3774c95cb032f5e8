import PlacardCairo

/// One running of a job. It opens the job's templates and tables, and readies the batch that renders them.
package final class JobRun {
    package let job: Job
    package var batch: Batch
    package var onRowsRead: (Int) -> Void = { _ in }
    private var readers: [RecordReader] = []

    package init(_ job: Job) throws(UsageError) {
        self.job = job
        batch = try job.batch
    }

    /// What the files that it has read so far have to say of themselves.
    package var notes: [Diagnostic] { readers.flatMap(\.notes).distinct }

    /// The items for ``batch`` to render.
    package func open() throws -> any ItemSource {
        let templates = try Templates(self)
        let fronts: any ItemSource =
            switch job.command {
            case .missions: try RecordItems.missions(self)
            case .astronauts: try RecordItems.astronauts(self)
            case .resorts: try RecordItems.resorts(self)
            case .timeline: try TableItems.timeline(self)
            case .table: try TableItems.report(self)
            case .render, .new: try templates.items()
            }
        let source = try templates.addingBacks(to: fronts)
        batch.options.words = try templates.words
        batch.inputs = job.inputPaths.map { URL(filePath: $0) }
        batch.settings = stateOfInputs
        return source
    }

    /// The records that the options choose.
    func feed(expecting fields: [String], tests: String = "") throws -> RecordFeed {
        let feed = RecordFeed(try mainTable(expectedFields: fields, tests: tests))
        feed.onProgress = onRowsRead
        guard [Option.filter, .sortBy, .splitBy].contains(where: job.arguments.has) else { return feed }
        let data = try data(sample: feed.sample())
        do { feed.chooser = try RowChooser(job.query, columns: feed.reader.fieldNames, data: data) } catch {
            throw error.kind == .data ? error : UsageError(error.message)
        }
        return feed
    }

    /// What the options that choose rows can see.
    func data(sample: [Record]) throws -> TemplateData {
        TemplateData(
            sample: sample, values: try job.arguments.pairs(.set),
            tables: try job.arguments.pairs(.with).filter { job.queryMentions($0.key) }.mapValues {
                try secondTable(at: $0)
            },
            locale: try job.locale)
    }

    func mainTable(expectedFields: [String], tests: String = "") throws -> RecordReader {
        var options = try job.reading
        options.tests += tests.lowercased()
        let file = TablePath(job.dataPath)
        options.worksheet = file.sheet ?? options.worksheet
        return try open(file.path, options: options, expectedFields: expectedFields)
    }

    /// Reads the astronauts or a `--with` table. `--map` and `--worksheet` are about the main data alone.
    func secondTable(at path: String, expectedFields: [String] = []) throws -> [Record] {
        let file = TablePath(path)
        var options = try job.reading
        options.columns = [:]
        options.worksheet = file.sheet
        // A spreadsheet's encoding says nothing of a JSON file beside it.
        let isJSON: (String) -> Bool = {
            ["json", "jsonl", "ndjson"].contains(URL(filePath: $0).pathExtension.lowercased())
        }
        if isJSON(path), !isJSON(job.dataPath) { options.encoding = ReadingOptions().encoding }
        return try open(file.path, options: options, expectedFields: expectedFields).records()
    }

    private func open(_ path: String, options: ReadingOptions, expectedFields: [String]) throws -> RecordReader {
        let reader = try RecordReader(
            path: path, name: path == "-" ? "standard input" : path, options: options, expectedFields: expectedFields)
        readers.append(reader)
        return reader
    }

    /// All that a record's files depend on, but for the record itself, its pictures and the system's fonts. It is `nil` if
    /// that cannot be told.
    private var stateOfInputs: String? {
        // A timeline's columns and title are settled by all its groups together.
        guard job.command != .timeline else { return nil }
        let options = Option.ofJobs.filter { job.arguments.has($0) && !Job.neutralOptions.contains($0) }.map {
            "\($0.name) \(job.arguments.all($0))"
        }
        var lines = [job.command.rawValue, version(ofFileAt: System.executablePath) ?? "", job.dataName] + options
        lines += readers.map { "\($0.fieldNames)" }.sorted()
        lines.append(ProcessInfo.processInfo.environment["SOURCE_DATE_EPOCH"] ?? "")
        var paths = job.inputPaths
        paths.remove(at: job.arguments.operands.count - 1)
        for path in paths {
            guard version(ofFileAt: path) != nil, let bytes = FileManager.default.contents(atPath: path) else {
                return nil
            }
            lines.append(bytes.digest)
        }
        lines += ((try? job.fontFolders) ?? []).flatMap(FontFolder.files(in:)).map {
            "\($0) \(stamp(ofFileAt: $0))"
        }
        return lines.joined(separator: "\n")
    }
}
