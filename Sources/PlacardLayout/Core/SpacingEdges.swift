import Foundation

/// What a view's neighbours see when a stack picks its default spacing.
struct SpacingEdges {
    /// The metrics of a line of text at an edge, in points.
    struct TextEdge {
        let ascent: CGFloat
        let descent: CGFloat
        let capHeight: CGFloat
        let leading: CGFloat

        var clearance: CGFloat { descent + (ascent + descent) / 10 }
    }

    static let standardGap: CGFloat = 8

    var top: TextEdge?
    var bottom: TextEdge?
    var isSpacer: Bool = false
    /// Where a spacer is padded, it keeps its distance as any view does.
    var padded: Edge.Set = []

    func gap(to next: SpacingEdges, along axis: Axis) -> CGFloat {
        if isSpacer, !padded.contains(axis == .vertical ? .bottom : .trailing) { return 0 }
        if next.isSpacer, !next.padded.contains(axis == .vertical ? .top : .leading) { return 0 }
        guard axis == .vertical else { return Self.standardGap }
        switch (bottom, next.top) {
        case (nil, nil): return Self.standardGap
        case (nil, let lower?): return lower.clearance
        case (let upper?, nil): return upper.clearance + upper.ascent - upper.capHeight
        case (_, let lower?): return lower.leading
        }
    }

    /// The edges of views that lie side by side or on top of one another: text only where all are text.
    static func shared(by nodes: [Node]) -> SpacingEdges {
        let solid = nodes.lazy.map(\.edges).filter { !$0.isSpacer }
        return SpacingEdges(
            top: solid.allSatisfy { $0.top != nil } ? solid.first?.top : nil,
            bottom: solid.allSatisfy { $0.bottom != nil } ? solid.first?.bottom : nil)
    }
}
