import PlacardLayout

/// Builds the cells of a `<GridRow>`. What shows nothing leaves its columns empty, or the later cells would move
/// under the wrong headers.
extension BoundElement {
    func cells() throws -> [AnyView] {
        try boundChildren().flatMap { cell -> [AnyView] in
            switch cell.element.kind.name {
            case ElementKind.loop.name, "PageBreak": return [try cell.view()]
            case ElementKind.condition.name:
                if let branch = try cell.placingFaults({ try ElementKind.branch(at: cell) }) {
                    return try branch.cells()
                }
                return [AnyView(EmptyView().orEmptyCell(columns: try cell.columnCount()))]
            default: return [AnyView(try cell.view().orEmptyCell(columns: cell.columnCount()))]
            }
        }
    }

    /// The columns that it takes when it shows something.
    private func columnCount() throws -> Int {
        guard !element.isStatement else { return 0 }
        let span = (try? self[Modifier.gridCellColumns]).map { min($0, 1000) }
        let isTransparent = [ElementKind.condition.name, "Group"].contains(element.kind.name)
        let members = isTransparent ? element.childElements : element.kind.definition.flatMap(\.childElements)
        guard isTransparent || !members.isEmpty else { return span ?? 1 }
        let counts = try members.map { try span ?? child($0).columnCount() }
        // A part or a group that shows nothing has only conditions in it, of which one would have held.
        return element.isOf(.condition) ? counts.reduce(0, +) : counts.max() ?? 0
    }
}
