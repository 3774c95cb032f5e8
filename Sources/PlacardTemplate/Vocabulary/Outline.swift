import Foundation
import PlacardLayout

/// A clip, and a border that follows it.
enum Outline {
    private enum Form { case rectangle, capsule, circle, ellipse }

    static let cornerRadius: Attribute<CGFloat> = Attribute("cornerRadius", .length)
    private static let clipShape: Attribute<Form> = Attribute(
        "clipShape", .oneOf(["rectangle": .rectangle, "capsule": .capsule, "circle": .circle, "ellipse": .ellipse]))
    private static let clipped: Attribute<Bool> = Attribute("clipped", .flag)
    private static let border: Attribute<Color> = Attribute("border", .color)
    private static let borderWidth: Attribute<CGFloat> = Attribute("borderWidth", .length)

    static let modifier: Modifier = Modifier(attributes: [
        clipShape, cornerRadius, clipped, border, borderWidth,
    ]) { view, bound in
        let form = try bound[clipShape]
        let radius = try bound[cornerRadius]
        let width = try bound[borderWidth]
        let shape: any InsettableShape =
            switch form {
            case .capsule: Capsule()
            case .circle: Circle()
            case .ellipse: Ellipse()
            case .rectangle, nil: RoundedRectangle(cornerRadius: radius ?? 0)
            }
        let mayCutText = try bound[clipped] == true
        let inside: any View =
            mayCutText || form != nil || radius != nil ? clip(AnyView(view), to: shape, mayCutText: mayCutText) : view
        guard let color = try bound[border] ?? (width == nil ? nil : .primary) else { return inside }
        return inside.overlay(AnyView(shape.strokeBorder(color, lineWidth: width ?? 1)))
    }

    private static func clip(_ view: AnyView, to shape: some Shape, mayCutText: Bool) -> AnyView {
        mayCutText ? AnyView(view.clipped(to: shape)) : AnyView(view.clipShape(shape))
    }
}
