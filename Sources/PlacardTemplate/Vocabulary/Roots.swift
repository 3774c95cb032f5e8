import Foundation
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
    private static let page: [AnyAttribute] = [
        size.erased, landscape.erased, pageMargin.erased, title.erased, isForAll.erased, spacing.erased,
    ]

    static let pageHeaderBand: ElementKind = band("Header")
    static let pageFooterBand: ElementKind = band("Footer")

    /// Its padding lies inside the page, and its background and border span the page.
    static let card: ElementKind = ElementKind(
        name: "Card", attributes: page + [Frame.alignment.erased], content: .views,
        modifiers: [Modifier.padding] + Modifier.painting + Modifier.type)

    static let document: ElementKind = ElementKind(
        name: "Document", attributes: page + [across.erased, Modifier.background.erased], content: .views,
        slots: [pageHeaderBand, pageFooterBand], modifiers: Modifier.type)

    static let roots: [ElementKind] = [card, document]

    private static func band(_ name: String) -> ElementKind {
        ElementKind(name: name, content: .views, binds: { _ in ["page"] })
    }
}
