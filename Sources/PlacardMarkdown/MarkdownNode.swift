import PlacardLayout

/// A block or a span of a Markdown text.
struct MarkdownNode {
    enum Kind {
        case document, paragraph, quote, rule, codeBlock, item, table, row
        case heading(level: Int)
        /// `start` is `nil` for bullets.
        case list(start: Int?, isTight: Bool)
        case cell(TextAlignment?)
        case emphasis, strong, struck, code
        case link(String)
        case picture(String)
        case text(String)
    }

    let kind: Kind
    var children: [MarkdownNode] = []

    var isInline: Bool {
        switch kind {
        case .emphasis, .strong, .struck, .code, .link, .picture, .text: true
        default: false
        }
    }

    var plainText: String { if case .text(let text) = kind { text } else { children.map(\.plainText).joined() } }
}
