import Foundation

/// Views on top of one another, the first at the back. It never breaks over pages.
public struct ZStack<Content: View>: View {
    private let alignment: Alignment
    private let content: Content

    /// Layers `content`.
    public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
        self.alignment = alignment
        self.content = content()
    }

    public var body: some View {
        Primitive.node { ZStackNode(content.nodes(in: $0.inside(nil)), alignment: alignment) }
    }
}

final class ZStackNode: Node {
    private let children: [Node]
    /// Only the children of the highest priority count towards the size.
    private let sizing: [Node]
    private let alignment: Alignment

    init(_ children: [Node], alignment: Alignment) {
        self.children = children
        self.alignment = alignment
        let highest = children.map(\.priority).max()
        sizing = children.filter { $0.priority == highest }
        super.init()
        edges = .shared(by: children)
    }

    /// The stack that several views form where they share one space.
    static func layers(of nodes: [Node], alignment: Alignment) -> Node {
        nodes.count == 1 ? nodes[0] : ZStackNode(nodes, alignment: alignment)
    }

    override func measure(_ proposal: ProposedViewSize) -> Dimensions {
        let answers = sizing.map { $0.dimensions(for: proposal) }
        let span = alignment.vertical.span(of: answers)
        var result = Dimensions(size: CGSize(width: answers.reduce(0) { max($0, $1.size.width) }, height: span.height))
        for answer in answers {
            result.includeBaselines(of: answer, at: span.guide - alignment.vertical.guide(in: answer))
        }
        return result
    }

    override func place(_ proposal: ProposedViewSize) -> Box {
        let size = size(for: proposal)
        var offer = ProposedViewSize(size)
        offer.heightFollowsContent = !proposal.limitsHeight
        let width = self.size(for: offer).width
        let guide = alignment.vertical.span(of: sizing.map { $0.dimensions(for: offer) }).guide
        let members = children.map { child -> PlacedBox in
            let answer = child.dimensions(for: offer)
            let origin = CGPoint(
                x: (width - answer.size.width) * alignment.horizontal.fraction,
                y: guide - alignment.vertical.guide(in: answer))
            return PlacedBox(box: child.place(offer), origin: origin)
        }
        return LayeredBox(size: size, members: members)
    }
}
