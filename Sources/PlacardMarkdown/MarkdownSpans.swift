import Foundation
import PlacardLayout

/// The spans of one paragraph, heading or cell, as a text.
struct MarkdownSpans: View {
    @Environment(\.font) private var font: Font?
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
        case .code: return inner.font(.code(beside: font)).asCode()
        case .link(let address):
            if let url = URL(typed: address.trimmed), url.isFollowable {
                return inner.foregroundColor(.accentColor).linked(to: url)
            }
            faults.append(
                .warning(
                    .layout,
                    "the link to \(address.quoted) is shown as plain text; a link starts with https:, http:, mailto: or tel:"
                ))
            return inner
        default: return inner
        }
    }
}

extension MarkdownNode {
    /// One with no description is decoration.
    var image: Image? {
        guard case .picture(let address) = kind else { return nil }
        let name = address.removingPercentEncoding ?? address
        return plainText.isEmpty ? Image(decorative: name) : Image(name, label: Text(verbatim: plainText))
    }
}

extension Font {
    static func code(beside font: Font?) -> Font { .system(size: (font ?? .body).size * 0.9, design: .monospaced) }
}
