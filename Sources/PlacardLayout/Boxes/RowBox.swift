import Foundation

/// Boxes side by side. The row moves whole unless it is taller than a page; then each column splits on its own.
final class RowBox: LayeredBox {
    override func split(in room: Room) -> Split? {
        guard room.isAtTop || size.height > room.pageHeight + tolerance else { return nil }
        var heads: [PlacedBox] = []
        var tails: [PlacedBox] = []
        for member in members {
            // Centring a short column against several pages would part it from its neighbours' first lines.
            let origin = CGPoint(x: member.origin.x, y: 0)
            guard let split = member.box.take(room) else { return nil }
            heads.append(PlacedBox(box: split.head, origin: origin))
            if let tail = split.tail { tails.append(PlacedBox(box: tail, origin: origin)) }
        }
        return Split(head: row(of: heads), tail: tails.isEmpty ? nil : row(of: tails))
    }

    private func row(of members: [PlacedBox]) -> RowBox {
        let height = members.reduce(0) { max($0, $1.box.size.height) }
        return RowBox(size: CGSize(width: size.width, height: height), members: members)
    }
}
