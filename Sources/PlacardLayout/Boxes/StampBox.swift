import Foundation

/// A box that is drawn in many places. Its drawing is listed once, and then copied.
final class StampBox: Box {
    private let items: [DisplayItem]
    /// Kept only where it could be split.
    private let content: Box?

    /// `nil` unless `content` draws texts and fills alone.
    init?(_ content: Box, maySplit: Bool, keepsRoles: Bool, session: LayoutSession) {
        let canvas = Canvas(session: session)
        content.draw(at: .zero, on: canvas)
        guard canvas.frames.isEmpty, content.traits.isEmpty,
            let items = Self.plain(canvas.drawn, keepsRoles: keepsRoles)
        else {
            return nil
        }
        self.items = items
        self.content = maySplit ? content : nil
        super.init(size: content.size)
    }

    private init(_ items: [DisplayItem], size: CGSize) {
        self.items = items
        content = nil
        super.init(size: size)
    }

    /// Its text, if it draws one run of glyphs and nothing else.
    var onlyParagraph: ShapedParagraph? {
        var inner = items
        if inner.count == 1, case .group(_, let members) = inner[0] { inner = members }
        guard inner.count == 1, case .glyphs(let run) = inner[0], run.clusters.count == run.paragraph.count,
            !run.isRightToLeft
        else { return nil }
        return run.paragraph
    }

    /// The same with another text, which takes the same places.
    func showing(_ paragraph: ShapedParagraph) -> StampBox {
        StampBox(items.changingRuns { $0.paragraph = paragraph }, size: size)
    }

    override var name: String? { "repeated cell" }

    override func draw(at origin: CGPoint, on canvas: Canvas) {
        guard !canvas.isSketch else { return items.isEmpty ? () : canvas.noteContent() }
        for item in items { canvas.add(Self.moved(item, by: origin)) }
    }

    override func split(in room: Room) -> Split? { content?.split(in: room) }

    private static func plain(_ items: [DisplayItem], keepsRoles: Bool) -> [DisplayItem]? {
        var kept: [DisplayItem] = []
        for item in items {
            switch item {
            case .glyphs, .fill: kept.append(item)
            case .group(.role(.paragraph), let members):
                guard let inner = plain(members, keepsRoles: keepsRoles) else { return nil }
                kept += keepsRoles ? [.group(.role(.paragraph), inner)] : inner
            default: return nil
            }
        }
        return kept
    }

    private static func moved(_ item: DisplayItem, by offset: CGPoint) -> DisplayItem {
        switch item {
        case .glyphs(var run):
            run.origin = run.origin.moved(by: offset)
            run.box.origin = run.box.origin.moved(by: offset)
            return .glyphs(run)
        case .fill(let path, let style, let box, let isEvenOdd):
            return .fill(
                path.offsetBy(dx: offset.x, dy: offset.y), style, box: box.offsetBy(dx: offset.x, dy: offset.y),
                isEvenOdd: isEvenOdd)
        case .group(let effect, let members): return .group(effect, members.map { moved($0, by: offset) })
        default: return item
        }
    }
}
