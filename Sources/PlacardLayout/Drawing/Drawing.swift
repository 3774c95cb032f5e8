import Foundation

/// A view that lays itself out with a ``Pen``, once its size is known. It is for what must measure its labels before it
/// can choose them, as a chart's axis must. It never splits, and is never mirrored.
package struct Drawing: View {
    private let size: (ProposedViewSize) -> CGSize
    private let draw: (CGRect, Pen) -> Void

    package init(size: @escaping (ProposedViewSize) -> CGSize, draw: @escaping (CGRect, Pen) -> Void) {
        self.size = size
        self.draw = draw
    }

    package var body: some View {
        Primitive.node { context in
            var inner = context.inside(nil)
            inner.isBody = false
            inner.flows = false
            inner.environment.statedDirection = nil
            return BoxChangingNode(LeafNode(size: size) { _, _ in }) { [inner] room in
                let pen = Pen(context: inner)
                let steps = pen.record { draw(CGRect(origin: .zero, size: room.size), pen) }
                return DrawingBox(size: room.size) { frame, canvas in steps(frame.origin, canvas) }
            }
        }
    }
}

/// A view that has been resolved, and can be measured.
package struct PreparedView {
    fileprivate let node: Node

    package func size(width: CGFloat? = nil) -> CGSize { node.size(for: ProposedViewSize(width: width, height: nil)) }

    /// The width below which a word would be broken.
    package var leastWidth: CGFloat { (node as? TextNode)?.typesetter.longestWord ?? size().width }
}

/// Notes what a ``Drawing`` shows, from its own corner. The steps are taken once its place on a page is known.
package final class Pen {
    fileprivate typealias Step = (_ origin: CGPoint, Canvas) -> Void

    private let context: _ResolveContext
    private var steps: [Step] = []

    fileprivate init(context: _ResolveContext) { self.context = context }

    package var environment: EnvironmentValues { context.environment }

    package func prepare(_ view: some View) -> PreparedView { PreparedView(node: view.node(in: context)) }

    /// With an `angle`, the view is turned about `pivot`.
    package func draw(
        _ view: PreparedView, at place: CGPoint, width: CGFloat? = nil, angle: Angle = .zero, pivot: CGPoint = .zero
    ) {
        let box = view.node.place(ProposedViewSize(width: width, height: nil))
        steps.append { origin, canvas in
            func draw() { box.draw(at: origin.moved(by: place), on: canvas) }
            if angle == .zero {
                draw()
            } else {
                canvas.group(.transform(.rotation(angle, about: origin.moved(by: pivot))), draw)
            }
        }
    }

    /// The view is offered the frame's size, and centred in it.
    package func draw(_ view: PreparedView, in frame: CGRect) {
        let box = view.node.place(ProposedViewSize(frame.size))
        let place = frame.origin.moved(by: Alignment.center.origin(of: box.size, in: frame.size))
        steps.append { origin, canvas in box.draw(at: origin.moved(by: place), on: canvas) }
    }

    /// A gradient runs across `box`.
    package func fill(_ path: Path, with style: some ShapeStyle, box: CGRect, isEvenOdd: Bool = false) {
        let paint = style._paint(in: environment)
        steps.append { origin, canvas in
            canvas.add(
                .fill(
                    path.offsetBy(dx: origin.x, dy: origin.y), paint, box: box.offsetBy(dx: origin.x, dy: origin.y),
                    isEvenOdd: isEvenOdd))
        }
    }

    package func stroke(_ path: Path, with style: some ShapeStyle, _ stroke: StrokeStyle, box: CGRect) {
        guard stroke.lineWidth > 0, stroke.lineWidth.isFinite else { return }
        let paint = style._paint(in: environment)
        steps.append { origin, canvas in
            canvas.add(
                .stroke(
                    path.offsetBy(dx: origin.x, dy: origin.y), paint, box: box.offsetBy(dx: origin.x, dy: origin.y),
                    stroke.drawable))
        }
    }

    /// What is drawn inside is one picture to a reader.
    package func describing(_ description: String, draw: () -> Void) {
        group(draw) { _ in .role(.figure(description: description, name: "")) }
    }

    /// The first thing drawn inside is a fill, whose box starts on the grid.
    func aligning(to grid: ModuleGrid, draw: () -> Void) {
        group(draw) { origin in
            var grid = grid
            grid.clearArea = grid.clearArea.offsetBy(dx: origin.x, dy: origin.y)
            return .modules(grid)
        }
    }

    package func clipping(to rect: CGRect, draw: () -> Void) {
        group(draw) { origin in .clip(Path(rect.offsetBy(dx: origin.x, dy: origin.y))) }
    }

    /// The outermost effect comes first.
    package func applying(_ effects: [Effect], draw: () -> Void) {
        let inside = record(draw)
        steps.append { origin, canvas in
            func apply(_ effects: ArraySlice<Effect>) {
                guard let first = effects.first else { return inside(.zero, canvas) }
                canvas.group(first) { apply(effects.dropFirst()) }
            }
            apply([.transform(Transform(x0: origin.x, y0: origin.y))] + effects)
        }
    }

    /// Black or white, whichever reads better on a style.
    package func ink(on style: some ShapeStyle) -> Color {
        guard case .solid(let color) = style._paint(in: environment).paint, color.alpha > 0.6 else { return .primary }
        return 0.3 * color.red + 0.59 * color.green + 0.11 * color.blue > 0.56
            ? Color(light: .primary, dark: .black) : .white
    }

    package func report(_ diagnostic: Diagnostic) {
        let placed = environment.placing(diagnostic)
        steps.append { _, canvas in canvas.report(placed) }
    }

    /// All that `draw` does with this pen, as one step.
    fileprivate func record(_ draw: () -> Void) -> Step {
        let start = steps.count
        draw()
        let own = Array(steps[start...])
        steps.removeLast(own.count)
        return { origin, canvas in for step in own { step(origin, canvas) } }
    }

    private func group(_ draw: () -> Void, effect: @escaping (_ origin: CGPoint) -> Effect) {
        let inside = record(draw)
        steps.append { origin, canvas in canvas.group(effect(origin)) { inside(origin, canvas) } }
    }
}
