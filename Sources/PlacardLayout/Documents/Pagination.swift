import Foundation

/// A document laid out and split into pages. Drawing waits until the pages' numbers are known.
package final class Pagination {
    private let document: Document
    private var context: _ResolveContext
    private let isTransparent: Bool
    /// Those of all pages but the first, whose header or footer may be taller.
    private var margins: EdgeInsets
    private var firstMargins: EdgeInsets
    private var size: CGSize = .zero
    private var ground: ResolvedStyle?
    private var bodies: [[DisplayItem]] = []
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
        ground = session.ground
        contentSize = root.size
        try settleSize()
        try drawBodies(of: root)
        if let content = document.back {
            guard bodies.count == 1 else {
                throw .error(.layout, "only a single page can have a back, and this has \(bodies.count) pages")
            }
            let card = Document.card(page: PageSize(width: size.width, height: size.height)) { content }
            back = try Pagination(
                card, environment: context.environment, isTransparent: isTransparent, session: session)
        }
    }

    /// The number of pages, a back included.
    package var pageCount: Int { bodies.count + (back == nil ? 0 : 1) }

    /// For each page but a back, the titles of the sections that start on it.
    package var titles: [[String]] { bodies.map { Page(size: size, items: $0).titles } }

    /// The finished pages, numbered from `firstNumber` out of `total`. A back follows its front.
    package func pages(firstNumber: Int = 1, total: Int? = nil) -> [Page] {
        let titles = document.hasRunningBands ? titles : []
        var title = ""
        let fronts = bodies.indices.map { index -> Page in
            let starting = titles.isEmpty ? [] : titles[index]
            let place = PageContext(
                number: firstNumber + index, count: total ?? bodies.count, title: starting.first ?? title)
            title = starting.last ?? title
            let page = Page(
                size: size,
                items: groundItems + bodies[index] + bands(for: place, in: index == 0 ? firstMargins : margins))
            page.overflowWarning().map(context.session.report)
            return page
        }
        return fronts + (back?.pages() ?? [])
    }

    private var groundItems: [DisplayItem] {
        let paper = isTransparent ? nil : Color.page._paint(in: context.environment)
        return [paper, ground].compactMap { $0 }.map { .fill(CGRect(origin: .zero, size: size), with: $0) }
    }

    private var area: CGSize {
        CGSize(
            width: document.page.width - margins.horizontal,
            height: (document.page.height ?? .infinity) - margins.vertical)
    }

    private func makeRoomForBands() throws(Diagnostic) {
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
        return document.content.node(in: context).place(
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
            head.draw(at: offset.moved(by: CGPoint(x: margins.leading, y: margins.top)), on: canvas)
            frames.merge(canvas.frames) { first, _ in first }
            rest = split.tail?.traits.contains(.isDroppedAtBreak) == true ? nil : split.tail
            // Breaks, padding and empty stacks can add up to a page with nothing new on it.
            if canvas.hasContent || rest == nil && bodies.isEmpty { bodies.append(canvas.items) }
        }
    }
}
