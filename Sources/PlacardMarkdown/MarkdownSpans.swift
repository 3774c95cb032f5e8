import Foundation
import PlacardLayout

/// The spans of one paragraph, heading or cell, as a text.
struct MarkdownSpans: View {
    @Environment(\.font) private var font: Font?
    @Environment(\.layoutDirection) private var direction: LayoutDirection
    let nodes: [MarkdownNode]

    var body: some View {
        var faults: [Diagnostic] = []
        let text = text(of: nodes, faults: &faults)
        return Group {
            text
            FaultView { [faults] in faults }
        }
    }

    private func text(of nodes: [MarkdownNode], faults: inout [Diagnostic]) -> Text {
        Text(joining: nodes.map { text(of: $0, faults: &faults) })
    }

    private func text(of node: MarkdownNode, faults: inout [Diagnostic]) -> Text {
        if case .text(let text) = node.kind { return Text(verbatim: text) }
        if let image = node.image { return Text(image) }
        let inner = text(of: node.children, faults: &faults)
        switch node.kind {
        case .emphasis: return inner.italic()
        case .strong: return inner.bold()
        case .struck: return inner.strikethrough()
        case .code:
            let code = inner.font(.code(beside: font)).asCode()
            return direction == .rightToLeft ? code.isolated(.leftToRight) : code
        case .link(let address):
            if let url = node.url {
                return inner.foregroundColor(.accentText).linked(to: url)
            }
            faults.append(
                Diagnostic(
                    .look,
                    "the link to \(address.quoted) is shown as plain text; a link starts with https:, http:, mailto: or tel:"
                ))
            return inner
        default: return inner
        }
    }
}

extension MarkdownNode {
    /// Where it leads, if it is a link that may be followed.
    var url: URL? {
        guard case .link(let address) = kind, let url = URL(typed: address.trimmed), url.isFollowable else {
            return nil
        }
        return url
    }

    /// One with no description is decoration.
    var image: Image? {
        guard case .picture(let name) = kind else { return nil }
        return Image(name, label: Text(verbatim: plainText), isDecorative: plainText.isEmpty)
    }
}

extension Font {
    static func code(beside font: Font?) -> Font { .system(size: (font ?? .body).size * 0.9, design: .monospaced) }
}
