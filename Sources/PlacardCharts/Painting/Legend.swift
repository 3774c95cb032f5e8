import Foundation
import PlacardLayout

/// A swatch and a name for each series: in rows above or below the plot, or in a column beside it.
struct Legend {
    private struct Entry {
        let key: String
        let label: PreparedView
        var frame: CGRect
    }

    private var entries: [Entry] = []
    private let plot: Plot
    private let look: ChartLook
    private let pen: Pen

    /// Takes its room out of `frame`, of which it leaves half at least.
    init?(of plot: Plot, settings: ChartSettings, taking frame: inout CGRect, look: ChartLook, pen: Pen) {
        guard !plot.series.keys.isEmpty else { return nil }
        self.plot = plot
        self.look = look
        self.pen = pen
        let em = look.em
        // A pie leaves the sides of a wide frame empty.
        let position =
            settings.legendPosition == .automatic && plot.isPie && frame.width > 1.4 * frame.height
            ? .trailing : settings.legendPosition
        let isColumn = position == .leading || position == .trailing
        let room =
            isColumn
            ? CGSize(width: 0.45 * frame.width, height: frame.height)
            : CGSize(width: frame.width, height: 0.5 * frame.height)
        let size = arrange(in: room, isColumn: isColumn)
        if entries.count < plot.series.keys.count {
            pen.report(
                Diagnostic(
                    .figure,
                    "a chart's legend has room for \(entries.count) of its \(plot.series.keys.count) series; show only the largest, or make it larger"
                ))
        }
        let isTop = [.top, .topLeading, .topTrailing].contains(position)
        let edge: CGRectEdge = isColumn ? (position == .leading ? .minXEdge : .maxXEdge) : isTop ? .minYEdge : .maxYEdge
        if plot.isPie, isColumn {
            frame = frame.insetBy(dx: max(0, frame.width - size.width - 2 * em - 1.25 * frame.height) / 2, dy: 0)
        }
        let (own, rest) = frame.divided(atDistance: isColumn ? size.width : size.height, from: edge)
        frame = rest.divided(atDistance: entries.isEmpty ? 0 : (isColumn ? 1.5 : 0.9) * em, from: edge).remainder
        let side =
            settings.legendAlignment?.horizontal
            ?? (position == .topTrailing || position == .bottomTrailing ? .trailing : plot.isPie ? .center : .leading)
        let x = own.minX + (own.width - size.width) * (side == .leading ? 0 : side == .trailing ? 1 : 0.5)
        for index in entries.indices {
            entries[index].frame = entries[index].frame.offsetBy(dx: x, dy: own.midY - size.height / 2)
        }
    }

    private var indent: CGFloat { 1.25 * look.em }

    private mutating func arrange(in room: CGSize, isColumn: Bool) -> CGSize {
        var pen = CGPoint.zero
        var size = CGSize.zero
        for key in plot.series.keys {
            let label = self.pen.prepare(
                Text(key.isEmpty ? self.pen.environment.words.noValue : key).font(look.font).foregroundColor(.primary))
            let text = label.size(width: max(0, room.width - indent))
            if pen.x > 0, isColumn || pen.x + indent + text.width > room.width {
                pen = CGPoint(x: 0, y: size.height + 0.3 * look.em)
            }
            let frame = CGRect(x: pen.x, y: pen.y, width: indent + text.width, height: text.height)
            guard frame.maxY <= room.height else { break }
            entries.append(Entry(key: key, label: label, frame: frame))
            size = CGSize(width: max(size.width, frame.maxX), height: max(size.height, frame.maxY))
            pen.x = frame.maxX + 1.3 * look.em
        }
        return size
    }

    func paint() {
        let em = look.em
        let hasDots = plot.items.allSatisfy { [.line, .point, .rule].contains($0.mark.kind) }
        for entry in entries {
            let center = CGPoint(x: entry.frame.minX + 0.45 * em, y: entry.frame.minY + 0.61 * em)
            let square = CGRect(x: center.x - 0.4 * em, y: center.y - 0.4 * em, width: 0.8 * em, height: 0.8 * em)
            let shape = plot.series.symbol(of: entry.key) ?? (hasDots ? .circle : nil)
            let path = shape.map { shape in Path { shape.add(to: &$0, at: center, area: 0.4 * em * em) } }
            pen.fill(
                path ?? Path(roundedRect: square, cornerRadius: 0.2 * em), with: plot.series.style(of: entry.key),
                box: square)
            pen.draw(
                entry.label, at: CGPoint(x: entry.frame.minX + indent, y: entry.frame.minY),
                width: entry.frame.width - indent + 0.01)
        }
    }
}
