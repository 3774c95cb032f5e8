import PlacardLayout
import PlacardMarkdown

extension ElementKind {
    private static let showsPictures: Attribute<Bool> = Attribute("pictures", .flag)

    static let markdown: ElementKind = ElementKind(
        name: "Markdown", attributes: [showsPictures], content: .source,
        build: { Markdown(pieces: try $0.markdownPieces(), showsPicturesOfData: try $0[showsPictures] == true) })
}

extension BoundElement {
    /// Without the template's own indentation, which Markdown would take for code. A field's text is kept whole.
    fileprivate func markdownPieces() throws -> [Markdown.Piece] {
        var pieces: [Markdown.Piece] = []
        for case .text(let interpolation, let line) in element.children {
            for piece in interpolation.pieces {
                switch piece {
                case .expression(let expression):
                    let text = try placingFaults(line: line) {
                        try expression.value(in: scope).field().shownText(in: scope.locale)
                    }
                    pieces.append((text, true))
                case .text(let text) where pieces.last?.isField == false: pieces[pieces.count - 1].text += text
                case .text(let text): pieces.append((text, false))
                }
            }
        }
        let isBlank: (Character) -> Bool = { $0 == " " || $0 == "\t" }
        let lines = pieces.map { $0.isField ? "x" : $0.text }.joined().split(
            separator: "\n", omittingEmptySubsequences: false)
        let indent = lines.dropFirst().filter { !$0.allSatisfy(isBlank) }.map { String($0.prefix(while: isBlank)) }.min
        { $0.count < $1.count }
        return pieces.map { $0.isField ? $0 : ($0.text.replacing("\n" + (indent ?? ""), with: "\n"), false) }
    }
}
