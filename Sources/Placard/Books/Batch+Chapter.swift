import PlacardCairo

extension Batch {
    /// One record's pages for a book; none if it failed or has no copies.
    func chapter(of item: BatchItem, numbering: Composition.Numbering?, pdf: PDFOptions, embeds: Bool) -> (
        Outcome, Composition?
    ) {
        var chapter: Composition?
        let outcome = attempt(item) { outcome in
            let count = item.isAppendix ? 1 : try copies?.count(of: item) ?? 1
            guard count > 0 else {
                outcome.result.status = .skipped
                return
            }
            var composition = try renderer.compose(
                item.documents(), title: item.title, options: options, numbering: numbering)
            if composition.titles.isEmpty { composition.parts[0].pages.outline[0].startSection(item.name) }
            try pdf.check(composition.pages, warnings: composition.warnings)
            try note(composition, in: &outcome, withThumbnail: embeds)
            outcome.result.diagnostics += composition.pdfWarnings(setup: options.printSetup)
            if embeds {
                try renderer.embedPictures(of: &composition, options: options)
                outcome.result.diagnostics += composition.pictures?.warnings ?? []
            }
            if keepsGoing, composition.loan != nil {
                // What would fail it must be known before its first page is in the book.
                var feeder = SheetFeeder(PrintSetup())
                composition.warnings = try composition.feed(&feeder, meeting: pdf, overlaps: false) { _ in }
                outcome.result.diagnostics += composition.warnings
            }
            composition.copies = count
            chapter = composition
        }
        return (outcome, outcome.result.status == .failed ? nil : chapter)
    }
}
