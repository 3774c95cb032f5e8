import Foundation
import PlacardLayout

extension Modifier {
    /// From the inside out. This order is part of the template format.
    static let all: [Modifier] = sizing + painting + effects + type + placing

    static let gridCellColumns: Attribute<Int> = Attribute("gridCellColumns", .count)
    static let font: Attribute<Font> = Attribute("font", .font)
    static let foregroundStyle: Attribute<Paint> = Attribute("foregroundStyle", .paint)
    static let italic: Attribute<Bool> = Attribute("italic", .flag)
    static let tracking: Attribute<CGFloat> = Attribute("tracking", .shift)
    static let weight: Attribute<Font.Weight> = Attribute("weight", .weight)
    static let smallCaps: Attribute<Bool> = Attribute("smallCaps", .flag)
    static let fontFeatures: Attribute<[String]> = Attribute("fontFeatures", .features)
    static let baselineOffset: Attribute<CGFloat> = Attribute("baselineOffset", .shift)
    static let label: Attribute<String> = Attribute("accessibilityLabel", .text)
    static let direction: Attribute<LayoutDirection?> = Attribute(
        "layoutDirection", .oneOf(["leftToRight": .leftToRight, "rightToLeft": .rightToLeft, "locale": nil]))

    /// These pass down to all the text inside.
    static let type: [Modifier] = [
        Modifier(font) { $0.font($1) },
        Modifier(Attribute("fontFamily", .text)) { $0.fontFamily($1) },
        Modifier(weight) { $0.fontWeight($1) },
        Modifier(italic) { $0.italic($1) },
        Modifier(flag: "monospacedDigit") { $0.monospacedDigit() },
        Modifier(tracking) { $0.tracking($1) },
        Modifier(foregroundStyle) { $0.foregroundStyle($1) },
        Modifier(Attribute("multilineTextAlignment", .sideOrBoth)) { view, side in
            guard let side else { return view.multilineTextAlignment(.justified) }
            return view.multilineTextAlignment(side)
        },
        Modifier(Attribute("lineLimit", .count)) { $0.lineLimit($1) },
        Modifier(Attribute("minimumScaleFactor", .fraction)) { $0.minimumScaleFactor($1) },
        Modifier(Attribute("lineSpacing", .shift)) { $0.lineSpacing($1) },
        Modifier(Attribute("paragraphSpacing", .length)) { $0.paragraphSpacing($1) },
        Modifier(
            Attribute(
                "fontDesign",
                .oneOf([
                    "default": Font.Design.default, "serif": .serif, "monospaced": .monospaced, "rounded": .rounded,
                ]))
        ) { $0.fontDesign($1) },
        Modifier(Attribute("textCase", .oneOf(["uppercase": Text.Case.uppercase, "lowercase": .lowercase]))) {
            $0.textCase($1)
        },
        Modifier(
            Attribute("truncationMode", .oneOf(["head": Text.TruncationMode.head, "middle": .middle, "tail": .tail]))
        ) { $0.truncationMode($1) },
        Modifier(Attribute("tint", .color)) { $0.tint($1) },
        Modifier(smallCaps) { $0.smallCaps($1) },
        Modifier(fontFeatures) { $0.fontFeatures($1) },
        Modifier(baselineOffset) { $0.baselineOffset($1) },
        Modifier(Attribute("balancedLines", .flag)) { $0.balancedLines($1) },
        Modifier(Attribute("hyphens", .oneOf(["manual": Hyphenation.manual, "auto": .auto]))) { $0.hyphens($1) },
        Modifier(Attribute("language", .language)) { $0.typesettingLanguage($1) },
        Modifier(attributes: [direction]) { view, bound in
            guard let direction = try layoutDirection(at: bound) else { return view }
            return view.environment(\.layoutDirection, direction)
        },
    ]

    static func layoutDirection(at bound: BoundElement) throws -> LayoutDirection? {
        try bound[direction].map { $0 ?? LayoutDirection(bound.scope.locale) }
    }

    static let padding: Modifier = Modifier(Attribute("padding", .insets)) { $0.padding($1) }

    private static let sizing: [Modifier] = [
        Modifier(Attribute("fixedSize", .axes)) {
            $0.fixedSize(horizontal: $1.contains(.horizontal), vertical: $1.contains(.vertical))
        },
        padding,
        Frame.modifier,
        Modifier(Frame.aspectRatio) { $0.aspectRatio($1, contentMode: .fit) },
    ]

    static let background: Attribute<Paint> = Attribute("background", .paint)

    static let painting: [Modifier] = [
        layer(.background), Modifier(background) { $0.background($1) }, Outline.modifier, layer(.overlay),
    ]

    private static let placing: [Modifier] = [
        Modifier(Attribute("opacity", .fraction)) { $0.opacity($1) },
        Modifier(Attribute("rotationEffect", .number)) { $0.rotationEffect(.degrees($1)) },
        Modifier(Attribute("offset", .offset)) { $0.offset($1) },
        Modifier(Attribute("position", .offset)) { $0.position(x: $1.width, y: $1.height) },
        Modifier(Attribute("zIndex", .number)) { $0.zIndex($1) },
        Modifier(Attribute("margin", .insets)) { $0.padding($1) },
        Modifier(Attribute("horizontalGuide", .guide(.horizontal.orNamed, example: "#price trailing"))) {
            view, setting in
            view.alignmentGuide(setting.guide.horizontal) { $0[setting.place.horizontal] + setting.shift }
        },
        Modifier(Attribute("verticalGuide", .guide(.vertical.orNamed, example: "top firstTextBaseline -8"))) {
            view, setting in
            view.alignmentGuide(setting.guide.vertical) { $0[setting.place.vertical] + setting.shift }
        },
        Modifier(Attribute("layoutPriority", .number)) { $0.layoutPriority($1) },
        Modifier(gridCellColumns) { $0.gridCellColumns($1) },
        Modifier(Attribute("gridColumnAlignment", .horizontal)) { $0.gridColumnAlignment($1.horizontal) },
        Modifier(Attribute("gridRowBackground", .color)) { $0.gridRowBackground($1) },
        Modifier(flag: "keepTogether") { $0.keepTogether() },
        Modifier(flag: "keepWithNext") { $0.keepWithNext() },
        Modifier(flag: "omittedAtPageBreak") { $0.omittedAtPageBreak() },
        Modifier(
            Attribute(
                "accessibilityHeading",
                .oneOf(["h1": AccessibilityHeadingLevel.h1, "h2": .h2, "h3": .h3, "h4": .h4, "h5": .h5, "h6": .h6]))
        ) {
            $0.accessibilityHeading($1)
        },
        Modifier(label) { $0.accessibilityLabel($1) },
        Modifier(Attribute("accessibilityHidden", .flag)) { $0.accessibilityHidden($1) },
        Modifier(flag: "accessibilityListItem") { $0.accessibilityListItem() },
        Modifier(Attribute("typesettingLanguage", .language)) { $0.typesettingLanguage($1) },
        Modifier(Attribute("navigationTitle", .text)) { $0.navigationTitle($1) },
    ]

    private static func layer(_ kind: ElementKind) -> Modifier {
        Modifier(attributes: [], slot: kind.name) { view, bound in
            guard let slot = try bound.slot(kind) else { return view }
            let content = try slot.view()
            let alignment = try slot[Frame.alignment] ?? .center
            return kind.name == ElementKind.overlay.name
                ? view.overlay(content, alignment: alignment) : view.background(content, alignment: alignment)
        }
    }
}
