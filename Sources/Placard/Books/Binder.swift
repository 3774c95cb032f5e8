import PlacardCairo

/// Binds records into one PDF. They are laid out on all cores and painted in order.
///
/// Page numbers, links and contents depend on pages yet to come. Such a book is laid out twice, which costs less
/// than holding all its pages.
final class Binder {
    private struct Chapter: Sendable {
        let item: BatchItem
        let pageCount: Int
        /// Each with its page, from 0. The first is the chapter's own.
        let sections: [(anchor: Anchor, page: Int)]
        let size: CGSize
        let hasBack: Bool

        var titles: [String] { sections.map(\.anchor.title) }
    }

    private let batch: Batch
    private let output: any FileOutput
    private let pdf: PDFOptions
    private let report: (Outcome) -> Void
    private var feeder: SheetFeeder
    private var writer: PDFWriter?
    private var titles: [String] = []
    private var hasFailed: Bool = false
    private var isOneChapter: Bool = false
    /// Those of the records accepted so far, which follow the last record.
    private var appendices: ArraySlice<BatchItem> = []
    private var appendixNames: Set<String> = []
    /// Those of the contents page.
    private(set) var warnings: [Diagnostic] = []

    var pageCount: Int { writer?.pageCount ?? 0 }

    /// That of the contents page.
    private var printedTitle: String? { batch.title ?? batch.defaultTitle }

    init(batch: Batch, output: any FileOutput, report: @escaping (Outcome) -> Void) throws(Diagnostic) {
        pdf = try batch.options.pdf
        self.batch = batch
        self.output = output
        self.report = report
        feeder = SheetFeeder(batch.options.printSetup)
    }

    /// Returns whether the book is whole and may be kept.
    ///
    /// Records that `areAlike` are judged by the first: if it needs no second pass, none does.
    func bind(areAlike: Bool = true, _ next: () throws -> BatchItem?) throws -> Bool {
        guard let first = try next() else { return false }
        var waiting = try ([first] + [next()].compactMap { $0 })[...]
        let isOnlyRecord = waiting.count == 1
        func items() throws -> BatchItem? { try waiting.popFirst() ?? (isOnlyRecord ? nil : next()) }
        if isOnlyRecord, first.appendices.isEmpty, !batch.hasContents {
            // It knows its own pages, and a long timeline is not worth laying out twice.
            isOneChapter = true
            try paint { try items().map { ($0, nil) } }
        } else if !areAlike || batch.hasContents || dependsOnLaterPages(first) {
            try bindNumbered(items)
        } else {
            try paint { try items().map { ($0, nil) } }
            try paint { appendices.popFirst().map { ($0, nil) } }
        }
        guard !hasFailed || batch.keepsGoing else { return false }
        for sheet in feeder.flush() { try writer?.add(sheet) }
        try writer?.finish()
        return writer != nil
    }

    private func dependsOnLaterPages(_ item: BatchItem) -> Bool {
        guard let documents = try? item.documents(),
            batch.options.pageNumbering == .record || !documents.contains(where: \.hasRunningBands)
        else { return true }
        return (try? batch.renderer.compose(documents, options: batch.options))?.hasSectionLinks ?? true
    }

    private func accept(_ item: BatchItem) {
        appendices += item.appendices.filter { appendixNames.insert($0.name).inserted }.map(\.asAppendix)
    }

    private func bindNumbered(_ items: () throws -> BatchItem?) throws {
        let chapters = try survey(items) + survey { appendices.popFirst() }
        var number = 1
        var total = chapters.reduce(0) { $0 + $1.pageCount }
        titles = chapters.flatMap(\.titles)
        let isDuplex = chapters.contains(where: \.hasBack)
        guard !isDuplex || !batch.hasContents else {
            throw Diagnostic(
                .output, "a contents page would put backs out of step with their fronts; use one or the other")
        }
        feeder = SheetFeeder(batch.options.printSetup, isDuplex: isDuplex)
        if batch.hasContents, !chapters.isEmpty {
            number += try contents(of: chapters, firstPage: 1, total: total).pages.count
            total += number - 1
            let contents = try contents(of: chapters, firstPage: number, total: total)
            titles = contents.titles + titles
            warnings = try add(contents)
            if batch.isStrict, !warnings.isEmpty { hasFailed = true }
        }
        var rest = chapters[...]
        var anchor = titles.count - chapters.reduce(0) { $0 + $1.sections.count }
        try paint {
            rest.popFirst().map { chapter in
                defer {
                    number += chapter.pageCount
                    anchor += chapter.sections.count
                }
                return (chapter.item, Composition.Numbering(first: number, total: total, firstAnchor: anchor))
            }
        }
    }

