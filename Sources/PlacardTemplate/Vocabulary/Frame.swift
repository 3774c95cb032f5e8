import Foundation
import PlacardLayout

/// The attributes of `frame`.
enum Frame {
    static let width: Attribute<CGFloat> = Attribute("width", .length)
    static let height: Attribute<CGFloat> = Attribute("height", .length)
    static let alignment: Attribute<Alignment> = Attribute("alignment", .alignment)
    static let aspectRatio: Attribute<CGFloat> = Attribute("aspectRatio", .ratio)
    private static let frameAlignment: Attribute<Alignment> = Attribute("frameAlignment", .alignment)
    private static let bounds: [Attribute<CGFloat>] = [
        Attribute("minWidth", .length), Attribute("maxWidth", .maximum), Attribute("minHeight", .length),
        Attribute("maxHeight", .maximum),
    ]

    static let modifier: Modifier = Modifier(
        attributes: ([width, height] + bounds) + [alignment, frameAlignment]
    ) { view, bound in
        // A stack that aligns its children one way sits that way in its frame too.
        let own = BoundElement(element: bound.element, scope: bound.scope, build: bound.build)
        let place =
            try bound[frameAlignment] ?? (try? own[alignment]) ?? bound[alignment] ?? bound.element.kind.frameAlignment
        let limits = try bounds.map { try bound[$0] }
        let given = (width: try bound[width], height: try bound[height])
        let ratio = try bound[aspectRatio]
        let size = (
            width: given.width ?? ratio.flatMap { ratio in given.height.map { $0 * ratio } },
            height: given.height ?? ratio.flatMap { ratio in given.width.map { $0 / ratio } }
        )
        let fixed: any View =
            size == (nil, nil) ? view : view.frame(width: size.width, height: size.height, alignment: place)
        guard limits.contains(where: { $0 != nil }) else { return fixed }
        return fixed.frame(
            minWidth: limits[0], maxWidth: limits[1], minHeight: limits[2], maxHeight: limits[3], alignment: place)
    }
}
