import Foundation

/// A table's cells side by side on one baseline.
final class CellRowBox: Box {
    struct Cell {
        let box: Box
        let extent: CellExtent
        let x: CGFloat
        let columns: Range<Int>
    }

    private let cells: [Cell]
    private let extent: CellExtent
    private let insets: EdgeInsets
    private let role: Role

    /// A `role` of `line` leaves the cells without tags.
    init(_ cells: [Cell], width: CGFloat, insets: EdgeInsets, role: Role) {
        self.cells = cells
        self.insets = insets
        self.role = role
        extent = .union(cells.lazy.map(\.extent))
        let breaks = cells.contains { $0.box.traits.contains(.containsBreak) }
        super.init(
            size: CGSize(width: width, height: max(0, extent.height + insets.vertical)),
            traits: breaks ? .containsBreak : [])
    }

    override var name: String? { "table row" }

    override var contents: [PlacedBox] {
        cells.map { PlacedBox(box: $0.box, origin: CGPoint(x: $0.x, y: insets.top + extent.above - $0.extent.above)) }
    }

    override func draw(at origin: CGPoint, on canvas: Canvas) {
        canvas.group(.role(role)) {
            for cell in cells {
                let place = CGPoint(x: origin.x + cell.x, y: origin.y + insets.top + extent.above - cell.extent.above)
                if case .line = role {
                    cell.box.draw(at: place, on: canvas)
                } else {
                    canvas.group(.role(.cell(columns: cell.columns))) { cell.box.draw(at: place, on: canvas) }
                }
            }
        }
    }

    override func split(in room: Room) -> Split? {
        let members = cells.map { cell in
            let drop = EdgeInsets(top: extent.above - cell.extent.above, leading: 0, bottom: 0, trailing: 0)
            let box = if case .line = role { cell.box } else { cell.box.playing(.cell(columns: cell.columns)) }
            return PlacedBox(box: InsetBox(box, insets: drop), origin: CGPoint(x: cell.x, y: 0))
        }
        let row = RowBox(size: CGSize(width: size.width, height: extent.height), members: members)
        return InsetBox(row, insets: insets).playing(role).take(room)
    }
}

extension Box {
    func playing(_ role: Role) -> Box { DecoratedBox(self) { piece in piece.canvas.group(.role(role), piece.draw) } }
}
