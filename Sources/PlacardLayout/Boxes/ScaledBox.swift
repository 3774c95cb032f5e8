import Foundation

/// A box drawn smaller.
final class ScaledBox: Box {
    private let content: Box
    let scale: CGFloat

    init(_ content: Box, scale: CGFloat) {
        self.content = content
        self.scale = scale
        super.init(
            size: CGSize(width: content.size.width * scale, height: content.size.height * scale), traits: content.traits
        )
    }

    override var name: String? { "scaled" }
    override var contents: [PlacedBox] { [PlacedBox(box: content, origin: .zero)] }

    override func draw(at origin: CGPoint, on canvas: Canvas) {
        canvas.group(.transform(Transform(xx: scale, yy: scale, x0: origin.x, y0: origin.y))) {
            content.draw(at: .zero, on: canvas)
        }
    }

    override func split(in room: Room) -> Split? {
        var inner = room
        inner.height /= scale
        inner.pageHeight /= scale
        return content.take(inner).map {
            Split(head: ScaledBox($0.head, scale: scale), tail: $0.tail.map { ScaledBox($0, scale: scale) })
        }
    }
}
