import Foundation
import PlacardData
import PlacardLayout

extension ElementKind {
    static let size: Attribute<PageSize> = Attribute(
        "size",
        ValueKind(expected: "a name such as a6, or a size such as 85x55mm", words: { _ in PageSize.named.map(\.key) }) {
            text, _ in PageSize(text)
        })
    static let landscape: Attribute<Bool> = Attribute("landscape", .flag)
    static let pageMargin: Attribute<EdgeInsets> = Attribute("margin", .insets)
    static let title: Attribute<String> = Attribute("title", .text)
    static let isForAll: Attribute<Bool> = Attribute("for", .oneOf(["each": false, "all": true]))
    static let splitting: Attribute<RowOrder> = Attribute("splitBy", .order, sight: .item)
    private static let pinX: Attribute<CGFloat> = Attribute("x", .length)
    private static let pinY: Attribute<CGFloat> = Attribute("y", .length)
    private static let page: [any AnyAttribute] = [
        splitting, size, landscape, pageMargin, title, isForAll,
        spacing,
    ]

    static let pageHeaderBand: ElementKind = band("Header")
    static let pageFooterBand: ElementKind = band("Footer")

    static let pageBackground: ElementKind = ElementKind(
        name: background.name, attributes: [Frame.alignment], content: .views, modifiers: [],
        binds: { _ in ["page"] })
    static let cover: ElementKind = ElementKind(
        name: "Cover", attributes: [spacing, Frame.alignment], content: .views, modifiers: card.modifiers)
    static let contents: ElementKind = ElementKind(name: "Contents", build: { _ in Contents() })
    /// Its modifiers apply to what it pins.
    static let pinned: ElementKind = ElementKind(
        name: "Pinned", attributes: [pinX, pinY, spacing, across],
        required: [pinX.name, pinY.name],
        content: .views, frameAlignment: .topLeading,
        build: { bound in
            let content = try bound.children()
            return VStack(alignment: try bound[across]?.horizontal ?? .leading, spacing: try bound[spacing]) { content }
        },
        finish: { view, bound in Pinned(x: try bound[pinX] ?? 0, y: try bound[pinY] ?? 0) { view } })

    /// Its padding lies inside the page, and its background and border span the page.
    static let card: ElementKind = ElementKind(
        name: "Card", attributes: page + [Frame.alignment], content: .views,
        modifiers: [Modifier.padding] + Modifier.painting + Modifier.type)

    static let document: ElementKind = ElementKind(
        name: "Document", attributes: page + [across, Modifier.background], content: .views,
        slots: [pageHeaderBand, pageFooterBand, cover, pageBackground], modifiers: Modifier.type)

    static let roots: [ElementKind] = [card, document]

    private static func band(_ name: String) -> ElementKind {
        ElementKind(name: name, content: .views, binds: { _ in ["page"] })
    }
}
