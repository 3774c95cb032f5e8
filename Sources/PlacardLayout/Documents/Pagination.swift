import Foundation

/// A document laid out and split into pages. Drawing waits until the pages' numbers are known.
package final class Pagination {
    private var document: Document
    private var context: _ResolveContext
    private let isTransparent: Bool
    /// Those of all pages but the first, whose header or footer may be taller.
    private var margins: EdgeInsets
    private var firstMargins: EdgeInsets
    private var size: CGSize = .zero
    private var ground: ResolvedStyle?
    private var bodies: [[DisplayItem]] = []
    /// For the pages that hold a table of contents, how to draw them once the numbers are known.
    private var redrawings: [Int: () -> [DisplayItem]] = [:]
    private let board: DocumentBoard = DocumentBoard()
    private var hasLetterhead: Bool = true
    private var cover: Pagination?
    private var back: Pagination?
    /// The frames of the views that have an id, on the page where each first appears.
    package private(set) var frames: [AnyHashable: CGRect] = [:]
    /// The size that the content answered, before it was split.
    package private(set) var contentSize: CGSize = .zero

    package init(_ document: Document, environment: EnvironmentValues, isTransparent: Bool, session: LayoutSession)
        throws(Diagnostic)
    {
        self.document = document
        self.isTransparent = isTransparent
        margins = document.margins
        firstMargins = document.margins
        context = _ResolveContext(environment: environment, session: session)
        document.changeEnvironment(&context.environment)
        context.flows = document.mode == .flow && document.page.height != nil
        session.ground = nil
        session.preferredColorScheme = nil
        try makeRoomForBands()
        var root = layOutContent()
        if let scheme = session.preferredColorScheme, scheme != context.environment.colorScheme {
            context.environment.colorScheme = scheme
            session.ground = nil
            root = layOutContent()
        }
        if document.turnsForWideTable, board.isCramped, document.page.landscape != document.page {
            self.document.page = document.page.landscape
            try makeRoomForBands()
            root = layOutContent()
        }
        ground = session.ground
        try drawBodies(of: root)
        if board.listsSections {
            board.sections = sections
            session.ground = nil
            try drawBodies(of: layOutContent())
            board.sections = sections
        }
        cover = try document.cover.map { content throws(Diagnostic) in try card(of: content) }
        if let content = document.back {
            guard pageCount == 1 else {
                throw .error(.layout, "only a single page can have a back, and this has \(pageCount) pages")
            }
            back = try card(of: content)
        }
    }

    /// The number of pages, a cover and a back included.
    package var pageCount: Int { bodies.count + (cover == nil ? 0 : 1) + (back == nil ? 0 : 1) }

    /// For each page but a cover and a back, the titles of the sections that start on it.
    package var titles: [[String]] { bodies.map { Page(size: size, items: $0).titles } }

    /// The finished pages, numbered from `firstNumber` out of `total`. A back follows its front. `firstAnchor` is the
    /// number of sections that the file has before them.
    package func pages(firstNumber: Int = 1, total: Int? = nil, firstAnchor: Int = 0) -> [Page] {
        let coverAnchors = cover?.sections.map(\.anchor) ?? []
        let start = (page: firstNumber + (cover == nil ? 0 : 1), anchor: firstAnchor + coverAnchors.count)
        let count = total ?? bodies.count + start.page - firstNumber
        board.start = start
        var title = coverAnchors.last?.title ?? ""
        let covers = (cover?.bodies ?? []).map { items in
            let place = PageContext(number: firstNumber, count: count, title: title)
            return Page(
                size: size,
                items: groundItems + letterhead(isFirst: true) + backdrop(for: place) + (cover?.ownGround ?? []) + items
            )
        }
        let fronts = bodies.indices.map { index -> Page in
            let body = redrawings[index]?() ?? bodies[index]
            let starting = document.hasRunningBands ? Page(size: size, items: body).anchors.filter(\.namesPages) : []
            let place = PageContext(number: start.page + index, count: count, title: starting.first?.title ?? title)
            title = starting.last?.title ?? title
            let bands = bands(for: place, in: index == 0 ? firstMargins : margins)
            return Page(
                size: size,
                items: groundItems + letterhead(isFirst: index == 0 && cover == nil) + backdrop(for: place) + body
                    + bands)
        }
        for page in covers + fronts { page.overflowWarning().map(context.session.report) }
        return covers + fronts + (back?.pages() ?? [])
    }

    private func card(of content: AnyView) throws(Diagnostic) -> Pagination {
        let card = Document.card(page: PageSize(width: size.width, height: size.height)) { content }
        let side = try Pagination(
            card, environment: context.environment, isTransparent: isTransparent, session: context.session)
        side.hasLetterhead = false
        return side
    }

    private var sections: [DocumentBoard.Section] {
        let all = bodies.indices.flatMap { page in
            Page(size: size, items: bodies[page]).anchors.map { (anchor: $0, page: page) }
        }
        return all.map(\.anchor).nested.enumerated().map {
            DocumentBoard.Section(anchor: $1, index: $0, page: all[$0].page)
        }
    }

    /// As large as fits, from the top.
    private func letterhead(isFirst: Bool) -> [DisplayItem] {
        let pages = context.session.letterhead
        guard hasLetterhead, let picture = isFirst ? pages.first : pages.last else { return [] }
        let own = picture.pixelSize
        let scale = min(size.width / own.width, size.height / own.height)
        let fitted = CGSize(width: own.width * scale, height: own.height * scale)
        let isSameShape = size.width - fitted.width < 2 && size.height - fitted.height < 2
        if !isSameShape {
            context.session.report(
                .warning(
                    .picture,
                    "the letterhead is \(own.width.brief) x \(own.height.brief) pt and the page \(size.width.brief) x \(size.height.brief), so it does not cover it; use a page of its shape"
                ))
        }
        return [
            .picture(
                picture,
                isSameShape
                    ? CGRect(origin: .zero, size: size)
                    : CGRect(origin: Alignment.top.origin(of: fitted, in: size), size: fitted))
        ]
    }

    private func backdrop(for place: PageContext) -> [DisplayItem] {
        guard let view = document.background?(place) else { return [] }
        var inner = context.inside(nil)
        inner.flows = false
        let box = ZStack { view }.node(in: inner).place(ProposedViewSize(size))
        let canvas = Canvas(session: context.session)
        canvas.repeating { box.draw(at: Alignment.center.origin(of: box.size, in: size), on: canvas) }
        return canvas.items
    }

    private var ownGround: [DisplayItem] { ground.map { [.fill(CGRect(origin: .zero, size: size), with: $0)] } ?? [] }

    private var groundItems: [DisplayItem] {
        let paper = isTransparent ? nil : Color.page._paint(in: context.environment)
        return (paper.map { [.fill(CGRect(origin: .zero, size: size), with: $0)] } ?? []) + ownGround
    }

    private var area: CGSize {
        CGSize(
            width: document.page.width - margins.horizontal,
            height: (document.page.height ?? .infinity) - margins.vertical)
    }

    private func makeRoomForBands() throws(Diagnostic) {
        margins = document.margins
        firstMargins = document.margins
        context.environment.contentSize = area
        if let room = document.header?.margins(atLeast: margins.top, width: area.width, in: context) {
            firstMargins.top = room.first
            margins.top = context.flows ? room.later : room.first
        }
        if let room = document.footer?.margins(atLeast: margins.bottom, width: area.width, in: context) {
            firstMargins.bottom = room.first
            margins.bottom = context.flows ? room.later : room.first
        }
        guard area.width >= 1, (document.page.height ?? .infinity) - firstMargins.vertical >= 1 else {
            throw .error(.layout, "the page has no room inside its margins; use a larger page or smaller margins")
        }
        context.environment.contentSize = area
    }

    private func bands(for place: PageContext, in margins: EdgeInsets) -> [DisplayItem] {
        let canvas = Canvas(session: context.session)
        for (band, isHeader) in [(document.header, true), (document.footer, false)] {
            guard let box = band?.box(for: place, width: area.width, in: context) else { continue }
            let x = margins.leading + (size.width - margins.horizontal - box.size.width) / 2
            let margin = isHeader ? margins.top : margins.bottom
            if box.size.height > margin {
                context.session.report(
                    .warning(.overflow, "the \(isHeader ? "header" : "footer") is taller than its margin; shorten it"))
            }
            let y = (margin - box.size.height) / 2 + (isHeader ? 0 : size.height - margin)
            canvas.repeating { box.draw(at: CGPoint(x: x, y: y), on: canvas) }
        }
        return canvas.items
    }

    private func layOutContent() -> Box {
        let height = context.flows || !area.height.isFinite ? nil : area.height
        var inner = context
        inner.board = board
        board.pins = []
        return document.content.node(in: inner).place(
            ProposedViewSize(width: area.width.isFinite ? area.width : nil, height: height))
    }

    private func settleSize() throws(Diagnostic) {
        size = CGSize(width: document.page.width, height: document.page.height ?? contentSize.height + margins.vertical)
        if document.mode == .cropped {
            size = CGSize(width: contentSize.width + margins.horizontal, height: contentSize.height + margins.vertical)
        }
        guard size.width <= Limits.pageSide, size.height <= Limits.pageSide else {
            throw .error(
                .limit,
                "the page would be \(size.width.brief) x \(size.height.brief) pt, and a side may be \(Limits.pageSide.brief) at most"
            )
        }
    }

    private func drawBodies(of root: Box) throws(Diagnostic) {
        contentSize = root.size
        try settleSize()
        bodies = []
        redrawings = [:]
        frames = [:]
        var rest: Box? = root
        var splitCount = 0
        while let box = rest {
            splitCount += 1
            guard splitCount <= Limits.pagesPerRecord else {
                throw .error(
                    .limit, "this runs to more than \(Limits.pagesPerRecord) pages; split the data or use a larger page"
                )
            }
            let pageHeight = size.height - self.margins.vertical
            let margins = bodies.isEmpty ? firstMargins : self.margins
            let area = CGSize(width: size.width - margins.horizontal, height: size.height - margins.vertical)
            let room = Room(height: area.height, pageHeight: pageHeight, isAtTop: true)
            let split = (context.flows ? box.take(room) : nil) ?? Split(head: box, tail: nil)
            let head = split.head
            if head.size.height > area.height + 0.5 || head.size.width > size.width + 0.5 {
                context.session.report(
                    .warning(
                        .overflow,
                        "content of \(head.size.width.brief) x \(head.size.height.brief) pt does not fit the page's "
                            + "\(area.width.brief) x \(area.height.brief) pt; make it smaller or use a larger page"))
            }
            let offset = (document.mode == .flow ? Alignment.top : .center).origin(of: head.size, in: area)
            let canvas = Canvas(session: context.session)
            let origin = offset.moved(by: CGPoint(x: margins.leading, y: margins.top))
            board.awaitsStart = false
            head.draw(at: origin, on: canvas)

            frames.merge(canvas.frames) { first, _ in first }
            rest = split.tail?.traits.contains(.isDroppedAtBreak) == true ? nil : split.tail
            // Breaks, padding and empty stacks can add up to a page with nothing new on it.
            guard canvas.hasContent || rest == nil && bodies.isEmpty else { continue }
            let pins = bodies.isEmpty ? drawPins(over: canvas) : []
            if board.awaitsStart {
                redrawings[bodies.count] = { [session = context.session] in
                    let canvas = Canvas(session: session)
                    head.draw(at: origin, on: canvas)
                    return canvas.items + pins
                }
            }
            bodies.append(canvas.items + pins)
        }
    }

    private func drawPins(over body: Canvas) -> [DisplayItem] {
        let canvas = Canvas(session: context.session)
        for (node, origin) in board.pins {
            let room = size.width - margins.trailing - origin.x
            let box = node.place(ProposedViewSize(width: room > 0 ? room : nil, height: nil))
            canvas.group(.role(.aside)) { box.draw(at: origin, on: canvas) }
            Page(size: size, items: body.items).collisionWarning(with: CGRect(origin: origin, size: box.size))
                .map(context.session.report)
        }
        frames.merge(canvas.frames) { first, _ in first }
        return canvas.items
    }
}
