import Foundation
import PlacardLayout

/// Draws grid lines, ticks and labels.
struct AxisPainter {
    let layout: PlotLayout
    let look: ChartLook
    let pen: Pen

    private var area: CGRect { layout.area }

    func paintLines() {
        for axis in [layout.x, layout.y] {
            for ruler in axis.rulers {
                for (place, part) in ruler.lines where axis.scale.domain.contains(place) {
                    switch part.kind {
                    case .gridLine(let stroke):
                        line(
                            at: axis.scale(place), along: axis.axis, span: nil,
                            style: part.style ?? AnyShapeStyle(Color.separator), stroke: stroke)
                    case .tick(let length, let stroke):
                        let edge = edge(at: ruler.side)
                        let end = edge + outwards(at: ruler.side) * (length ?? ruler.tickLength)
                        line(
                            at: axis.scale(place), along: axis.axis, span: (edge, end),
                            style: part.style ?? Self.axisInk, stroke: stroke)
                    case .label: break
                    }
                }
            }
        }
    }

    /// The line that bars stand on, or that values cross.
    func paintZero(of plot: Plot) {
        for axis in [layout.x, layout.y] where !axis.rulers.isEmpty && plot[axis.axis].kind == .number {
            guard axis.scale.domain.contains(0), axis.axis == .vertical || plot.x.growsFromZero else { continue }
            let whole = axis.axis == .horizontal ? (area.minY, area.maxY) : (area.minX, area.maxX)
            line(at: axis.scale(0), along: axis.axis, span: whole, style: Self.axisInk, stroke: nil)
        }
    }

    func paintLabels() {
        for axis in [layout.y, layout.x] {
            var taken: [AxisMarkPosition: CGFloat] = [:]
            for ruler in axis.rulers {
                let near =
                    edge(at: ruler.side) + outwards(at: ruler.side)
                    * (taken[ruler.side, default: 0] + ruler.labelOffset)
                for label in ruler.labels { paint(label, of: ruler, at: axis.scale(label.place), near: near) }
                taken[ruler.side, default: 0] += ruler.thickness
            }
        }
    }

    private static var axisInk: AnyShapeStyle { AnyShapeStyle(Color.secondary.opacity(0.7)) }

    private func edge(at side: AxisMarkPosition) -> CGFloat {
        side == .top ? area.minY : side == .leading ? area.minX : side == .trailing ? area.maxX : area.maxY
    }

    private func outwards(at side: AxisMarkPosition) -> CGFloat { side == .top || side == .leading ? -1 : 1 }

    /// `near` is where the label's side towards the plot lies.
    private func paint(_ label: Ruler.Label, of ruler: Ruler, at place: CGFloat, near: CGFloat) {
        let size = label.size
        guard ruler.side == .top || ruler.side == .bottom else {
            let origin = CGPoint(x: ruler.side == .leading ? near - size.width : near, y: place - size.height / 2)
            return pen.draw(label.view, at: origin, width: label.width)
        }
        guard ruler.degrees != 0 else {
            let origin = CGPoint(x: place - size.width / 2, y: ruler.side == .top ? near - size.height : near)
            return pen.draw(label.view, at: origin, width: label.width)
        }
        let pivot = CGPoint(
            x: place, y: near + outwards(at: ruler.side) * (ruler.degrees == 45 ? size.height * 0.35 : 0))
        let origin = CGPoint(x: ruler.side == .top ? pivot.x : pivot.x - size.width, y: pivot.y - size.height / 2)
        pen.draw(label.view, at: origin, width: label.width, angle: .degrees(-ruler.degrees), pivot: pivot)
    }

    /// Across the whole plot, unless `span` says from where to where.
    private func line(
        at place: CGFloat, along axis: Axis, span: (CGFloat, CGFloat)?, style: AnyShapeStyle, stroke: StrokeStyle?
    ) {
        let (start, end) = span ?? (axis == .horizontal ? (area.minY, area.maxY) : (area.minX, area.maxX))
        let point: (CGFloat) -> CGPoint = { axis == .horizontal ? CGPoint(x: place, y: $0) : CGPoint(x: $0, y: place) }
        // A grid line gives way to the annotations that it would strike through.
        let gaps = layout.annotations.notes.filter { span == nil && $0.fits && $0.position != .overlay }.compactMap {
            note -> ClosedRange<CGFloat>? in
            let frame = note.frame.insetBy(dx: -0.15 * look.em, dy: 0)
            guard (axis == .horizontal ? frame.minX...frame.maxX : frame.minY...frame.maxY).contains(place) else {
                return nil
            }
            return axis == .horizontal ? frame.minY...frame.maxY : frame.minX...frame.maxX
        }
        let path = Path { path in
            var from = start
            for gap in gaps.sorted(by: { $0.lowerBound < $1.lowerBound }) {
                if gap.lowerBound > from { path.addLines([point(from), point(min(end, gap.lowerBound))]) }
                from = max(from, gap.upperBound)
            }
            if gaps.isEmpty || from < end { path.addLines([point(from), point(end)]) }
        }
        pen.stroke(path, with: style, stroke ?? look.hairline, box: area)
    }
}
