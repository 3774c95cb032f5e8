import Foundation
import PlacardLayout

/// Text in CommonMark, with tables and struck-out text. It is set in the environment's font, and flows over pages.
///
/// HTML in it is shown as typed. Links lead to the web, mail and telephones alone, and pictures come from the
/// renderer's folders.
public struct Markdown: View {
    @Environment(\.statedDirection) private var direction: LayoutDirection?
    private let source: String

    /// Shows a Markdown text.
    public init(_ source: some StringProtocol) { self.source = String(source) }

    public var body: some View {
        switch Result(catching: { () throws(Diagnostic) in try MarkdownReader.read(source) }) {
        case .failure(let fault): FaultView(fault)
        case .success(let blocks) where blocks.isEmpty: EmptyView()
        case .success(let blocks):
            MarkdownBlocks(nodes: blocks).idealHeightIfItFits()
                .environment(\.statedDirection, direction ?? (blocks[0].plainText.startsFromRight ? .rightToLeft : nil))
        }
    }
}
