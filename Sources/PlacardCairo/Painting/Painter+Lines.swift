import PlacardCore
import PlacardLayout

/// Paints the rows of a long table. Cairo's cost is more by the call and by the tag than by the glyph.
extension Painter {
    /// Takes the rows that follow one another, and gives them one tag. The rules and grounds between them are painted first.
    func paintLines(from items: inout ArraySlice<DisplayItem>, structure: PDFStructure) throws(Diagnostic) {
        guard case .group(.role(let role), _)? = items.first else { return }
        var lines: [[DisplayItem]] = []
        var end = items.startIndex
        for index in items.indices {
            if case .fill = items[index] { continue }
            guard case .group(.role(role), let members) = items[index] else { break }
            if end < index { try paint(Array(items[end..<index])) }
            lines.append(members)
            end = index + 1
        }
        items = items[end...]
        try structure.playing(role) { () throws(Diagnostic) in try paintText(of: lines) }
    }

    /// Neighbours of one look go in one call. A space ends each text, since no tag does.
    func paintText(of lines: [[DisplayItem]]) throws(Diagnostic) {
        var batch: GlyphBatch?
        func flush() {
            guard let batch = batch.take() else { return }
            structure?.willDraw(text: true)
            setSource(batch.first.style, box: batch.first.box)
            batch.show(in: context, faces: faces)
        }
        for members in lines {
            for item in members {
                guard case .glyphs(let run) = item,
                    let typeface = batch?.typeface(of: run) ?? run.typeface as? CairoTypeface, !typeface.hasColor
                else {
                    batch?.endText()
                    flush()
                    try paint([item])
                    continue
                }
                if batch?.lastBox != run.box { batch?.endText() }
                if batch?.takes(run) == true {
                    batch?.add(run.spaced)
                } else {
                    flush()
                    batch = GlyphBatch(run.spaced, typeface: typeface, capacity: 128)
                }
            }
        }
        batch?.endText()
        flush()
    }
}
