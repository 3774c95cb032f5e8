import Foundation
import PlacardLayout

/// Draws sectors, clockwise from the top.
struct PiePainter {
    private struct Slice {
        let item: Plot.Item
        let start: Double
        let end: Double

        var middle: Double { (start + end) / 2 }
    }

    let plot: Plot
    let look: ChartLook
    let pen: Pen

    func paint(in frame: CGRect) {
        let whole = plot.items.reduce(0) { $0 + ($1.y?.start ?? 0) }
        var angle = -Double.pi / 2
        let slices = plot.items.filter { !$0.mark.isMissing }.map { item in
            let start = angle
            angle += 2 * .pi * (item.y?.start ?? 0) / whole
            return Slice(item: item, start: start, end: angle)
        }
        let center = CGPoint(x: frame.midX, y: frame.midY)
        var annotations = Annotations(of: plot, look: look, pen: pen)
        let owners = slices.flatMap { slice in slice.item.mark.annotations.map { _ in slice } }
        var radius = min(frame.width, frame.height) / 2
        func isOutside(_ index: Int) -> Bool {
            let note = annotations.notes[index]
            guard note.source.position == .automatic else { return note.position != .overlay }
            return !holds(note.view.size(), in: owners[index], radius: radius)
        }
        if annotations.notes.indices.contains(where: isOutside) {
            let widest = annotations.notes.map { $0.view.size().width }.max() ?? 0
            radius = max(radius / 2, min(frame.height / 2 - 1.7 * look.em, frame.width / 2 - widest - 0.5 * look.em))
        }
        for slice in slices where slice.end > slice.start {
            paint(slice, center: center, radius: radius, isAlone: slice.end - slice.start > 2 * .pi - 1e-9)
        }
        for index in annotations.notes.indices {
            let note = annotations.notes[index]
            let size = note.view.size()
            let (inner, outer) = radii(of: owners[index].item.mark, within: radius)
            let direction = CGPoint(x: cos(owners[index].middle), y: sin(owners[index].middle))
            let clearance = (abs(direction.x) * size.width + abs(direction.y) * size.height) / 2 + 0.3 * look.em
            let reach = isOutside(index) ? outer + clearance : labelRadius(inner: inner, outer: outer)
            let origin = CGPoint(
                x: center.x + direction.x * reach - size.width / 2, y: center.y + direction.y * reach - size.height / 2)
            let view =
                isOutside(index)
                ? pen.prepare(note.source.content().font(look.font).foregroundStyle(Color.secondary)) : note.view
            annotations.notes[index] = Annotations.Note(
                item: note.item, source: note.source, position: note.position, view: view,
                frame: CGRect(origin: origin, size: size))
        }
        annotations.paint(within: frame)
    }

    private func radii(of mark: Mark, within radius: CGFloat) -> (inner: CGFloat, outer: CGFloat) {
        let outer = min(radius, mark.dimensions.height.length(in: radius) ?? radius)
        return (min(outer, mark.dimensions.width.length(in: outer) ?? 0), outer)
    }

    private func labelRadius(inner: CGFloat, outer: CGFloat) -> CGFloat { max((inner + outer) / 2, 0.62 * outer) }

    /// Whether all four corners of a label lie on the slice.
    private func holds(_ size: CGSize, in slice: Slice, radius: CGFloat) -> Bool {
        let (inner, outer) = radii(of: slice.item.mark, within: radius)
        let reach = labelRadius(inner: inner, outer: outer)
        return [(-0.5, -0.35), (0.5, -0.35), (0.5, 0.35), (-0.5, 0.35)].allSatisfy { (across: CGFloat, down: CGFloat) in
            let x = reach * CGFloat(cos(slice.middle)) + across * (size.width + 2)
            let y = reach * CGFloat(sin(slice.middle)) + down * size.height
            let turn = abs(remainder(atan2(Double(y), Double(x)) - slice.middle, 2 * .pi))
            return (inner...outer).contains(hypot(x, y)) && turn <= (slice.end - slice.start) / 2
        }
    }

    /// Each straight edge moves in by the inset, so that the gaps between slices are of even width.
    private func paint(_ slice: Slice, center: CGPoint, radius: CGFloat, isAlone: Bool) {
        let mark = slice.item.mark
        let half = (slice.end - slice.start) / 2
        var (inner, outer) = radii(of: mark, within: radius)
        let corner =
            isAlone
            ? 0 : max(0, min(mark.cornerRadius ?? 0, (outer - inner) / 2, outer * CGFloat(sin(min(half, 1))) / 4))
        let inset = isAlone ? 0 : max(0, min(mark.angularInset ?? 0.4, outer * CGFloat(half) / 3)) + corner
        outer -= corner
        inner = max(inner > 0 ? inner + corner : 0, inset / CGFloat(sin(min(half, .pi / 2))))
        guard inner <= outer, outer > 0 else { return }
        let trim: (CGFloat) -> Double = { $0 > 0 ? min(half, asin(min(1, Double(inset / $0)))) : 0 }
        let path = Path { path in
            path.addArc(
                center: center, radius: outer, startAngle: .radians(slice.start + trim(outer)),
                endAngle: .radians(slice.end - trim(outer)), clockwise: false)
            path.addArc(
                center: center, radius: inner, startAngle: .radians(slice.end - trim(inner)),
                endAngle: .radians(slice.start + trim(inner)), clockwise: true)
            path.closeSubpath()
        }
        let style = plot.series.style(of: mark)
        pen.fill(path, with: style, box: path.boundingRect)
        pen.stroke(path, with: style, StrokeStyle(lineWidth: 2 * corner, lineJoin: .round), box: path.boundingRect)
    }
}
