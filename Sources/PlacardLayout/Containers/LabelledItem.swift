import Foundation

/// An item of a list, with its bullet or number in the margin of its first line. Unlike a row, it breaks anywhere.
package struct LabelledItem<Content: View>: View {
    private let label: Text
    private let indent: CGFloat
    private let gap: CGFloat
    private let content: Content

    /// The label ends `gap` before the content.
    package init(_ label: Text, indent: CGFloat, gap: CGFloat, @ViewBuilder content: () -> Content) {
        self.label = label
        self.indent = indent
        self.gap = gap
        self.content = content()
    }

    package var body: some View {
        Primitive.node { context in
            let inner = context.inside(nil)
            return LabelledNode(
                content.playing(.itemBody).padding(.leading, indent).node(in: inner),
                label: label.playing(.label).node(in: inner), end: indent - gap, isMirrored: context.isMirrored)
        }
    }
}

private final class LabelledNode: WrapperNode {
    private let label: Node
    private let end: CGFloat
    private let isMirrored: Bool

    init(_ child: Node, label: Node, end: CGFloat, isMirrored: Bool) {
        self.label = label
        self.end = end
        self.isMirrored = isMirrored
        super.init(child, keepsPriority: false)
    }

    override func place(_ proposal: ProposedViewSize) -> Box {
        let own = label.dimensions(for: .unspecified)
        let drop = child.dimensions(for: proposal).firstBaseline.map { $0 - own[.firstBaseline] } ?? 0
        let box = child.place(proposal)
        // A baseline further down belongs to text under a picture.
        let start = CGPoint(x: end - own.size.width, y: drop < own.size.height ? drop : 0)
        let origin = start.mirrored(isMirrored, width: own.size.width, in: box.size.width)
        let mark = label.place(.unspecified)
        return DecoratedBox(box) { piece in
            piece.canvas.group(.role(.labelledItem)) {
                if piece.isFirst { mark.draw(at: piece.origin.moved(by: origin), on: piece.canvas) }
                piece.draw()
            }
        }
    }
}
