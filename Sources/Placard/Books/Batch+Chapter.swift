import PlacardCairo

/// One record, ready to be painted into a book.
struct PreparedChapter: Sendable {
    let outcome: Outcome
    /// `nil` if it failed, has no copies, or was deferred.
    let composition: Composition?
    let dependsOnLaterPages: Bool
}

extension Batch {
    /// With `defersNumbered`, no pages are made for a record whose page numbers or links depend on the rest of the book.
    func chapter(
        of item: BatchItem, numbering: Composition.Numbering?, pdf: PDFOptions, embeds: Bool,
        defersNumbered: Bool = false
    ) -> PreparedChapter {
        var chapter: Composition?
        var isDeferred = false
        let outcome = attempt(item) { outcome in
            let count = item.isAppendix ? 1 : try copies?.count(of: item) ?? 1
            guard count > 0 else {
                outcome.result.status = .skipped
                return
            }
            let documents = try item.documents()
            isDeferred =
                defersNumbered && options.pageNumbering != .record && documents.contains(where: \.hasRunningBands)
            guard !isDeferred else { return }
            var composition = try renderer.compose(documents, title: item.title, options: options, numbering: numbering)
            isDeferred = defersNumbered && composition.hasSectionLinks
            guard !isDeferred else { return }
            if let numbering { try composition.linkToOwnSections(at: numbering) }
            if composition.titles.isEmpty { composition.parts[0].pages.outline[0].startSection(item.name) }
            try pdf.check(composition.pages, warnings: composition.warnings)
            try note(composition, in: &outcome, withThumbnail: embeds)
            outcome.result.diagnostics += composition.pdfWarnings(setup: options.printSetup)
            if embeds {
                try renderer.embedPictures(of: &composition, options: options)
                outcome.result.diagnostics += composition.pictures?.warnings ?? []
            }
            if keepsGoing, composition.borrowed != nil {
                // What would fail it must be known before its first page is in the book.
                var feeder = SheetFeeder(PrintSetup())
                composition.warnings = try composition.feed(&feeder, meeting: pdf, overlaps: false) { _ in }
                outcome.result.diagnostics += composition.warnings
            }
            composition.copies = count
            chapter = composition
        }
        return PreparedChapter(
            outcome: outcome, composition: outcome.result.status == .failed ? nil : chapter,
            dependsOnLaterPages: isDeferred)
    }
}
