import Foundation

/// The look of a stretch of text, settled against its environment.
struct SpanStyle {
    /// It has small capitals only where they must be made up.
    private(set) var font: FontRequest
    var size: CGFloat
    var tracking: CGFloat
    /// How far it stands above the line's baseline.
    let rise: CGFloat
    let edge: SpacingEdges.TextEdge
    let paint: ResolvedStyle
    let isUnderlined: Bool
    let isStruck: Bool
    let linePaint: ResolvedStyle?
    let isRedacted: Bool
    let isCode: Bool
    let link: URL?
    let isFigure: (@Sendable () -> Bool)?
    /// Drawn in place of its text.
    var picture: InlinePicture?
    /// Whether its letters are drawn as capitals.
    var showsCapitals: Bool = false

    private static let sizes: ClosedRange<CGFloat> = 0.1...5000

    init(_ segment: Text.Segment, in context: _ResolveContext) {
        let changes = segment.changes.over(context.environment.fontChanges)
        let chosen = changes.applied(to: segment.font ?? context.environment.font ?? .body)
        if !Self.sizes.contains(chosen.size) {
            context.session.report(
                Diagnostic(.layout, "a font size of \(chosen.size.brief) is not between 0.1 and 5000"))
        }
        font = chosen.request
        size = Self.sizes.contains(chosen.size) ? chosen.size : 1
        tracking = context.finite(changes.tracking, "tracking") ?? 0
        rise = context.finite(changes.baselineOffset, "baselineOffset") ?? 0
        let metrics = context.session.shaper.metrics(of: font)
        edge = SpacingEdges.TextEdge(
            ascent: metrics.ascent * size, descent: metrics.descent * size, capHeight: metrics.capHeight * size,
            leading: max(0, (chosen.leading ?? 0) - (metrics.ascent + metrics.descent) * size))
        paint = (segment.style ?? HierarchicalShapeStyle.primary)._paint(in: context.environment)
        isUnderlined = changes.isUnderlined == true
        isStruck = changes.isStruck == true
        isRedacted = changes.isRedacted == true
        linePaint = segment.lineStyle?._paint(in: context.environment)
        isCode = segment.isCode
        link = segment.link
        isFigure = segment.isFigure
        picture = segment.picture?(paint, context)
        if font.hasSmallCapitals || !font.features.isEmpty { settleFeatures(in: context.session) }
    }

    private mutating func settleFeatures(in session: LayoutSession) {
        var plain = font
        plain.features = []
        font.features.removeAll { setting in
            guard let feature = FontFeature(setting) else {
                session.report(
                    Diagnostic(.font, "\(setting.quoted) is no OpenType feature; write one as ss01, -liga or salt=2"))
                return true
            }
            if feature.isOn, !session.shaper.has(feature: feature.tag, in: plain) {
                let name = plain.family.map { "the font \($0.quoted)" } ?? "the default font"
                session.report(
                    Diagnostic(.font, "\(name) has no feature \(feature.tag.quoted); choose a font that does"))
            }
            return false
        }
        guard font.hasSmallCapitals, session.shaper.has(feature: "smcp", in: plain) else { return }
        font.hasSmallCapitals = false
        font.features.append("smcp")
    }
}
