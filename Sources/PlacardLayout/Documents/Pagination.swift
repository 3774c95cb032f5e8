import Foundation

/// A document laid out, with its pages counted. Finishing them waits until the number of all the file's pages is known.
package final class Pagination {
    /// Where a document begins in its file.
    package struct Start: Sendable {
        /// The number of its first page.
        package var page: Int
        /// How many sections come before it.
        package var anchor: Int

        package init(page: Int = 1, anchor: Int = 0) {
            self.page = page
            self.anchor = anchor
        }
    }

    /// What a pass of layout takes to be true of the pages.
    private struct Assumptions: Equatable {
        /// Set once the content has asked for one.
        var colorScheme: ColorScheme?
        var isTurned: Bool = false
        var sections: [LayoutPass.Section] = []
    }

    private let frame: PageFrame
    private let body: DocumentBody
    private let start: Start
    private let isTransparent: Bool
    private let cover: Pagination?
    private var back: Pagination?
    /// The size that the content answered, before it was split.
    package let contentSize: CGSize

    package init(
        _ document: Document, at start: Start = Start(), isCoverOrBack: Bool = false, environment: EnvironmentValues,
        isTransparent: Bool,
        session: LayoutSession
    ) throws(Diagnostic) {
        (frame, body, cover, contentSize) = try settle(from: Assumptions()) { assumed in
            var (frame, root, findings) = try Self.layOut(
                document, assuming: assumed, environment: environment, session: session)
            if findings.hasContents, isCoverOrBack {
                throw Diagnostic(
                    .layout, "Contents belongs in the document's own content, and not on its cover or its back")
            }
            var learned = assumed
            if assumed.colorScheme == nil, let scheme = findings.colorScheme,
                scheme != frame.context.environment.colorScheme
            {
                learned.colorScheme = scheme
            } else if findings.hasWideTable, document.turnsForWideTable, document.page.landscape != document.page {
                learned.isTurned = true
            }
            guard learned == assumed else { return .again(learned) }

            try frame.settleSize(around: root.size)
            let body = try DocumentBody(root, in: frame, pins: findings.pins)
            let cover = try document.cover.map { try Self.card(of: $0, in: frame, isTransparent: isTransparent) }
            if findings.hasContents { learned.sections = Self.sections(of: body, after: cover, at: start) }
            return learned == assumed ? .settled((frame, body, cover, root.size)) : .again(learned)
        }
        self.start = start
        self.isTransparent = isTransparent
        if let content = document.back {
            guard pageCount == 1 else {
                throw Diagnostic(.layout, "only a single page can have a back, and this has \(pageCount) pages")
            }
            back = try Self.card(of: content, in: frame, isTransparent: isTransparent)
        }
    }

    /// Where the next document of the file begins.
    package var end: Start {
        let anchors = [cover, self, back].reduce(0) { $0 + ($1?.body.anchors.count ?? 0) }
        return Start(page: start.page + pageCount, anchor: start.anchor + anchors)
    }

    /// For each page, a line for each of its boxes. It is empty unless the session lists them.
    package var boxes: [[String]] { [cover, self, back].flatMap { $0?.body.boxes ?? [] } }

    /// The frames of the views that have an id, on the page where each first appears.
    package var frames: [AnyHashable: CGRect] { body.frames }

    /// For a layout whose pages are never finished.
    package func reportFaultsOfDrawing() {
        for case .fault(let fault) in body.items.joined() { frame.context.session.report(fault) }
    }

    /// The number of pages, a cover and a back included.
    package var pageCount: Int { body.items.count + (cover == nil ? 0 : 1) + (back == nil ? 0 : 1) }

    /// For each page but a cover and a back, the titles of the sections that start on it.
    package var titles: [[String]] { body.items.map { Page(size: frame.size, items: $0).titles } }

    /// The pages of a file that has `total`. A back follows its front.
    package func pages(total: Int? = nil) -> PageRun {
        let coverCount = cover == nil ? 0 : 1
        let count = total ?? body.items.count + coverCount
        var section = cover.flatMap { sections(startingIn: $0.body.items[0]).last } ?? Anchor(title: "")
        func place(_ number: Int, in section: Anchor) -> PageContext {
            PageContext(number: number, count: count, title: section.title, label: section.label)
        }
        let covers =
            cover.map { [page(ofCard: $0, as: place(start.page, in: section))] } ?? []
        var places: [PageContext] = []
        let fronts = body.items.indices.map { index -> Page in
            let items = body.items[index]
            let starting = sections(startingIn: items)
            places.append(place(start.page + coverCount + index, in: starting.first ?? section))
            section = starting.last ?? section
            return page(index, of: items, as: places[index], isSketch: index >= body.drawnCount)
        }
        let finished = covers + fronts[..<body.drawnCount] + (back.map { [page(ofCard: $0, as: nil)] } ?? [])
        return PageRun(finished, sketches: Array(fronts[body.drawnCount...])) { [self] take in
            try body.drawRemainder { index, items in
                try take(page(index, of: items, as: places[index], isSketch: false))
                try frame.context.session.monitor.pass(.drawing, done: covers.count + index + 1, of: pageCount)
            }
        }
    }

    /// Those whose titles a header or a footer may show.
    private func sections(startingIn items: [DisplayItem]) -> [Anchor] {
        guard frame.document.hasRunningBands else { return [] }
        return Page(size: frame.size, items: items).labellingAnchors().anchors.filter(\.namesPages)
    }

    private func page(_ index: Int, of items: [DisplayItem], as place: PageContext, isSketch: Bool) -> Page {
        let underlay = frame.underlay(
            for: place, isFirst: index == 0 && cover == nil, isTransparent: isTransparent, isSketch: isSketch)
        return checked(underlay + items + frame.bands(for: place, isFirst: index == 0, isSketch: isSketch))
    }

    /// A back has no `place`, and nothing of the document behind it.
    private func page(ofCard card: Pagination, as place: PageContext?) -> Page {
        let underlay =
            place.map { frame.underlay(for: $0, isFirst: true, isTransparent: isTransparent) }
            ?? card.frame.paper(isTransparent: isTransparent)
        return checked(underlay + card.frame.filling(with: card.frame.ground) + card.body.items[0])
    }

    /// Reports the page's faults, and leaves on it only what can be seen.
    private func checked(_ items: [DisplayItem]) -> Page {
        var page = Page(size: frame.size, items: [])
        page.isRightToLeft = frame.context.isMirrored
        var faults: [Diagnostic] = []
        for item in items {
            if case .fault(let fault) = item { faults.append(fault) } else { page.items.append(item) }
        }
        let contrastFaults = page.contrastFaults()
        switch items.materialCount {
        case 0: break
        case ...[DisplayItem].mostMaterials: page.items = page.items.frosted()
        case let count:
            faults.append(
                Diagnostic(.limit, "a page has \(count) materials, and \([DisplayItem].mostMaterials) is the most"))
        }
        let check = PageCheck(page)
        faults += check.faults + contrastFaults
        let session = frame.context.session
        for fault in faults { session.report(fault) }
        page = check.page.labellingAnchors()
        if session.contract.marksDraft(for: faults) { page.items += frame.draftMark() }
        return page
    }

    private static func card(of content: AnyView, in frame: PageFrame, isTransparent: Bool) throws(Diagnostic)
        -> Pagination
    {
        let card = Document.card(page: PageSize(width: frame.size.width, height: frame.size.height)) { content }
        return try Pagination(
            card, isCoverOrBack: true, environment: frame.context.environment, isTransparent: isTransparent,
            session: frame.context.session)
    }

    private static func layOut(
        _ document: Document, assuming assumed: Assumptions, environment: EnvironmentValues, session: LayoutSession
    ) throws(Diagnostic) -> (PageFrame, Box, LayoutPass.Findings) {
        var document = document
        if assumed.isTurned { document.page = document.page.landscape }
        let pass = LayoutPass(sections: assumed.sections)
        var context = _ResolveContext(environment: environment, session: session, pass: pass)
        document.changeEnvironment(&context.environment)
        if context.environment.brand.logo != nil { document.header = document.header ?? document.logoHeader }
        if let scheme = assumed.colorScheme { context.environment.colorScheme = scheme }
        context.flows = document.mode == .flow && document.page.height != nil

        var frame = try PageFrame(document, in: context)
        context = frame.context
        context.isBody = true
        let area = frame.area
        let offer = ProposedViewSize(
            width: area.width.isFinite ? area.width : nil,
            height: context.flows || !area.height.isFinite ? nil : area.height)
        let root = document.content.node(in: context).place(offer)
        frame.ground = pass.findings.ground
        // A pin's nodes hold the pass, which must not hold them in turn.
        defer { pass.findings.pins = [] }
        return (frame, root, pass.findings)
    }

    private static func sections(of body: DocumentBody, after cover: Pagination?, at start: Start) -> [LayoutPass
        .Section]
    {
        let start = Start(
            page: start.page + (cover?.pageCount ?? 0), anchor: start.anchor + (cover?.body.anchors.count ?? 0))
        let all = body.anchors
        return all.map(\.anchor).nested.enumerated().map { index, anchor in
            LayoutPass.Section(anchor: anchor, index: start.anchor + index, page: start.page + all[index].page)
        }
    }
}
