import Foundation

/// The look of a stretch of text, settled against its environment.
struct SpanStyle {
    let font: FontRequest
    let size: CGFloat
    let tracking: CGFloat
    let edge: SpacingEdges.TextEdge
    let paint: ResolvedStyle
    let isUnderlined: Bool
    let isStruck: Bool

    private static let sizes: ClosedRange<CGFloat> = 0.1...5000

    init(_ segment: Text.Segment, in context: _ResolveContext) {
        let changes = segment.changes.over(context.environment.fontChanges)
        let chosen = changes.applied(to: segment.font ?? context.environment.font ?? .body)
        if !Self.sizes.contains(chosen.size) {
            context.session.report(.error(.layout, "a font size of \(chosen.size.brief) is not between 0.1 and 5000"))
        }
        font = chosen.request
        size = Self.sizes.contains(chosen.size) ? chosen.size : 1
        tracking = context.finite(changes.tracking, "tracking") ?? 0
        let metrics = context.session.shaper.metrics(of: font)
        edge = SpacingEdges.TextEdge(
            ascent: metrics.ascent * size, descent: metrics.descent * size, capHeight: metrics.capHeight * size,
            leading: max(0, (chosen.leading ?? 0) - (metrics.ascent + metrics.descent) * size))
        paint = (segment.style ?? HierarchicalShapeStyle.primary)._paint(in: context.environment)
        isUnderlined = segment.isUnderlined
        isStruck = segment.isStruck
    }
}
