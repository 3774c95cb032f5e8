import PlacardCairo

/// The steps from documents to bytes, which single renders, batches and books share.
extension Renderer {
    /// With a `title`, the documents are the sections of one that has that title.
    func compose(
        _ documents: [Document], title: String? = nil, options: RenderOptions, numbering: Composition.Numbering? = nil
    ) throws
        -> Composition
    {
        try backend.withSession(locale: options.locale) { session in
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
                number += pages.count
                if index < documents.count - 1 { anchor += pages.reduce(0) { $0 + $1.anchors.count } }
                return Composition.Part(pages: pages, hasBack: pair.0.back != nil)
            }
            if let title, parts.first?.pages.isEmpty == false {
                parts[0].pages[0].items.insert(.anchor(Anchor(title: title, depth: -1), .zero), at: 0)
            }
            return Composition(
                parts: parts, warnings: try session.warnings(), fixedScale: documents.first?.page.pixelsPerPoint,
                hasRunningBands: documents.contains(where: \.hasRunningBands))
        }
    }

    /// The composition with its pictures as a PDF or an SVG stores them, and the warnings of that step alone.
    func embedding(_ composition: Composition, options: RenderOptions) throws -> (Composition, [Diagnostic]) {
        let (pages, warnings) = try backend.embedding(composition.pages, dpi: options.imageDPI)
        var embedded = composition
        var rest = pages[...]
        for index in embedded.parts.indices {
            embedded.parts[index].pages = Array(rest.prefix(embedded.parts[index].pages.count))
            rest = rest.dropFirst(embedded.parts[index].pages.count)
        }
        return (embedded, warnings)
    }

    /// Hands over one PDF, or a PNG or an SVG for each page, and returns the format's own warnings.
    /// `name` stands in where a standard needs a title.
    func encode(
        _ composition: Composition, as format: OutputFormat, scale: CGFloat, options: RenderOptions,
        name: String? = nil,
        emit: (Data) throws -> Void
    ) throws -> [Diagnostic] {
        let (ready, warnings) = format == .png ? (composition, []) : try embedding(composition, options: options)
        var feeder = SheetFeeder(options.printSetup, isDuplex: ready.hasBacks)
        let sheets = try ready.parts.flatMap { try feeder.add($0.pages, hasBack: $0.hasBack) } + feeder.flush()
        switch format {
        case .pdf:
            let titles = ready.titles
            let pdf = try options.pdf
            try pdf.check(ready.pages, warnings: ready.warnings)
            let title = titles.first ?? (pdf.standards.isEmpty ? nil : name)
            try emit(backend.pdf(of: sheets, title: title, titles: ready.hasSectionLinks ? titles : [], options: pdf))
            return warnings + ready.pdfWarnings(setup: options.printSetup)
        case .png:
            return try sheets.flatMap { sheet in
                let png = try backend.png(
                    of: sheet, scale: ready.fixedScale ?? scale, isTransparent: options.isTransparent)
                try emit(png.data)
                return png.warnings
            }.distinct
        case .svg:
            for sheet in sheets { try emit(SVGWriter.data(of: sheet)) }
            // Resolution matters on paper alone.
            return warnings.filter { $0.kind != .lowResolution }
        }
    }
}
