import Foundation
import PlacardCore

/// A view that draws itself with a ``Pen``, once its frame is known. It is for what must measure its labels before it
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
            return LeafNode(size: size) { [inner] frame, canvas in draw(frame, Pen(context: inner, canvas: canvas)) }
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

package struct Pen {
    fileprivate let context: _ResolveContext
    fileprivate let canvas: Canvas

    package var environment: EnvironmentValues { context.environment }

    package func prepare(_ view: some View) -> PreparedView { PreparedView(node: view.node(in: context)) }

    /// With an `angle`, the view is turned about `pivot`.
    package func draw(
        _ view: PreparedView, at origin: CGPoint, width: CGFloat? = nil, angle: Angle = .zero, pivot: CGPoint = .zero
    ) {
        let box = view.node.place(ProposedViewSize(width: width, height: nil))
        guard angle != .zero else { return box.draw(at: origin, on: canvas) }
        canvas.group(.transform(.rotation(angle, about: pivot))) { box.draw(at: origin, on: canvas) }
    }

    /// A gradient runs across `box`.
    package func fill(_ path: Path, with style: some ShapeStyle, box: CGRect, isEvenOdd: Bool = false) {
        canvas.add(.fill(path, style._paint(in: environment), box: box, isEvenOdd: isEvenOdd))
    }

    package func stroke(_ path: Path, with style: some ShapeStyle, _ stroke: StrokeStyle, box: CGRect) {
        guard stroke.lineWidth > 0, stroke.lineWidth.isFinite else { return }
        canvas.add(.stroke(path, style._paint(in: environment), box: box, stroke.drawable))
    }

    /// What is drawn inside is one picture to a reader.
    package func describing(_ description: String, draw: () -> Void) {
        canvas.group(.role(.figure(description: description, name: "")), draw)
    }

    /// The first thing drawn inside is a fill, whose box starts on the grid.
    func aligning(to grid: ModuleGrid, draw: () -> Void) { canvas.group(.modules(grid), draw) }

    package func clipping(to rect: CGRect, draw: () -> Void) { canvas.group(.clip(Path(rect)), draw) }

    package func applying(_ effects: ArraySlice<Effect>, draw: () -> Void) {
        guard let first = effects.first else { return draw() }
        canvas.group(first) { applying(effects.dropFirst(), draw: draw) }
    }

    /// The view is offered the frame's size, and centred in it.
    package func draw(_ view: PreparedView, in frame: CGRect) {
        let box = view.node.place(ProposedViewSize(frame.size))
        box.draw(at: frame.origin.moved(by: Alignment.center.origin(of: box.size, in: frame.size)), on: canvas)
    }

    /// Black or white, whichever reads better on a style.
    package func ink(on style: some ShapeStyle) -> Color {
        guard case .solid(let color) = style._paint(in: environment).paint, color.alpha > 0.6 else { return .primary }
        return 0.3 * color.red + 0.59 * color.green + 0.11 * color.blue > 0.56
            ? Color(light: .primary, dark: .black) : .white
    }

    package func report(_ diagnostic: Diagnostic) { canvas.report(environment.placing(diagnostic)) }
}
