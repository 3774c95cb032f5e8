import Foundation
import PlacardLayout

extension ElementKind {
    private static let trim: Attribute<UnitPoint> = Attribute("trim", .span)
    private static let lineCap: Attribute<StrokeStyle.LineCap> = Attribute(
        "lineCap", .oneOf(["butt": .butt, "round": .round, "square": .square]))
    private static let cornerRadii: Attribute<EdgeInsets> = Attribute("cornerRadii", .insets)
    private static let fill: Attribute<Paint> = Attribute("fill", .paint)
    private static let stroke: Attribute<Paint> = Attribute("stroke", .paint)
    private static let strokeBorder: Attribute<Paint> = Attribute("strokeBorder", .paint)
    private static let lineWidth: Attribute<CGFloat> = Attribute("lineWidth", .length)
    private static let points: Attribute<[CGPoint]> = Attribute("points", .points)
    private static let isClosed: Attribute<Bool> = Attribute("closed", .flag)

    static let shapes: [ElementKind] = [
        shape("Rectangle") { _ in Rectangle() },
        shape("RoundedRectangle", [Outline.cornerRadius]) {
            RoundedRectangle(cornerRadius: try $0[Outline.cornerRadius] ?? 8)
        },
        shape("UnevenRoundedRectangle", [cornerRadii]) { bound in
            let radii = try bound[cornerRadii] ?? EdgeInsets()
            return UnevenRoundedRectangle(
                topLeadingRadius: radii.top, bottomLeadingRadius: radii.leading, bottomTrailingRadius: radii.bottom,
                topTrailingRadius: radii.trailing)
        },
        shape("Capsule") { _ in Capsule() },
        shape("Circle") { _ in Circle() },
        shape("Ellipse") { _ in Ellipse() },
        ElementKind(
            name: "Path",
            attributes: [
                points, isClosed, fill, stroke, lineWidth, lineCap,
                trim,
            ], required: [points.name], build: path),
    ]

    private static func shape(
        _ name: String, _ extra: [any AnyAttribute] = [],
        make: @escaping @Sendable (BoundElement) throws -> any InsettableShape
    ) -> ElementKind {
        ElementKind(
            name: name,
            attributes: extra + [
                fill, stroke, strokeBorder, lineWidth, lineCap, trim,
            ],
            build: { bound in
                let shape = try make(bound)
                return try painted(shape, inset: { shape.inset(by: $0) }, at: bound)
            })
    }

    private static func path(at bound: BoundElement) throws -> any View {
        var path = Path()
        guard let corners = try bound[points] else { return path }
        path.addLines(corners)
        if try bound[isClosed] == true { path.closeSubpath() }
        return try painted(path, inset: { _ in path }, at: bound)
    }

    private static func painted(_ whole: any Shape, inset: (CGFloat) -> any Shape, at bound: BoundElement) throws
        -> any View
    {
        let line = StrokeStyle(lineWidth: try bound[lineWidth] ?? 1, lineCap: try bound[lineCap] ?? .butt)
        let span = try bound[trim]
        func trimmed(_ shape: any Shape) -> any Shape { span.map { shape.trim(from: $0.x, to: $0.y) } ?? shape }
        let shape = trimmed(whole)
        let lines = [
            try bound[stroke].map { AnyView(shape.stroke($0, style: line)) },
            try bound[strokeBorder].map { AnyView(trimmed(inset(line.lineWidth / 2)).stroke($0, style: line)) },
        ].compactMap { $0 }
        guard let paint = try bound[fill] ?? (lines.isEmpty ? nil : .color(.clear)) else { return shape }
        return AnyView(shape.fill(paint)).overlay(ViewList(lines))
    }
}
