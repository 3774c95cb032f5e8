import Foundation

/// Boxes side by side. The row moves whole unless it is taller than a page or holds a page break; then each column
/// splits on its own.
final class RowBox: LayeredBox {
    init(size: CGSize, members: [PlacedBox]) {
        let breaks = members.contains { $0.box.traits.intersection([.containsBreak, .isBreak]) == .containsBreak }
        super.init(size: size, members: members, traits: breaks ? .containsBreak : [])
    }

    override var name: String? { "row" }

    override func split(in room: Room) -> Split? {
        guard room.isAtTop || size.height > room.pageHeight + tolerance || traits.contains(.containsBreak) else {
            return nil
        }
        var heads: [PlacedBox] = []
        var tails: [PlacedBox] = []
        for member in members {
            // Centring a short column against several pages would part it from its neighbours' first lines.
            let origin = CGPoint(x: member.origin.x, y: 0)
            guard let split = member.box.take(room) else { return nil }
            heads.append(PlacedBox(box: split.head, origin: origin))
            if let tail = split.tail { tails.append(PlacedBox(box: tail, origin: origin)) }
        }
        // A break that closes a column leaves an empty tail, which matters only where no other column goes on.
        let going = tails.filter { !$0.box.traits.contains(.isDroppedAtBreak) }
        return Split(head: row(of: heads), tail: going.isEmpty ? tails.first?.box : row(of: going))
    }

    private func row(of members: [PlacedBox]) -> RowBox {
        let height = members.reduce(0) { max($0, $1.box.size.height) }
        return RowBox(size: CGSize(width: size.width, height: height), members: members)
    }
}
