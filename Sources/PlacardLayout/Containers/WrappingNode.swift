import Foundation

/// Children at their ideal widths, in as many rows as they need.
final class WrappingNode: Node {
    private let children: [Node]
    private let alignment: Alignment
    private let spacing: CGFloat
    private var arrangements: [CGFloat?: Node] = [:]

    init(_ children: [Node], alignment: Alignment, spacing: CGFloat?) {
        self.children = children
        self.alignment = alignment
        self.spacing = spacing ?? SpacingEdges.standardGap
    }

    override func measure(_ proposal: ProposedViewSize) -> Dimensions {
        var dimensions = rows(within: proposal.width).dimensions(for: .unspecified)
        dimensions.size.width = max(dimensions.size.width, proposal.width ?? 0)
        return dimensions
    }

    override func place(_ proposal: ProposedViewSize) -> Box {
        let rows = rows(within: proposal.width).place(.unspecified)
        return InsetBox(
            rows,
            insets: EdgeInsets(trailing: size(for: proposal).width - rows.size.width).mirrored(alignment.isMirrored))
    }

    private func rows(within width: CGFloat?) -> Node {
        if let known = arrangements[width] { return known }
        let limit = width ?? .infinity
        var rows: [[Node]] = []
        var used: CGFloat = 0
        for child in children {
            let fitted = OfferedWidthNode(child, width: child.size(for: .unspecified).width > limit ? limit : nil)
            let length = fitted.size(for: .unspecified).width
            if rows.isEmpty || used + length > limit + tolerance {
                rows.append([])
                used = 0
            }
            rows[rows.count - 1].append(fitted)
            used += length + spacing
        }
        let lines = rows.map {
            OfferedWidthNode(StackNode(.horizontal, $0, alignment: alignment, spacing: spacing), width: nil)
        }
        let column = StackNode(
            .vertical, lines, alignment: alignment, spacing: max(spacing, SpacingEdges.standardGap))
        arrangements[width] = column
        return column
    }
}
