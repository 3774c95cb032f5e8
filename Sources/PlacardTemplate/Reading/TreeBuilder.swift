import CXML
import Foundation
import PlacardLayout

/// Builds tags from libxml2's events, and words its complaints.
final class TreeBuilder {
    private var open: [XMLTag] = []
    private(set) var root: XMLTag?
    private(set) var fault: Diagnostic?
    private let source: SourceLines

    init(source: SourceLines) { self.source = source }

    static let listener: pl_xml_listener = { context, event, name, text, line in
        guard let context, let name, let text else { return }
        Unmanaged<TreeBuilder>.fromOpaque(context).takeUnretainedValue().note(
            event, name: String(cString: name), text: String(cString: text), line: line)
    }

    private func note(_ event: pl_xml_event, name: String, text: String, line: Int) {
        switch event {
        case pl_xml_open:
            open.append(XMLTag(name: name, line: source.line(of: "<" + name, upTo: line)))
            if open.count > XMLTag.deepest, fault == nil {
                fault = Diagnostic(.limit, "elements are nested more than \(XMLTag.deepest) deep", line: line)
            }
        case pl_xml_attribute:
            open[open.count - 1].attributes.append(
                (name, text, max(open[open.count - 1].line, source.line(of: name + "=", upTo: line))))
        case pl_xml_text:
            // Text is numbered by the line on which it ends, too.
            let start = max(open[open.count - 1].line, line - text.utf8.count { $0 == 0x0A })
            open[open.count - 1].children += SourceLines.pieces(of: text, from: start).map {
                .text($0.text, line: $0.line)
            }
        case pl_xml_close:
            let tag = open.removeLast()
            if open.isEmpty { root = tag } else { open[open.count - 1].children.append(.tag(tag)) }
        default:
            if !text.contains("Document is empty") {
                fault = Diagnostic(.template, Self.explaining(text.prefix { !$0.isNewline }), line: line)
            }
        }
    }

    private static func explaining(_ reason: Substring) -> String {
        if reason.contains("EntityRef") { return "an & must be written &amp;" }
        if reason.hasPrefix("Entity '") { return "\(reason); type the character itself, or its number, as in &#160;" }
        if reason.hasPrefix("AttValue: \"") { return "an attribute's value needs straight quotes around it" }
        if reason.hasPrefix("Start tag expected") {
            return "this is no template, which starts with <Card> or <Document>; the data comes second"
        }
        if reason.contains("Unescaped '<'") { return "a < in a value must be written &lt;" }
        return reason.contains("DOCTYPE") ? String(reason) : "this is not well-formed XML: \(reason)"
    }
}
