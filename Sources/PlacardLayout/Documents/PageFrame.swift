import Foundation

/// What surrounds a document's body on each page: its margins, its ground and its running bands.
struct PageFrame {
    let document: Document
    private(set) var context: _ResolveContext
    /// Those of all pages but the first, whose header or footer may be taller.
    private(set) var margins: EdgeInsets
    private(set) var firstMargins: EdgeInsets
    private(set) var size: CGSize = .zero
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
        guard area.width >= 1, (document.page.height ?? .infinity) - firstMargins.vertical >= 1 else {
            throw .error(.layout, "the page has no room inside its margins; use a larger page or smaller margins")
        }
        context.environment.contentSize = area
    }

    var area: CGSize {
        CGSize(
            width: document.page.width - margins.horizontal,
            height: (document.page.height ?? .infinity) - margins.vertical)
    }

    var colorScheme: ColorScheme {
        get { context.environment.colorScheme }
        set { context.environment.colorScheme = newValue }
    }

    mutating func settleSize(around contentSize: CGSize) throws(Diagnostic) {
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

    /// As large as fits, from the top.
    private func letterhead(isFirst: Bool) -> [DisplayItem] {
        let pages = context.session.letterhead
        guard let picture = isFirst ? pages.first : pages.last else { return [] }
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

    private func backdrop(for place: PageContext, isSketch: Bool) -> [DisplayItem] {
        guard let view = document.background?(place) else { return [] }
        var inner = context.inside(nil)
        inner.flows = false
        let box = ZStack { view }.node(in: inner).place(ProposedViewSize(size))
        let canvas = Canvas(session: context.session, isSketch: isSketch)
        canvas.repeating { box.draw(at: Alignment.center.origin(of: box.size, in: size), on: canvas) }
        return canvas.items
    }

}
