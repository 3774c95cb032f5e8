import Foundation

/// A document laid out, with its pages counted. Finishing them waits until their numbers are known.
package final class Pagination {
    private let frame: PageFrame
    private let body: DocumentBody
    private let board: DocumentBoard
    private let isTransparent: Bool
    private var cover: Pagination?
    private var back: Pagination?
    /// The size that the content answered, before it was split.
    package let contentSize: CGSize

    package init(_ document: Document, environment: EnvironmentValues, isTransparent: Bool, session: LayoutSession)
        throws(Diagnostic)
    {
        var context = _ResolveContext(environment: environment, session: session)
        document.changeEnvironment(&context.environment)
        context.flows = document.mode == .flow && document.page.height != nil
        let board = DocumentBoard()
        var (frame, root) = try Self.layOut(document, in: context, board: board)
        try frame.settleSize(around: root.size)
        var body = try DocumentBody(root, in: frame, board: board)
        if board.listsSections {
            board.sections = Self.sections(of: body)
            root = Self.content(of: frame, board: board)
            try frame.settleSize(around: root.size)
            body = try DocumentBody(root, in: frame, board: board)
            board.sections = Self.sections(of: body)
        }
        self.frame = frame
        self.body = body
        self.board = board
        self.isTransparent = isTransparent
        contentSize = root.size
        cover = try document.cover.map { content throws(Diagnostic) in try card(of: content) }
        if let content = document.back {
            guard pageCount == 1 else {
                throw Diagnostic(.layout, "only a single page can have a back, and this has \(pageCount) pages")
            }
            back = try card(of: content)
        }
    }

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

    /// The pages, numbered from `firstNumber` out of `total`. A back follows its front. `firstAnchor` is the number of
    /// sections that the file has before them.
    package func pages(firstNumber: Int = 1, total: Int? = nil, firstAnchor: Int = 0) -> PageRun {
        let coverAnchors = cover.map { Self.sections(of: $0.body).map(\.anchor) } ?? []
        let start = (page: firstNumber + (cover == nil ? 0 : 1), anchor: firstAnchor + coverAnchors.count)
        let count = total ?? body.items.count + start.page - firstNumber
        board.start = start
        var section = cover.flatMap { sections(startingIn: $0.body.items[0]).last } ?? Anchor(title: "")
        func place(_ number: Int, in section: Anchor) -> PageContext {
            PageContext(number: number, count: count, title: section.title, label: section.label)
        }
        let covers =
            cover.map { [page(ofCard: $0, as: place(firstNumber, in: section))] } ?? []
        var places: [PageContext] = []
        let fronts = body.items.indices.map { index -> Page in
            let items = body.settledItems(ofPage: index)
            let starting = sections(startingIn: items)
            places.append(place(start.page + index, in: starting.first ?? section))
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
        return checked(underlay + card.frame.filling(with: card.frame.ground) + card.body.settledItems(ofPage: 0))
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

    private func card(of content: AnyView) throws(Diagnostic) -> Pagination {
        let card = Document.card(page: PageSize(width: frame.size.width, height: frame.size.height)) { content }
        return try Pagination(
            card, environment: frame.context.environment, isTransparent: isTransparent, session: frame.context.session)
    }

    /// The content may ask for another colour scheme or a turned page, and is then laid out again.
    private static func layOut(_ document: Document, in context: _ResolveContext, board: DocumentBoard)
        throws(Diagnostic)
        -> (PageFrame, Box)
    {
        let session = context.session
        session.preferredColorScheme = nil
        var frame = try PageFrame(document, in: context)
        var root = content(of: frame, board: board)
        if let scheme = session.preferredColorScheme, scheme != frame.colorScheme {
            frame.colorScheme = scheme
            root = content(of: frame, board: board)
        }
        if document.turnsForWideTable, board.isCramped, document.page.landscape != document.page {
            var turned = document
            turned.page = document.page.landscape
            frame = try PageFrame(turned, in: frame.context)
            root = content(of: frame, board: board)
        }
        frame.ground = session.ground
        return (frame, root)
    }

    private static func content(of frame: PageFrame, board: DocumentBoard) -> Box {
        let area = frame.area
        let height = frame.context.flows || !area.height.isFinite ? nil : area.height
        var inner = frame.context
        inner.board = board
        inner.session.ground = nil
        board.pins = []
        return frame.document.content.node(in: inner).place(
            ProposedViewSize(width: area.width.isFinite ? area.width : nil, height: height))
    }

    private static func sections(of body: DocumentBody) -> [DocumentBoard.Section] {
        let all = body.items.indices.flatMap { page in
            Page(size: .zero, items: body.items[page]).anchors.map { (anchor: $0, page: page) }
        }
        return all.map(\.anchor).nested.enumerated().map {
            DocumentBoard.Section(anchor: $1, index: $0, page: all[$0].page)
        }
    }
}
