import Foundation

/// Ends the page. What follows starts on the next one. On a card it does nothing.
public struct PageBreak: View {
    /// Makes a page break.
    public init() {}

    public var body: some View {
        Primitive { context, nodes in
            guard context.flows else { return }
            let node = BoxChangingNode(Node()) { _ in Box(size: .zero, traits: [.isBreak, .containsBreak]) }
            node.edges.isSpacer = true
            nodes.append(node)
        }
    }
}

extension View {
    /// Keeps this view on one page, unless it is taller than a page.
    public func keepTogether() -> some View {
        wrappingEach { node, _ in BoxChangingNode(node) { KeepingBox($0, staysWhole: true) } }
    }

    /// Keeps the end of this view on the same page as the start of the next, as a heading should be.
    public func keepWithNext() -> some View {
        wrappingEach { node, _ in BoxChangingNode(node) { KeepingBox($0, adding: .keepsWithNext) } }
    }

    /// Leaves this view out where it would end or start a page, as a ``Divider`` is. Use it for rules of your own.
    public func omittedAtPageBreak() -> some View {
        wrappingEach { node, _ in node.omittedAtPageBreak() }
    }
}

extension Node {
    func omittedAtPageBreak() -> Node {
        BoxChangingNode(self) { KeepingBox($0, adding: .isDroppedAtBreak, staysWhole: true) }
    }
}

final class KeepingBox: Box {
    private let content: Box
    private let staysWhole: Bool

    init(_ content: Box, adding traits: BreakTraits = [], staysWhole: Bool = false) {
        self.content = content
        self.staysWhole = staysWhole
        super.init(size: content.size, traits: content.traits.union(traits))
    }

    override var name: String? { nil }
    override var contents: [PlacedBox] { [PlacedBox(box: content, origin: .zero)] }

    override func draw(at origin: CGPoint, on canvas: Canvas) { content.draw(at: origin, on: canvas) }

    override func split(in room: Room) -> Split? {
        let canStayWhole = size.height <= room.pageHeight + tolerance && !traits.contains(.containsBreak)
        if staysWhole, canStayWhole || traits.contains(.isDroppedAtBreak), !room.isAtTop { return nil }
        return content.take(room).map { split in
            Split(
                head: split.head, tail: split.tail.map { KeepingBox($0, adding: traits.intersection(.keepsWithNext)) })
        }
    }
}
