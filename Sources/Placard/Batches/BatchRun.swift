import PlacardCairo

/// One run of a ``Batch``: picks its records, sends them to files or to a book, and keeps the totals.
final class BatchRun {
    private let batch: Batch
    private let onResult: (BatchResult) -> Void
    private var selection: Selection
    private var summary: BatchSummary = BatchSummary()
    private var proof: Proof?

    init(_ batch: Batch, next: @escaping () throws -> BatchItem?, onResult: @escaping (BatchResult) -> Void) {
        self.batch = batch
        self.onResult = onResult
        selection = Selection(only: batch.only, shard: batch.shard) {
            try batch.options.monitor.check()
            return try next()
        }
    }

    /// `faults` are those of the data as a whole.
    func run(despite faults: [Diagnostic]) -> BatchSummary {
        summary.diagnostics = (faults + batch.renderer.backend.fontWarnings).map(batch.judged)
        guard summary.succeeded || batch.keepsGoing else { return summary }
        summary.hasStarted = true
        do {
            let plan = try OutputPlan(batch)
            try plan.checkFolder()
            try batch.checkPDFOptions(formats: plan.formats)
            if batch.writesProof, !batch.isDryRun {
                proof = try Proof(batch: batch, folder: plan.folder, book: plan.book)
            }
            if plan.isBook { try writeBook(to: plan.book) } else { try writeFiles(plan) }
            summary.diagnostics += selection.faults
        } catch {
            summary.diagnostics.append(.wrapping(error))
        }
        do { try proof?.finish(summary) } catch { summary.diagnostics.append(error) }
        return summary
    }

    private func report(_ outcome: Outcome) {
        switch outcome.result.status {
        case .ok: summary.renderedCount += outcome.isAppendix ? 0 : 1
        case .skipped: summary.skippedCount += 1
        case .failed: summary.failedCount += 1
        }
        do { try proof?.add(outcome) } catch {
            summary.diagnostics.append(error)
            proof = nil
        }
        onResult(outcome.result)
    }

    private func writeFiles(_ plan: OutputPlan) throws {
        var names = FileNames(plan: plan, locale: batch.options.locale)
        let writer = RecordWriter(batch: batch, plan: plan)
        // Every record is named, chosen or not, so that its name is the same in every shard.
        func next() throws -> (BatchItem, Result<String, Diagnostic>)? {
            while let entry = try selection.next() {
                var item = entry.item
                let stem = Result { () throws(Diagnostic) in try names.stem(for: &item) }
                guard entry.isChosen else { continue }
                if plan.holdsOneRecord, try selection.nextChosen() != nil {
                    throw Diagnostic.error(
                        .output,
                        "one \(plan.formats[0].rawValue.uppercased()) holds one record, and there are more"
                    ).hinting(.chooseOneRecord)
                }
                return (item, stem)
            }
            return nil
        }
        try forEachInOrder(jobs: batch.jobs, next: next) { item, stem in
            writer.write(item, to: stem)
        } consume: { outcome in
            if outcome.result.status == .ok {
                summary.pageCount += outcome.result.pageCount
                summary.fileCount += outcome.result.files.count
            }
            report(outcome)
        }
        // The last records may have been under way when the task was cancelled.
        if summary.failedCount > 0 { try batch.options.monitor.check() }
    }

    /// `url` is `nil` for standard output.
    private func writeBook(to url: URL?) throws {
        if let url, batch.skipsExisting, StagedFile.isWritten(url.path) {
            while let item = try selection.nextChosen() {
                report(Outcome(result: BatchResult(name: item.name, status: .skipped), isAppendix: false))
            }
            return
        }
        if let url { try batch.checkReplaceable(url.path) }
        let output = BookOutput(url: url)
        let binder = try Binder(
            batch: batch, output: batch.isDryRun ? DiscardedOutput() : output,
            report: { [self] outcome in
                // A check that finds a fault makes no sheets to count.
                if batch.isDryRun, outcome.result.status == .ok { summary.pageCount += outcome.result.pageCount }
                report(outcome)
            })
        let isWhole = try binder.bind { try selection.nextChosen() }
        summary.diagnostics += binder.warnings.map(batch.judged)
        guard selection.faults.isEmpty || batch.keepsGoing else { return }
        guard isWhole else {
            if summary.skippedCount > 0, summary.renderedCount + summary.failedCount == 0 {
                summary.diagnostics.append(.error(.data, "no record has any copies, so there is nothing to print"))
            }
            if summary.renderedCount > 0, summary.failedCount > 0, !batch.isDryRun {
                summary.diagnostics.append(
                    .error(.output, "the book is not written, because a record failed").hinting(.keepGoing))
            }
            return
        }
        summary.pageCount = binder.pageCount
        guard !batch.isDryRun else { return }
        try output.commit()
        summary.fileCount = 1
    }
}
