import CGraphics
import COnDemand
import Foundation
import PlacardLayout

/// Writes pages to a PDF one at a time, so that a book of any length takes little memory.
package final class PDFWriter {
    /// `SOURCE_DATE_EPOCH`, or a fixed date: the same input must give the same bytes.
    private static let creationDate: String = {
        let seconds = ProcessInfo.processInfo.environment["SOURCE_DATE_EPOCH"].flatMap { UInt32($0) }
        return seconds.map { Date(timeIntervalSince1970: TimeInterval($0)).ISO8601Format() } ?? "2000-01-01T00:00:00Z"
    }()

    private let sink: StreamSink = StreamSink()
    private let surface: Surface
    private let painter: Painter
    private let structure: PDFStructure
    private let output: (Data) throws(Diagnostic) -> Void
    /// The TrimBox and BleedBox of each page in turn, if the first page had them.
    private var boxes: [String]?

    /// `titles` are those of all the sections that the file will hold; a link to any other is left out.
    package convenience init(title: String?, titles: [String], output: @escaping (Data) throws(Diagnostic) -> Void) {
        self.init(title: title, titles: titles, faces: PrivateFaces(), output: output)
    }

    init(title: String?, titles: [String], faces: PrivateFaces, output: @escaping (Data) throws(Diagnostic) -> Void) {
        self.output = output
        surface = Surface(cairo_pdf_surface_create_for_stream(StreamSink.write, sink.closure, 1, 1))
        surface.keepAlive(sink)
        cairo_pdf_surface_restrict_to_version(surface.pointer, CAIRO_PDF_VERSION_1_5)
        cairo_pdf_surface_set_metadata(surface.pointer, CAIRO_PDF_METADATA_CREATE_DATE, Self.creationDate)
        cairo_pdf_surface_set_metadata(surface.pointer, CAIRO_PDF_METADATA_CREATOR, OwnOutput.name)
        if let title {
            cairo_pdf_surface_set_metadata(surface.pointer, CAIRO_PDF_METADATA_TITLE, title.acceptableToCairo)
        }
        let context = Context(surface)
        structure = PDFStructure(context: context, titles: titles)
        painter = Painter(context: context, structure: structure, faces: faces)
    }

    package var pageCount: Int { structure.pageNumber }

    /// The page's pictures must have been through ``Backend/embedding(_:dpi:)``.
    package func add(_ page: Page) throws(Diagnostic) {
        // A page is shown only when the next begins, because the last must stay open for the document's end tag.
        if pageCount > 0 { cairo_show_page(painter.context.cairo) }
        structure.pageNumber += 1
        cairo_pdf_surface_set_size(surface.pointer, max(1, page.size.width), max(1, page.size.height))
        if pageCount == 1 {
            cairo_tag_begin(painter.context.cairo, "Document", "")
            boxes = page.trimBox == nil ? nil : []
        }
        try painter.context.saving { () throws(Diagnostic) in
            painter.context.clip(to: page.bounds.insetBy(dx: -1, dy: -1))
            try painter.paint(page)
        }
        boxes? += [page.trimBox, page.bleedBox].map { box in
            box.map {
                "[\([$0.minX, page.size.height - $0.maxY, $0.maxX, page.size.height - $0.minY].map(PDFStructure.number).joined(separator: " "))]"
            } ?? ""
        }
        if boxes == nil, sink.bytes.count > 1 << 18 { try drain() }
    }

    package func finish() throws(Diagnostic) {
        if pageCount > 0 { cairo_tag_end(painter.context.cairo, "Document") }
        cairo_show_page(painter.context.cairo)
        try cairo_status(painter.context.cairo).check()
        try surface.finish()
        try drain()
    }

    /// With boxes to set, this happens only once, for the whole file.
    private func drain() throws(Diagnostic) {
        sink.blankRepeatedResources()
        if let boxes { try setBoxes(boxes) }
        try output(sink.bytes)
        sink.bytes = Data(capacity: StreamSink.capacity)
    }

    /// Cairo sets no page boxes, so qpdf adds them to the finished file.
    private func setBoxes(_ boxes: [String]) throws(Diagnostic) {
        let strings = boxes.map { UnsafePointer(strdup($0)) }
        defer { for string in strings { free(UnsafeMutablePointer(mutating: string)) } }
        var result = UnsafeMutablePointer<UInt8>?.none
        var count = 0
        var complaint = pl_complaint()
        guard
            sink.bytes.withBytes({ pl_pdf_set_boxes($0, $1, strings, Int32(pageCount), &result, &count, &complaint) }),
            let result
        else {
            throw .error(.output, "the page boxes cannot be set: \(CodecFailure(bytesOf: complaint).text)")
        }
        sink.bytes = Data(bytesNoCopy: result, count: count, deallocator: .free)
    }
}
