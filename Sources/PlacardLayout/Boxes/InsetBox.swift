import Foundation

/// Space around a box. Split over pages, the top inset stays with the first piece and the bottom with the last.
final class InsetBox: Box {
    private let content: Box
    private let insets: EdgeInsets

    init(_ content: Box, insets: EdgeInsets) {
        self.content = content
        self.insets = insets
        let size = CGSize(
            width: max(0, content.size.width + insets.horizontal), height: max(0, content.size.height + insets.vertical)
        )
        super.init(size: size, traits: content.traits)
    }

    override var name: String? { size == content.size ? nil : "frame" }
    override var contents: [PlacedBox] { [PlacedBox(box: content, origin: CGPoint(x: insets.leading, y: insets.top))] }

    override func draw(at origin: CGPoint, on canvas: Canvas) {
        content.draw(at: CGPoint(x: origin.x + insets.leading, y: origin.y + insets.top), on: canvas)
    }

    override func split(in room: Room) -> Split? {
        var inner = room
        inner.height -= insets.top
        guard let whole = content.take(inner) else { return nil }
        if whole.tail != nil { return pieces(of: whole) }
        if whole.head.size.height + insets.bottom <= inner.height + tolerance {
            return Split(head: InsetBox(whole.head, insets: insets), tail: nil)
        }
        // Only the bottom inset is left over, so some content has to go with it.
        var shorter = inner
        shorter.height = whole.head.size.height - shortfall
        if let split = content.take(shorter), split.tail != nil { return pieces(of: split) }
        guard room.isAtTop else { return nil }
        var squeezed = insets
        squeezed.bottom = max(0, inner.height - whole.head.size.height)
        return Split(head: InsetBox(whole.head, insets: squeezed), tail: nil)
    }

    private func pieces(of split: Split) -> Split {
        if split.isPostponed { return Split(head: split.head, tail: split.tail.map { InsetBox($0, insets: insets) }) }
        var upper = insets
        var lower = insets
        upper.bottom = 0
        lower.top = 0
        return Split(head: InsetBox(split.head, insets: upper), tail: split.tail.map { InsetBox($0, insets: lower) })
    }
}
