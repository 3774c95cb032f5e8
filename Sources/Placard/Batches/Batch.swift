/// Renders many records on all cores, each to its own files or all into one book.
///
/// Records are read as they are needed, and files appear whole or not at all. The bytes do not depend on ``jobs``.
/// Cancelling the task that runs it stops it, with an error in its summary.
public struct Batch: Sendable {
    /// One of several disjoint parts of a batch.
    public struct Shard: Hashable, Sendable {
        let index: Int
        let count: Int

        /// The records whose position, from 0, leaves `index` when divided by `count`; `nil` unless `index` is below it.
        public init?(_ index: Int, of count: Int) {
            guard index >= 0, index < count else { return nil }
            self.index = index
            self.count = count
        }

        package func share(of total: Int) -> Int { total / count + (index < total % count ? 1 : 0) }
    }

    /// What draws the records.
    public var renderer: Renderer
    /// Where they go.
    public var destination: Destination
    /// How they are drawn.
    public var options: RenderOptions
    /// The formats to write. A destination that names a file's extension decides for itself.
    public var formats: [OutputFormat] = [.pdf]
    /// Pixels to the point, for PNG, JPEG and WebP.
    public var scale: CGFloat = 2
    /// How many records are rendered at once. It starts at the number of cores that the process may use.
    public var jobs: Int = Cores.usable
    /// If set, only the records of these names are rendered, and a name that none has is an error.
    public var only: [String]?
    /// If set, only this part of the records is rendered.
    public var shard: Shard?
    /// Whether a record whose files exist is passed over. Changes to it are not detected.
    public var skipsExisting: Bool = false
    /// Whether a warning fails its record.
    public var isStrict: Bool = false
    /// Whether a book is written without its failed records, rather than not at all.
    public var keepsGoing: Bool = false
    /// Whether everything is done but the writing.
    public var isDryRun: Bool = false
    /// The title of a book or a proof.
    public var title: String?
    /// Whether a book starts with a linked table of contents.
    public var hasContents: Bool = false
    /// How often each record stands in a book, if not once.
    public var copies: Copies?
    /// Whether a page of thumbnails and warnings, `index.html`, is written beside the output.
    public var writesProof: Bool = false
    /// Files that no output may replace. The renderer's pictures never are.
    public var inputs: [URL] = []
    /// Whether the proof reloads itself when it is written again.
    package var proofRefreshes: Bool = false

    /// Words the hints that a proof shows.
    package var wording: @Sendable (Diagnostic) -> Diagnostic = { $0 }

    /// Makes a batch.
    public init(renderer: Renderer, destination: Destination, options: RenderOptions = RenderOptions()) {
        self.renderer = renderer
        self.destination = destination
        self.options = options
    }

    /// Renders a sequence of records, and calls `onResult` for each, on this thread.
    public func run(_ items: some Sequence<BatchItem>, onResult: (BatchResult) -> Void = { _ in }) -> BatchSummary {
        var iterator = items.makeIterator()
        return run(next: { iterator.next() }, onResult: onResult)
    }

    /// Renders records until `next` returns `nil`. Both closures run on this thread.
    ///
    /// If `next` throws, the records before it are finished, and the error is in the summary.
    public func run(next: () throws -> BatchItem?, onResult: (BatchResult) -> Void = { _ in }) -> BatchSummary {
        withoutActuallyEscaping(next) { next in
            run(despite: [], next: next, onResult: onResult)
        }
    }

    /// `faults` are those of the data as a whole.
    func run(despite faults: [Diagnostic], next: @escaping () throws -> BatchItem?, onResult: (BatchResult) -> Void)
        -> BatchSummary
    {
        withUnsafeCurrentTask { task in
            // The workers belong to no task, and all of them end before this returns.
            nonisolated(unsafe) let task = task
            var batch = self
            batch.options.monitor.isCancelled = { task?.isCancelled == true }
            batch.options.paintsApart = jobs > 1
            return withoutActuallyEscaping(onResult) { BatchRun(batch, next: next, onResult: $0).run(despite: faults) }
        }
    }

    /// Runs one record's work, turning what it throws, and under ``isStrict`` its warnings, into its failure.
    func attempt(_ item: BatchItem, work: (inout Outcome) throws -> Void) -> Outcome {
        var outcome = Outcome(
            result: BatchResult(name: item.name, diagnostics: item.warnings), isAppendix: item.isAppendix)
        do { try work(&outcome) } catch { outcome.result.diagnostics.append(.wrapping(error)) }
        outcome.result.diagnostics = outcome.result.diagnostics.distinct.map { judged(item.attributing($0)) }
        if outcome.result.diagnostics.contains(where: { $0.severity == .error }) { outcome.result.status = .failed }
        return outcome
    }

    package func judged(_ diagnostic: Diagnostic) -> Diagnostic {
        var judged = diagnostic
        if isStrict { judged.severity = .error }
        return judged
    }

    func note(_ composition: Composition, in outcome: inout Outcome, withThumbnail: Bool = true) throws {
        outcome.result.diagnostics += composition.warnings
        outcome.result.pageCount = composition.parts.reduce(0) { $0 + $1.pages.outline.count }
        if isDryRun { outcome.result.diagnostics += try renderer.backend.checkUndecodedPictures(on: composition.pages) }
        guard writesProof, withThumbnail, !isDryRun, let page = composition.parts.first?.pages.outline.first else {
            return
        }
        outcome.title = page.titles.first
        outcome.thumbnail = try renderer.backend.thumbnail(of: page, side: Proof.thumbnailSide)
    }

    /// Throws if writing to `path` would destroy an input.
    func checkReplaceable(_ path: String) throws(Diagnostic) {
        guard FileManager.default.fileExists(atPath: path) else { return }
        let real = URL(filePath: path).resolvingSymlinksInPath()
        if inputs.contains(where: { $0.resolvingSymlinksInPath() == real })
            || renderer.backend.pictures.holdsPicture(at: path)
        {
            throw .error(
                .output, "\(path.shortened) is one of the inputs, so it is not replaced; write to another folder")
        }
    }

    /// Says once what every record would otherwise find out about standards, attachments and the letterhead.
    package func checkPDFOptions(formats: [OutputFormat]) throws(Diagnostic) {
        _ = try options.pdf
        if let url = options.letterhead { _ = try renderer.backend.letterhead(at: url) }
        guard formats.contains(.pdf) || options.standards.isEmpty && options.attachments.isEmpty else {
            throw .error(.output, "standards and attachments are for PDFs, and none is written")
        }
    }
}
