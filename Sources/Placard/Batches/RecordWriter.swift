import PlacardCairo

/// Renders one record to its own files: all of them, or none.
struct RecordWriter: Sendable {
    let batch: Batch
    let plan: OutputPlan

    func write(_ item: BatchItem, to stem: Result<String, Diagnostic>) -> Outcome {
        batch.attempt(item) { outcome in
            let stem = try stem.get()
            if skips(stem, outcome: &outcome), !batch.writesProof { return }
            var names: Set<String> = []
            let documents = try ([item] + item.appendices.filter { names.insert($0.name).inserted }).flatMap {
                try $0.documents()
            }
            let composition = try batch.renderer.compose(documents, title: item.title, options: batch.options)
            try batch.note(composition, in: &outcome)
            guard outcome.result.status != .skipped else { return }
            if plan.isStandardOutput {
                try pipe(composition, outcome: &outcome)
            } else {
                try write(composition, stem: stem, outcome: &outcome)
            }
        }
    }

    private func firstPages(of stem: String) -> [String] {
        plan.formats.map { plan.path(stem: stem, format: $0, page: 1) }
    }

    /// Whether the record's files are there already, and are to be left. If so, the outcome says it.
    private func skips(_ stem: String, outcome: inout Outcome) -> Bool {
        guard batch.skipsExisting, !plan.isStandardOutput, firstPages(of: stem).allSatisfy(StagedFile.isWritten) else {
            return false
        }
        outcome.result.status = .skipped
        outcome.result.files = firstPages(of: stem).map { URL(filePath: $0, directoryHint: .notDirectory) }
        return true
    }

    private func mayKeep(_ outcome: Outcome) -> Bool {
        !batch.isDryRun && (!batch.isStrict || outcome.result.diagnostics.isEmpty)
    }

    private func pipe(_ composition: Composition, outcome: inout Outcome) throws {
        let result = try batch.renderer.files(
            of: composition, as: plan.formats[0], scale: batch.scale, options: batch.options, name: outcome.result.name)
        let pages = result.pages
        outcome.result.diagnostics += result.diagnostics
        guard pages.count <= 1 else {
            throw Diagnostic.error(
                .output, "its \(pages.count) pages cannot all go to standard output; write a PDF, or to a folder")
        }
        for page in pages where mayKeep(outcome) {
            try FileHandle.standardOutput.writeOrReport(page, name: "standard output")
        }
    }

    private func write(_ composition: Composition, stem: String, outcome: inout Outcome) throws {
        // The first pages' locks guard the whole record. Every run takes them in one order, so none waits for ever.
        var firsts: [StagedFile] = []
        var staged: [StagedFile] = []
        var pageCounts: [OutputFormat: Int] = [:]
        defer { withExtendedLifetime(firsts) { staged = [] } }
        for format in plan.formats {
            outcome.result.diagnostics += try batch.renderer.encode(
                composition, as: format, scale: batch.scale, options: batch.options, name: outcome.result.name
            ) {
                let page = pageCounts[format, default: 0] + 1
                pageCounts[format] = page
                let path = plan.path(stem: stem, format: format, page: page)
                try batch.checkReplaceable(path)
                guard !batch.isDryRun else { return DiscardedOutput() }
                if firsts.isEmpty { firsts = try firstPages(of: stem).sorted().map { try StagedFile(path: $0) } }
                if page > 2 { try staged.last?.close() }
                let file = try firsts.first { $0.path == path } ?? StagedFile(path: path)
                staged.append(file)
                return file
            }
        }
        // Another run may have written the record meanwhile.
        guard mayKeep(outcome), !skips(stem, outcome: &outcome) else { return }
        for (format, count) in pageCounts where format != .pdf { removePages(after: count, stem: stem, format: format) }
        // First pages go last, so that where one stands, the rest do.
        try StagedFile.commit(staged.reversed())
        outcome.result.files = staged.map { URL(filePath: $0.path, directoryHint: .notDirectory) }
    }

    /// An earlier run may have left more pages than the record now has.
    private func removePages(after count: Int, stem: String, format: OutputFormat) {
        for path in ((count + 1)...).lazy.map({ plan.path(stem: stem, format: format, page: $0) }) {
            guard OwnOutput.isMarked(fileAt: path), unlink(path) == 0 else { return }
        }
    }
}
