import CGraphics
import Foundation
import PlacardLayout

/// What a PDF holds beside its drawing: tags, bookmarks and links. Positions are in points on the current page.
final class PDFStructure {
    private let context: Context
    /// The titles that links may lead to. Destinations are named by number, so a title is never parsed.
    private let destinations: [String: Int]
    private let isLinked: Bool
    private var anchorCount: Int = 0
    var pageNumber: Int = 0

    init(context: Context, titles: [String]) {
        self.context = context
        isLinked = !titles.isEmpty
        destinations = Dictionary(zip(titles, 0...)) { first, _ in first }
    }

    func begin(_ role: Role) { tagging { cairo_tag_begin(context.cairo, Self.tag(for: role), "") } }

    func end(_ role: Role) { tagging { cairo_tag_end(context.cairo, Self.tag(for: role)) } }

    func addAnchor(title: String, at point: CGPoint) {
        let x = Self.number(point.x)
        let y = Self.number(point.y)
        let label = title.acceptableToCairo.split(whereSeparator: \.isNewline).joined(separator: " ")
        cairo_pdf_surface_add_outline(
            cairo_get_target(context.cairo), CAIRO_PDF_OUTLINE_ROOT, label, "page=\(pageNumber) pos=[\(x) \(y)]",
            cairo_pdf_outline_flags_t(0))
        if isLinked { mark(CAIRO_TAG_DEST, "name='section\(anchorCount)' x=\(x) y=\(y)") }
        anchorCount += 1
    }

    func addLink(to target: LinkTarget, frame: CGRect) {
        let action: String? =
            switch target {
            case .web(let url): "uri='\(Self.address(of: url))'"
            case .section(let title): destinations[title].map { "dest='section\($0)'" }
            case .anchor(let index): isLinked ? "dest='section\(index)'" : nil
            }
        guard let action else { return }
        let rect = [frame.minX, frame.minY, frame.width, frame.height].map(Self.number).joined(separator: " ")
        mark(CAIRO_TAG_LINK, "rect=[\(rect)] \(action)")
    }

    private func mark(_ tag: String, _ attributes: String) {
        tagging {
            cairo_tag_begin(context.cairo, tag, attributes)
            cairo_tag_end(context.cairo, tag)
        }
    }

    /// Cairo 1.16 treats a tag as a drawing, and drops one whose clip or colour would show nothing. An end without its
    /// beginning then crashes it.
    private func tagging(_ tag: () -> Void) {
        context.saving {
            context.transform = .identity
            cairo_reset_clip(context.cairo)
            cairo_set_source_rgb(context.cairo, 0, 0, 0)
            tag()
        }
    }

    /// Cairo reads the address between single quotes, and 1.16 writes it between brackets without escaping any.
    /// Brackets in pairs do no harm there.
    private static func address(of url: URL) -> String {
        let text = url.absoluteString
        var depth = 0
        for byte in text.utf8 where depth >= 0 {
            depth += byte == UInt8(ascii: "(") ? 1 : byte == UInt8(ascii: ")") ? -1 : 0
        }
        let unsafe = CharacterSet(charactersIn: depth == 0 ? "\\'" : "\\'()")
        return text.addingPercentEncoding(
            withAllowedCharacters: CharacterSet(charactersIn: "!"..."~").subtracting(unsafe)) ?? ""
    }

    static func number(_ value: CGFloat) -> String {
        // A rounding error below zero would be written as -0.000.
        String(format: "%.3f", value.isFinite && abs(value) >= 0.001 ? value.native : 0)
    }

    private static func tag(for role: Role) -> String {
        switch role {
        case .heading(let level): "H\(level)"
        case .paragraph: "P"
        case .figure: "Figure"
        case .table: "Table"
        case .row: "TR"
        case .titleCell: "TH"
        case .cell: "TD"
        }
    }
}
