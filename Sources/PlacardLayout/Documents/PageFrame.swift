import Foundation

/// What surrounds a document's body on each page: its margins, its ground and its running bands.
struct PageFrame {
    let document: Document
    private(set) var context: _ResolveContext
    /// Those of all pages but the first, whose header or footer may be taller.
    private(set) var margins: EdgeInsets
    private(set) var firstMargins: EdgeInsets
    private(set) var size: CGSize = .zero
    /// What a letterhead's artwork takes of those margins.
    private var artwork: (first: EdgeInsets, later: EdgeInsets) = (EdgeInsets(), EdgeInsets())
    /// That of the content, which on paper fills each page.
    var ground: ResolvedStyle?

    /// Makes room for the bands.
    init(_ document: Document, in outer: _ResolveContext) throws(Diagnostic) {
        self.document = document
        context = outer
        margins = document.margins.mirrored(outer.isMirrored)
        firstMargins = margins
        context.environment.contentSize = area
        if let room = document.header?.margins(atLeast: margins.top, width: area.width, in: context) {
            firstMargins.top = room.first
            margins.top = context.flows ? room.later : room.first
        }
        if let room = document.footer?.margins(atLeast: margins.bottom, width: area.width, in: context) {
            firstMargins.bottom = room.first
            margins.bottom = context.flows ? room.later : room.first
        }
        if context.flows, !document.hasOwnMargins { try keepClearOfLetterhead() }
        guard area.width >= 1, (document.page.height ?? .infinity) - firstMargins.vertical >= 1 else {
            throw Diagnostic(.layout, "the page has no room inside its margins; use a larger page or smaller margins")
        }
        context.environment.contentSize = area
    }

    /// The bands lie between the artwork and the body.
    private mutating func keepClearOfLetterhead() throws(Diagnostic) {
        guard let first = context.session.letterhead.first, let later = context.session.letterhead.last,
            let height = document.page.height
        else { return }
        let page = CGSize(width: document.page.width, height: height)
        // The content is laid out once, so all pages have one width.
        for picture in [first, later] {
            let (left, right) = try Letterhead(picture, on: page).sideInsets()
            if left > 0 { margins.leading = max(margins.leading, left + Letterhead.gap) }
            if right > 0 { margins.trailing = max(margins.trailing, right + Letterhead.gap) }
        }
        (firstMargins.leading, firstMargins.trailing) = (margins.leading, margins.trailing)
        let (hasHeader, hasFooter) = (document.header != nil, document.footer != nil)
        func clear(_ margins: inout EdgeInsets, of picture: any Picture) throws(Diagnostic) -> EdgeInsets {
            let taken = try Letterhead(picture, on: page).artworkInsets(between: margins)
            let (top, bottom) = (hasHeader ? margins.top : Letterhead.gap, hasFooter ? margins.bottom : Letterhead.gap)
            if taken.top > 0 { margins.top = max(margins.top, taken.top + top) }
            if taken.bottom > 0 { margins.bottom = max(margins.bottom, taken.bottom + bottom) }
            return taken
        }
        artwork.first = try clear(&firstMargins, of: document.cover == nil ? first : later)
        artwork.later = try clear(&margins, of: later)
    }

    var area: CGSize {
        CGSize(
            width: document.page.width - margins.horizontal,
            height: (document.page.height ?? .infinity) - margins.vertical)
    }

    mutating func settleSize(around contentSize: CGSize) throws(Diagnostic) {
        size = CGSize(width: document.page.width, height: document.page.height ?? contentSize.height + margins.vertical)
        if document.mode == .cropped {
            size = CGSize(width: contentSize.width + margins.horizontal, height: contentSize.height + margins.vertical)
        }
        guard size.width <= Limits.pageSide, size.height <= Limits.pageSide else {
            throw Diagnostic(
                .limit,
                "the page would be \(size.width.brief) x \(size.height.brief) pt, and a side may be \(Limits.pageSide.brief) at most"
            )
        }
    }

    /// What lies under a page's body.
    func underlay(for place: PageContext, isFirst: Bool, isTransparent: Bool, isSketch: Bool = false) -> [DisplayItem] {
        let grounds = isSketch ? [] : paper(isTransparent: isTransparent) + filling(with: ground)
        return grounds + letterhead(isFirst: isFirst) + backdrop(for: place, isSketch: isSketch)
    }

    func paper(isTransparent: Bool) -> [DisplayItem] {
        filling(with: isTransparent ? nil : Color.page._paint(in: context.environment))
    }

    func filling(with paint: ResolvedStyle?) -> [DisplayItem] {
        paint.map { [.fill(CGRect(origin: .zero, size: size), with: $0)] } ?? []
    }

    func bands(for place: PageContext, isFirst: Bool, isSketch: Bool) -> [DisplayItem] {
        let margins = isFirst ? firstMargins : margins
        let canvas = Canvas(session: context.session, isSketch: isSketch)
        for (band, isHeader) in [(document.header, true), (document.footer, false)] {
            guard let box = band?.box(for: place, width: area.width, in: context) else { continue }
            let x = margins.leading + (size.width - margins.horizontal - box.size.width) / 2
            let taken = isFirst ? artwork.first : artwork.later
            let margin = isHeader ? margins.top - taken.top : margins.bottom - taken.bottom
            if box.size.height > margin {
                canvas.report(
                    Diagnostic(.overflow, "the \(isHeader ? "header" : "footer") is taller than its margin; shorten it")
                )
            }
            let y = (margin - box.size.height) / 2 + (isHeader ? taken.top : size.height - margins.bottom)
            canvas.repeating { box.draw(at: CGPoint(x: x, y: y), on: canvas) }
        }
        return canvas.drawn
    }

    func draftMark() -> [DisplayItem] {
        let canvas = Canvas(session: context.session)
        let plain = _ResolveContext(environment: EnvironmentValues(), session: context.session)
        canvas.repeating {
            DraftMark(page: size).node(in: plain).place(ProposedViewSize(size)).draw(at: .zero, on: canvas)
        }
        return canvas.drawn
    }

    private func letterhead(isFirst: Bool) -> [DisplayItem] {
        let pages = context.session.letterhead
        return (isFirst ? pages.first : pages.last).map { Letterhead($0, on: size).items } ?? []
    }

    private func backdrop(for place: PageContext, isSketch: Bool) -> [DisplayItem] {
        guard let view = document.background?(place) else { return [] }
        var inner = context.inside(nil)
        inner.flows = false
        let box = ZStack { view }.node(in: inner).place(ProposedViewSize(size))
        let canvas = Canvas(session: context.session, isSketch: isSketch)
        canvas.repeating { box.draw(at: Alignment.center.origin(of: box.size, in: size), on: canvas) }
        return canvas.drawn
    }

}
