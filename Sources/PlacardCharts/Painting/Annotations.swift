import Foundation
import PlacardLayout

/// The views beside a plot's marks.
struct Annotations {
    struct Note {
        let item: Plot.Item
        let source: Mark.Annotation
        let position: AnnotationPosition
        let view: PreparedView
        var frame: CGRect = .null
        /// Unset for one that was to stand inside a mark that is too small for it.
        var fits: Bool = true
    }

    /// No chart has room for more.
    private static let most: Int = 2000

    var notes: [Note] = []
    private var count: Int = 0
    private let look: ChartLook
    private let pen: Pen

    init(of plot: Plot, look: ChartLook, pen: Pen) {
        self.look = look
        self.pen = pen
        for item in plot.items where !item.mark.isMissing {
            count += item.mark.annotations.count
            for source in item.mark.annotations where notes.count < Self.most {
                let position = source.position == .automatic ? Self.usualPosition(for: item) : source.position
                let isOnMark = position == .overlay && [.bar, .rectangle, .sector].contains(item.mark.kind)
                let ink = isOnMark ? pen.ink(on: plot.series.style(of: item.mark)) : .secondary
                notes.append(
                    Note(
                        item: item, source: source, position: position,
                        view: pen.prepare(source.content().font(look.font).foregroundStyle(ink))))
            }
        }
    }

    private static func usualPosition(for item: Plot.Item) -> AnnotationPosition {
        if item.mark.kind == .bar && item.isStacked || item.mark.kind == .rectangle || item.mark.kind == .sector {
            return .overlay
        }
        guard item.mark.kind == .bar else { return .top }
        let isNegative = item.growsFromZero && item[item.valueAxis]?.end ?? 0 < 0
        return item.valueAxis == .vertical ? (isNegative ? .bottom : .top) : isNegative ? .leading : .trailing
    }

    mutating func place(around frame: (Plot.Item) -> CGRect) {
        for index in notes.indices {
            let note = notes[index]
            let kind = note.item.mark.kind
            let reach =
                kind == .point || kind == .line
                ? (max(0, note.item.mark.symbolSize ?? look.symbolArea) / .pi).squareRoot() : 0
            let mark = frame(note.item).insetBy(dx: -reach, dy: -reach)
            let size = note.view.size()
            let gap = note.source.spacing.flatMap { $0.isFinite ? $0 : nil } ?? 0.3 * look.em
            let alignment = note.source.alignment
            let x: CGFloat =
                switch note.position {
                case .leading, .topLeading, .bottomLeading: mark.minX - gap - size.width
                case .trailing, .topTrailing, .bottomTrailing: mark.maxX + gap
                default:
                    mark.minX + (mark.width - size.width)
                        * (alignment.horizontal == .leading ? 0 : alignment.horizontal == .trailing ? 1 : 0.5)
                }
            let y: CGFloat =
                switch note.position {
                case .top, .topLeading, .topTrailing: mark.minY - gap - size.height
                case .bottom, .bottomLeading, .bottomTrailing: mark.maxY + gap
                default:
                    mark.minY + (mark.height - size.height)
                        * (alignment.vertical == .top ? 0 : alignment.vertical == .bottom ? 1 : 0.5)
                }
            notes[index].frame = CGRect(origin: CGPoint(x: x, y: y), size: size)
            let isInside = note.source.position == .automatic && note.position == .overlay
            notes[index].fits = !isInside || size.width <= mark.width && size.height <= mark.height + 0.2 * look.em
        }
    }

    /// How far they reach beyond each side of a rectangle.
    func excess(beyond rect: CGRect) -> EdgeInsets {
        let all = notes.filter(\.fits).reduce(CGRect.null) { $0.union($1.frame) }
        guard !all.isNull else { return EdgeInsets() }
        // Moving the plot's edge moves a mark near it by less, so a little more is asked for.
        let lack: (CGFloat) -> CGFloat = { $0 > 0.05 ? $0 * 1.1 + 0.5 : 0 }
        return EdgeInsets(
            top: lack(rect.minY - all.minY), leading: lack(rect.minX - all.minX), bottom: lack(all.maxY - rect.maxY),
            trailing: lack(all.maxX - rect.maxX))
    }

    func paint(within bounds: CGRect) {
        var taken: [CGRect] = []
        for note in notes where note.fits {
            // A line's box is taller than its letters.
            let ink = note.frame.insetBy(dx: 0, dy: min(note.frame.height / 2, 0.12 * look.em))
            guard bounds.holds(note.frame, slack: 0.5), !taken.contains(where: { $0.intersects(ink) && !ink.isEmpty })
            else { continue }
            taken.append(ink)
            pen.draw(note.view, at: note.frame.origin)
        }
        guard taken.count < count else { return }
        pen.report(
            Diagnostic(
                .look,
                "a chart has no room for \(count - taken.count) of its \(count) annotations; make it larger, or show fewer marks"
            ))
    }
}