    /// The first pass. Only where a failed record will be left out must its pictures be tried now.
    private func survey(_ items: () throws -> BatchItem?) throws -> [Chapter] {
        var chapters: [Chapter] = []
        let batch = batch
        let pdf = pdf
        try forEachInOrder(jobs: batch.jobs, next: items) { item -> (Outcome, Chapter?) in
            let (outcome, composition) = batch.chapter(of: item, numbering: nil, pdf: pdf, embeds: batch.keepsGoing)
            let pages = composition?.pages ?? []
            return (
                outcome,
                pages.first.map {
                    Chapter(
                        item: item, pageCount: pages.count,
                        sections: pages.indices.flatMap { page in pages[page].anchors.map { ($0, page) } },
                        size: $0.size,
                        hasBack: composition?.hasBacks == true)
                }
            )
        } consume: { outcome, chapter in
            guard let chapter else { return leaveOut(outcome) }
            chapters.append(chapter)
            accept(chapter.item)
        }
        return chapters
    }

    private func paint(items: () throws -> (BatchItem, Composition.Numbering?)?) throws {
        let batch = batch
        let pdf = pdf
        try forEachInOrder(jobs: batch.jobs, next: items) { item, numbering in
            (item, numbering != nil, batch.chapter(of: item, numbering: numbering, pdf: pdf, embeds: true))
        } consume: { item, isNumbered, prepared in
            var (outcome, composition) = prepared
            guard let composition = composition.take() else { return leaveOut(outcome) }
            accept(item)
            outcome.bookPage = pageCount + 1
            if isOneChapter, composition.hasSectionLinks { titles = composition.titles }
            if !isNumbered, !isOneChapter, let fault = lossWithoutSurvey(of: composition) {
                outcome.result.diagnostics.append(item.attributing(fault))
                outcome.result.status = .failed
                return leaveOut(outcome)
            }
            do {
                // A long document's later pages are drawn only now, and may add to its warnings.
                let warnings = !hasFailed || batch.keepsGoing ? try add(composition) : []
                let late = warnings.dropFirst(composition.warnings.count).map {
                    batch.contract.judged(item.attributing($0))
                }
                outcome.result.diagnostics += late
                if batch.isStrict, !late.isEmpty {
                    outcome.result.status = .failed
                    return leaveOut(outcome)
                }
            } catch let fault as Diagnostic {
                throw item.attributing(fault)
            }
            report(outcome)
        }
    }

    /// What a record loses in a book that was judged, by its first, to need only one pass.
    private func lossWithoutSurvey(of composition: Composition) -> Diagnostic? {
        let loss: String? =
            composition.hasSectionLinks
            ? "its links within the book would be left out, because the first record has none"
            : composition.hasRunningBands && batch.options.pageNumbering != .record
                ? "its pages would be numbered from 1, because the first record has no header or footer" : nil
        return loss.map { Diagnostic(.output, $0).hinting(.addContents) }
    }

    private func leaveOut(_ outcome: Outcome) {
        hasFailed = hasFailed || outcome.result.status == .failed
        report(outcome)
    }

    private func contents(of chapters: [Chapter], firstPage: Int, total: Int) throws -> Composition {
        // The contents' own title is anchor 0.
        var page = firstPage
        var anchor = 1
        var entries: [ContentsPage.Entry] = []
        for chapter in chapters {
            // A book of one document would only repeat its own title.
            let skipped = chapters.count == 1 && chapter.sections.count > 1 && chapter.titles[0] == printedTitle ? 1 : 0
            let top = chapter.sections.dropFirst(skipped).map(\.anchor.depth).min() ?? 0
            let depths = chapter.sections.map(\.anchor).nested.map(\.depth)
            entries += chapter.sections.enumerated().dropFirst(skipped).map { index, section in
                let level = index == 0 ? 0 : max(skipped == 0 && chapters.count > 1 ? 1 : 0, depths[index] - top)
                return ContentsPage.Entry(
                    title: section.anchor.title, page: page + section.page, anchor: anchor + index, level: level)
            }
            page += chapter.pageCount
            anchor += chapter.sections.count
        }
        // A cropped strip is too low to hold a list.
        let first = chapters[0].size
        let size = PageSize(width: first.width, height: max(first.height, first.width / 2))
        let document = Document(page: size) { ContentsPage(title: printedTitle ?? "", entries: entries) }.footer {
            PageFooter($0)
        }.followingLocale()
        return try batch.renderer.compose(
            [document], options: batch.options, numbering: Composition.Numbering(first: 1, total: total))
    }

    /// Returns its warnings.
    private func add(_ composition: Composition) throws -> [Diagnostic] {
        let writer =
            try writer
            ?? PDFWriter(
                title: (batch.hasContents ? printedTitle : batch.title) ?? composition.label, titles: titles,
                options: pdf, output: output)
        self.writer = writer
        return try composition.feed(&feeder, meeting: pdf, overlaps: batch.options.paintsApart) { try writer.add($0) }
    }
}
