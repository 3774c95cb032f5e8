import CXML
import Foundation

/// The words of some HTML, with a line for each of its lines and items, and a blank one between its paragraphs.
final class HTMLText {
    private static let paragraphs: Set<String> = [
        "p", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "dl", "table", "blockquote", "pre", "hr",
    ]
    private static let lines: Set<String> = [
        "div", "li", "tr", "dt", "dd", "section", "article", "header", "footer", "figcaption", "caption",
    ]
    private static let hidden: Set<String> = ["head", "script", "style", "template", "noscript"]

    private static let struck: Set<String> = ["del", "s", "strike"]
    private static let shifted: [String: [Character: Character]] = ["sup": "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "sub": "₀₁₂₃₄₅₆₇₈₉₊₋"]
        .mapValues {
            Dictionary(uniqueKeysWithValues: zip("0123456789+-", $0))
        }

    private var text: String = ""
    /// The open elements, each with the number of its items so far.
    private var open: [(name: String, items: Int)] = []
    /// What is to stand before the next word.
    private var lineEnds: Int = 0
    private var hasSpace: Bool = false
    private var marker: String = ""

    /// `nil` if it cannot be read whole.
    static func text(of html: String) -> String? {
        let reader = HTMLText()
        let source = "<body>" + html
        let listener: pl_xml_listener = { context, event, name, text, _ in
            guard let context, let name, let text else { return }
            Unmanaged<HTMLText>.fromOpaque(context).takeUnretainedValue().note(
                event, name: String(cString: name), text: String(cString: text))
        }
        return pl_html_parse(source, Int32(source.utf8.count), listener, Unmanaged.passUnretained(reader).toOpaque())
            ? reader.text : nil
    }

    private func note(_ event: pl_xml_event, name: String, text: String) {
        switch event {
        case pl_xml_open:
            part(at: name)
            if name == "br" { lineEnds = min(2, lineEnds + 1) }
            if name == "li", let list = open.indices.last {
                open[list].items += 1
                marker = open[list].name == "ol" ? "\(open[list].items). " : "• "
            }
            open.append((name, 0))
        case pl_xml_attribute where name == "start" && open.last?.name == "ol":
            open[open.count - 1].items = Int(Int32(text) ?? 1) - 1
        case pl_xml_close: part(at: open.removeLast().name)
        case pl_xml_text where !open.contains { Self.hidden.contains($0.name) }: add(text)
        default: break
        }
    }

    private func part(at name: String) {
        let isInItem = open.contains { $0.name == "li" }
        if Self.paragraphs.contains(name) { lineEnds = max(lineEnds, isInItem ? 1 : 2) }
        if Self.lines.contains(name) { lineEnds = max(lineEnds, 1) }
        hasSpace = hasSpace || name == "td" || name == "th"
    }

    private func add(_ words: String) {
        let keepsLines = open.contains { $0.name == "pre" }
        // Without these, 10² would be 102, and a former price would pass for the present one.
        let forms = open.compactMap { Self.shifted[$0.name] }.last
        let stroke = open.contains { Self.struck.contains($0.name) } ? "\u{336}" : ""
        for character in words {
            guard !character.isASCII || !character.isWhitespace else {
                if keepsLines, character.isNewline { lineEnds += 1 } else { hasSpace = true }
                continue
            }
            if !text.isEmpty { text += lineEnds > 0 ? String(repeating: "\n", count: lineEnds) : hasSpace ? " " : "" }
            text += marker
            text += String(forms?[character] ?? character) + stroke
            (lineEnds, hasSpace, marker) = (0, false, "")
        }
    }
}
