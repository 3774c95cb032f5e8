import PlacardCairo

/// Renders one record to its own files: all of them, or none.
struct RecordWriter: Sendable {
    let batch: Batch
    let plan: OutputPlan

    func write(_ item: BatchItem, to stem: Result<String, Diagnostic>) -> Outcome {
        batch.attempt(item) { outcome in
            let stem = try stem.get()
            let firsts = plan.formats.map { plan.path(stem: stem, format: $0, page: 1) }
            let isDone =
                batch.skipsExisting && !plan.isStandardOutput
                && firsts.allSatisfy(FileManager.default.fileExists(atPath:))
            if isDone {
                outcome.result.status = .skipped
                outcome.result.files = firsts.map { URL(filePath: $0, directoryHint: .notDirectory) }
                guard batch.writesProof else { return }
            }
            var names: Set<String> = []
            let documents = try ([item] + item.appendices.filter { names.insert($0.name).inserted }).map {
                try $0.document()
            }
            let composition = try batch.renderer.compose(documents, options: batch.options)
            try batch.note(composition, in: &outcome)
            if !isDone { try write(composition, stem: stem, outcome: &outcome) }
        }
    }

    private func write(_ composition: Composition, stem: String, outcome: inout Outcome) throws {
        var staged: [StagedFile] = []
        var piped: [Data] = []
        var pageCounts: [OutputFormat: Int] = [:]
        for format in plan.formats {
            outcome.result.diagnostics += try batch.renderer.encode(
                composition, as: format, scale: batch.scale, options: batch.options
            ) { data in
                let page = pageCounts[format, default: 0] + 1
                pageCounts[format] = page
                guard !plan.isStandardOutput else { return piped.append(data) }
                let path = plan.path(stem: stem, format: format, page: page)
                try batch.checkReplaceable(path)
                guard !batch.isDryRun else { return }
                staged.append(try StagedFile(path: path, contents: data))
            }
        }
        guard piped.count <= 1 else {
            throw Diagnostic.error(
                .output, "its \(piped.count) pages cannot all go to standard output; write a PDF, or to a folder")
        }
        guard !batch.isDryRun, !batch.isStrict || outcome.result.diagnostics.isEmpty else { return }
        for data in piped { try FileHandle.standardOutput.writeOrReport(data, name: "standard output") }
        for (format, count) in pageCounts where format != .pdf && piped.isEmpty {
            removePages(after: count, stem: stem, format: format)
        }
        // First pages go last, so that where one stands, the rest do.
        for file in staged.reversed() { try file.commit() }
        outcome.result.files = staged.map { URL(filePath: $0.path, directoryHint: .notDirectory) }
    }

    /// An earlier run may have left more pages than the record now has.
    private func removePages(after count: Int, stem: String, format: OutputFormat) {
        for path in ((count + 1)...).lazy.map({ plan.path(stem: stem, format: format, page: $0) }) {
            guard OwnOutput.isMarked(fileAt: path), unlink(path) == 0 else { return }
        }
    }
}
