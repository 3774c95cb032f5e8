import Foundation
import PlacardLayout

/// Text in CommonMark, with tables and struck-out text. It is set in the environment's font, and flows over pages.
///
/// HTML in it is shown as typed. Links lead to the web, mail and telephones alone, and pictures come from the
/// renderer's folders.
public struct Markdown: View {
    @Environment(\.statedDirection) private var direction: LayoutDirection?
    package typealias Piece = (text: String, isField: Bool)

    private let pieces: [Piece]
    private let showsPicturesOfData: Bool

    /// Shows a Markdown text.
    public init(_ source: some StringProtocol) {
        self.init(pieces: [(String(source), false)], showsPicturesOfData: false)
    }

    package init(pieces: [Piece], showsPicturesOfData: Bool) {
        self.pieces = pieces
        self.showsPicturesOfData = showsPicturesOfData
    }

    public var body: some View {
        switch Result(catching: blocks) {
        case .failure(let fault): FaultView(fault)
        case .success(let blocks) where blocks.isEmpty: EmptyView()
        case .success(let blocks):
            MarkdownBlocks(nodes: blocks).idealHeightIfItFits()
                .environment(\.statedDirection, direction ?? (blocks[0].plainText.startsFromRight ? .rightToLeft : nil))
        }
    }

    /// A field may give the address of a picture that the author has placed, but may not place one itself.
    private func blocks() throws(Diagnostic) -> [MarkdownNode] {
        let blocks = try MarkdownReader.read(pieces.map(\.text).joined())
        guard pieces.contains(where: \.isField), !blocks.flatMap(\.pictures).isEmpty else { return blocks }
        func pictures(withFields change: (String) -> String) throws(Diagnostic) -> Set<String> {
            Set(
                try MarkdownReader.read(pieces.map { $0.isField ? change($0.text) : $0.text }.joined()).flatMap(
                    \.pictures))
        }
        let written = try pictures { _ in "\u{FFFC}" }
        let placed = try pictures { String($0.unicodeScalars.map { $0 == "[" ? "(" : Character($0) }) }
        return blocks.map { block in
            block.changingPictures { name in
                name.isFromData = !written.contains(name.text)
                guard !showsPicturesOfData, !placed.contains(name.text) else { return }
                name.refusal = #"is placed by a field; if fields may show pictures, write <Markdown pictures="true">"#
            }
        }
    }
}
