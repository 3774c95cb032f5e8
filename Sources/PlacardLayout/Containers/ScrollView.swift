import Foundation

/// On paper, a vertical scroll view flows over pages and a horizontal one wraps its `HStack` into rows.
public struct ScrollView<Content: View>: View {
    private let axes: Axis.Set
    private let content: Content

    /// Makes a scroll view. Paper has no indicators.
    public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
        self.axes = axes
        self.content = content()
    }

    public var body: some View {
        Primitive.node { context in
            var inner = context.inside(nil)
            inner.wrapsRows = axes.contains(.horizontal)
            let child: Node
            if axes == .horizontal {
                let nodes = content.nodes(in: inner)
                child = nodes.count == 1 ? nodes[0] : WrappingNode(nodes, alignment: .center, spacing: nil)
            } else {
                child = content.node(in: inner)
            }
            let node = IdealSizeNode(child, axes: .vertical)
            node.fillsScreen = axes.contains(.vertical)
            return node
        }
    }
}
