import Foundation
import PlacardLayout

extension ElementKind {
    /// What may stand wherever a view may.
    static let views: [ElementKind] =
        containers + leaves + shapes + components + [
            text, condition, loop, timeline, definition, requirement, table, chart, contents, pinned, markdown, columns,
        ]
    /// Every element that the format has.
    static let all: [ElementKind] =
        roots + [part, namedColor, field, include] + views + [
            lineBreak, otherwise, sectionHeader, pageFooterBand, background, overlay, mask, cover, column, columnGroup,
        ] + MarkElement.kinds.map(\.element)
}
