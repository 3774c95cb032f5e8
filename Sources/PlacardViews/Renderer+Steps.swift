import PlacardCairo

/// The steps from documents to bytes, which single renders, batches and books share.
extension Renderer {
    /// With a `title`, the documents are the sections of one that has that title.
    package func compose(
        _ documents: [Document], title: String? = nil, options: RenderOptions, numbering: Composition.Numbering? = nil
    ) throws
        -> Composition
    {
        let loan = backend.lendSession(locale: options.locale)
        defer { withExtendedLifetime(loan) {} }
        let session = loan.session
        session.monitor = options.monitor
        let environment = options.environment
        if let letterhead = try options.letterhead.map(backend.letterhead) {
            session.letterhead = letterhead.pages
            for warning in letterhead.warnings { session.report(warning) }
        }
        let paginations = try documents.map {
            try Pagination($0, environment: environment, isTransparent: options.isTransparent, session: session)
        }
        let place = options.pageNumbering == .record ? nil : numbering
        let total = place?.total ?? paginations.reduce(0) { $0 + $1.pageCount }
        var number = place?.first ?? 1
        var anchor = (numbering?.firstAnchor ?? 0) + (title == nil ? 0 : 1)
        var parts = zip(documents, paginations).enumerated().map { index, pair in
            let pages = pair.1.pages(firstNumber: number, total: total, firstAnchor: anchor)
            number += pages.outline.count
            if index < documents.count - 1 { anchor += pages.outline.reduce(0) { $0 + $1.anchors.count } }
            return Composition.Part(pages: pages, hasBack: pair.0.back != nil)
        }
        if let title, parts.first?.pages.outline.isEmpty == false {
            parts[0].pages.outline[0].items.insert(.anchor(Anchor(title: title, depth: -1), .zero), at: 0)
        }
        return Composition(
            parts: parts, warnings: try session.warnings(),
            loan: parts.contains(where: \.pages.hasSketches) ? loan : nil,
            fixedScale: documents.first?.page.pixelsPerPoint,
            hasRunningBands: documents.contains(where: \.hasRunningBands))
    }

    /// Writes one PDF, or a picture for each page, and returns all the warnings. `name` stands in where a standard needs
    /// a title. `nextFile` may be called on another thread.
    package func encode(
        _ composition: Composition, as format: OutputFormat, scale: CGFloat, options: RenderOptions,
        name: String? = nil,
        nextFile: @escaping () throws -> any FileOutput
    ) throws -> [Diagnostic] {
        var ready = composition
        let raster = try options.raster(for: format)
        if raster == nil { ready.pictures = try backend.embedding(picturesOf: ready.pages, dpi: options.imageDPI) }
        var warnings: [Diagnostic] = []
        var own = ready.pictures?.warnings ?? []
        func forEachSheet(meeting pdf: PDFOptions? = nil, take: @escaping (Page) throws -> Void) throws {
            var feeder = SheetFeeder(options.printSetup, isDuplex: ready.hasBacks)
            warnings = try ready.feed(&feeder, meeting: pdf, overlaps: options.paintsApart, take: take)
            try feeder.flush().forEach(take)
        }

        if let raster {
            try forEachSheet { sheet in
                let picture = try backend.picture(
                    of: sheet, as: raster, scale: composition.fixedScale ?? scale, isTransparent: options.isTransparent)
                try nextFile().write(picture.data)
                own += picture.warnings.filter { !own.contains($0) }
            }
        } else if format == .pdf {
            let titles = ready.titles
            let pdf = try options.pdf
            try pdf.check(ready.pages, warnings: ready.warnings)
            try backend.writePDF(
                title: titles.first ?? (pdf.standards.isEmpty ? nil : name),
                titles: ready.hasSectionLinks ? titles : [], options: pdf, output: nextFile()
            ) { writer in try forEachSheet(meeting: pdf) { try writer.add($0) } }
            own += ready.pdfWarnings(setup: options.printSetup)
        } else {
            try forEachSheet { sheet in
                let data = try SVGWriter.data(of: sheet)
                try nextFile().write(data)
            }
            // Resolution matters on paper alone.
            own.removeAll { $0.kind == .lowResolution }
        }
        return warnings + own
    }

    /// As `encode` does, into memory.
    package func files(
        of composition: Composition, as format: OutputFormat, scale: CGFloat, options: RenderOptions,
        name: String? = nil
    ) throws -> PageRenderings {
        var files: [HeldOutput] = []
        let warnings = try encode(composition, as: format, scale: scale, options: options, name: name) {
            let file = HeldOutput()
            files.append(file)
            return file
        }
        return PageRenderings(pages: files.map(\.data), diagnostics: warnings)
    }
}
