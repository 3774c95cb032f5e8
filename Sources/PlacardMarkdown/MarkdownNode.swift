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
        case picture(PictureName)
        case text(String)

        var isOfTable: Bool {
            switch self {
            case .row, .cell: true
            default: false
            }
        }
    }

    let kind: Kind
    var children: [MarkdownNode] = []

    var isInline: Bool {
        switch kind {
        case .emphasis, .strong, .struck, .code, .link, .picture, .text: true
        default: false
        }
    }

    /// The names of those in it.
    var pictures: [String] { if case .picture(let name) = kind { [name.text] } else { children.flatMap(\.pictures) } }

    func changingPictures(_ change: (inout PictureName) -> Void) -> MarkdownNode {
        guard case .picture(var name) = kind else {
            return MarkdownNode(kind: kind, children: children.map { $0.changingPictures(change) })
        }
        change(&name)
        return MarkdownNode(kind: .picture(name), children: children)
    }

    var plainText: String { if case .text(let text) = kind { text } else { children.map(\.plainText).joined() } }
}
