import CGraphics
import Foundation
import PlacardLayout

/// Writes a page as a self-contained SVG, with its text as outlines.
package enum SVGWriter {
    /// The page's pictures must have been through ``Backend/embedding(_:dpi:)``.
    package static func data(of page: Page) throws(Diagnostic) -> Data {
        let sink = StreamSink()
        let surface = Surface(
            cairo_svg_surface_create_for_stream(
                StreamSink.write, sink.closure, max(1, page.size.width), max(1, page.size.height)))
        surface.keepAlive(sink)
        cairo_svg_surface_set_document_unit(surface.pointer, CAIRO_SVG_UNIT_PT)
        try Painter(context: Context(surface)).paint(page)
        try surface.finish()
        // Cairo's ids come from counters that the whole process shares. Numbered in order they are the same on
        // every run, and under a prefix made from the content they do not clash with another card's.
        let pieces = pieces(of: [UInt8](sink.bytes))
        let prefix = "p" + joined(pieces, prefix: "").digest.prefix(10) + "-"
        return joined(pieces, prefix: prefix)
    }

    private enum Piece {
        case text(ArraySlice<UInt8>)
        case id(Int)
    }

    /// What comes before an id, and what Cairo leaves out.
    private static let idMarkers: [[UInt8]] = [" id=\"", "href=\"#", "url(#"].map { Array($0.utf8) }
    private static let additions: [(marker: [UInt8], text: [UInt8])] = [
        ("<svg ", OwnOutput.svgAttribute + " "),
        // A JPEG has to fill its stand-in's square, whatever its own shape.
        ("<image ", "preserveAspectRatio=\"none\" "),
    ].map { (Array($0.utf8), Array($1.utf8)) }

    private static func pieces(of bytes: [UInt8]) -> [Piece] {
        var pieces: [Piece] = []
        var numbers: [ArraySlice<UInt8>: Int] = [:]
        var defined: Set<ArraySlice<UInt8>> = []
        var count = 0
        // Without its XML declaration the file can be pasted into HTML as it is.
        var start = bytes.firstRange(of: "<svg".utf8)?.lowerBound ?? 0
        for index in start..<bytes.count
        where index >= start && (bytes[index] == 0x22 || bytes[index] == 0x23 || bytes[index] == 0x20) {
            let follows: ([UInt8]) -> Bool = { bytes[...index].suffix($0.count).elementsEqual($0) }
            if let addition = additions.first(where: { follows($0.marker) }) {
                pieces += [.text(bytes[start...index]), .text(addition.text[...])]
                start = index + 1
            } else if let marker = idMarkers.firstIndex(where: follows) {
                let name = bytes[(index + 1)...].prefix { $0 != 0x22 && $0 != 0x29 }
                // Cairo 1.16 defines some ids twice; references keep to the first.
                let isRepeat = marker == 0 && !defined.insert(name).inserted
                if isRepeat || numbers[name] == nil { count += 1 }
                if numbers[name] == nil { numbers[name] = count }
                pieces += [.text(bytes[start...index]), .id(isRepeat ? count : numbers[name] ?? count)]
                start = name.endIndex
            }
        }
        return pieces + [.text(bytes[start...])]
    }

    private static func joined(_ pieces: [Piece], prefix: String) -> Data {
        var bytes: [UInt8] = []
        for piece in pieces {
            switch piece {
            case .text(let text): bytes += text
            case .id(let number): bytes += "\(prefix)\(number)".utf8
            }
        }
        return Data(bytes)
    }
}
