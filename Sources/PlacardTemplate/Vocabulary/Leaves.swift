import Foundation
import PlacardComponents
import PlacardLayout

extension ElementKind {
    static let name: Attribute<String> = Attribute("name", .text)
    static let color: Attribute<Color> = Attribute("value", .color)

    private static let value: Attribute<String> = Attribute("value", .text)

    private static let minLength: Attribute<CGFloat> = Attribute("minLength", .length)

    static let colors: Attribute<[Color]> = Attribute("colors", .colors)
    private static let startPoint: Attribute<UnitPoint> = Attribute("startPoint", .point)
    private static let endPoint: Attribute<UnitPoint> = Attribute("endPoint", .point)

    static let leaves: [ElementKind] = [
        image, logo, qrCode, barcode,
        ElementKind(
            name: "StatusCapsule", attributes: [value], required: [value.name],
            build: { try $0[value].map(StatusCapsule.init) }),
        ElementKind(name: "Spacer", attributes: [minLength], build: { Spacer(minLength: try $0[minLength]) }),
        ElementKind(name: "Divider", build: { _ in Divider() }),
        ElementKind(name: "PageBreak", modifiers: [], build: { _ in PageBreak() }),
        ElementKind(
            name: "Color", attributes: [color], required: [color.name], build: { try $0[color] ?? .clear }),
        ElementKind(
            name: "LinearGradient", attributes: [colors, startPoint, endPoint],
            required: [colors.name],
            build: {
                LinearGradient(
                    colors: try $0[colors] ?? [], startPoint: try $0[startPoint] ?? .top,
                    endPoint: try $0[endPoint] ?? .bottom)
            }),
    ]

}
