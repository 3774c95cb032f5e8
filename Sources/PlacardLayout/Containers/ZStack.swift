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
        Primitive.node { ZStackNode(content.nodes(in: $0.inside(nil)), alignment: $0.directed(alignment)) }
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
        let (size, meeting) = extent(of: answers)
        var result = Dimensions(size: size)
        for answer in answers { result.include(answer, at: offset(of: answer, to: meeting)) }
        return result
    }

    override func place(_ proposal: ProposedViewSize) -> Box {
        let size = size(for: proposal)
        var offer = ProposedViewSize(size)
        offer.heightFollowsContent = !proposal.limitsHeight
        let meeting = extent(of: sizing.map { $0.dimensions(for: offer) }).meeting
        let members = children.map { child -> PlacedBox in
            let answer = child.dimensions(for: offer)
            let origin = offset(of: answer, to: meeting).mirrored(
                alignment.isMirrored, width: answer.size.width, in: size.width)
            return PlacedBox(box: child.place(offer), origin: origin)
        }
        return StackedBox(size: size, members: children.paintingOrder?.map { members[$0] } ?? members)
    }

    /// `meeting` is where the two guides cross.
    private func extent(of answers: [Dimensions]) -> (size: CGSize, meeting: CGPoint) {
        let across = alignment.horizontal.guide.span(of: answers)
        let down = alignment.vertical.guide.span(of: answers)
        return (CGSize(width: across.length, height: down.length), CGPoint(x: across.guide, y: down.guide))
    }

    private func offset(of answer: Dimensions, to meeting: CGPoint) -> CGPoint {
        CGPoint(x: meeting.x - answer[alignment.horizontal.guide], y: meeting.y - answer[alignment.vertical.guide])
    }
}
