import Foundation
import PlacardLayout

extension Modifier {
    private static let shadow: Attribute<[CGFloat]> = Attribute(
        "shadow",
        ValueKind("a radius, and perhaps how far across and down, such as 4 0 2") {
            $0.lengths.flatMap { [1, 3].contains($0.count) ? $0 + [0, 0] : nil }
        })
    private static let shadowColor: Attribute<Color> = Attribute("shadowColor", .color)

    /// They act on a view with its background and its border.
    static let effects: [Modifier] = [
        Modifier(attributes: [], slot: ElementKind.mask.name) { view, bound in
            guard let slot = try bound.slot(.mask) else { return view }
            let content = try slot.view()
            return view.mask(alignment: try slot[Frame.alignment] ?? .center) { content }
        },
        Modifier(Attribute("saturation", .number)) { $0.saturation($1) },
        Modifier(Attribute("grayscale", .number)) { $0.grayscale($1) },
        Modifier(Attribute("brightness", .number)) { $0.brightness($1) },
        Modifier(Attribute("contrast", .number)) { $0.contrast($1) },
        Modifier(Attribute("hueRotation", .number)) { $0.hueRotation(.degrees($1)) },
        Modifier(flag: "colorInvert") { $0.colorInvert() },
        Modifier(Attribute("colorMultiply", .color)) { $0.colorMultiply($1) },
        Modifier(Attribute("blur", .length)) { $0.blur(radius: $1) },
        Modifier(attributes: [shadow, shadowColor]) { view, bound in
            guard let lengths = try bound[shadow] else { return view }
            return view.shadow(
                color: try bound[shadowColor] ?? .black.opacity(0.33), radius: lengths[0], x: lengths[1], y: lengths[2])
        },
        Modifier(
            Attribute("blendMode", .named(BlendMode.allCases.prefix { $0 != .sourceAtop }.map { ($0.rawValue, $0) }))
        ) { $0.blendMode($1) },
        Modifier(Attribute("scaleEffect", .number)) { $0.scaleEffect($1) },
    ]
}
