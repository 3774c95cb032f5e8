import CGraphics
import Foundation
import PlacardLayout

/// The one pass over a file that Cairo has written, for all that Cairo cannot write.
struct Finisher {
    struct Sheet {
        let size: CGSize
        let trimBox: CGRect?
        let bleedBox: CGRect?
        let hasPictures: Bool
    }

    let options: PDFOptions
    let structure: PDFStructure
    let sheets: [Sheet]
    let title: String?
    let date: String

    /// Writes to `path` or, without one, returns the bytes. `digest` tells this document from others.
    func finish(_ file: PDFFile, digest: String, to path: String?) throws(CodecFailure) -> Data {
        let packsTags = TagPacking.isWanted(forTags: structure.tagCount)
        // What the painting thread has freed is of no use to this one.
        if packsTags { System.releaseFreedMemory() }
        if packsTags, structure.tree == nil { TagPacking.prepare(file) }
        var forms: [String: PDFObject] = [:]
        let rewriter = ContentRewriter(
            marksContent: structure.tree != nil,
            inks: options.isForPress ? InkSetter(inks: structure.inks, file: file) : nil
        ) { number throws(CodecFailure) in
            guard let picture = structure.pictures.dropFirst(number).first else { return nil }
            if forms[picture.identity] == nil { forms[picture.identity] = try picture.form(in: file) }
            return forms[picture.identity]
        }
        let tags = structure.tree.map {
            TreeWriter($0, anchors: structure.anchors, heights: sheets.map(\.size.height), file: file)
        }
        for (index, sheet) in sheets.enumerated() {
            let page = file.page(index)
            page["TrimBox"] = sheet.trimBox.map { file.parse($0.pdfSyntax(pageHeight: sheet.size.height)) }
            page["BleedBox"] = sheet.bleedBox.map { file.parse($0.pdfSyntax(pageHeight: sheet.size.height)) }
            if options.isForPress { keepBoxes(of: page, within: page["MediaBox"]?.items ?? []) }
            if tags != nil || sheet.hasPictures { try rewriter.rewrite(page: page) }
            tags?.add(page: page, as: rewriter)
        }
        tags?.write()
        let catalog = try Catalog(file, options: options, date: date)
        catalog.attach()
        SpotColors.unify(in: file, preferring: forms.sorted { $0.value.id < $1.value.id }.map(\.value))
        if tags != nil {
            catalog.completeResources()
            catalog.claimStandards(title: title, digest: digest)
        }
        // Packing hides the file's information, and with it Placard's mark.
        if packsTags, tags == nil { file.trailer["Creator"] = file.text(OwnOutput.name) }
        try file.check()
        return try file.write(
            to: path, version: tags == nil ? "1.5" : options.isForPress ? "1.6" : "1.7",
            packsObjects: tags != nil || packsTags)
    }

    /// A press needs a trim box, and refuses one that rounding has put outside the page.
    private func keepBoxes(of page: PDFObject, within media: [PDFObject]) {
        for key in ["TrimBox", "BleedBox"] {
            let own = page[key]?.items ?? media
            page[key] = page.file.array(
                zip(own, media).enumerated().map { index, edges in
                    let (edge, limit) = (edges.0.number ?? 0, edges.1.number ?? 0)
                    // A box lists its left and bottom edges, and then its right and top ones.
                    let isOutside = index < 2 ? edge < limit : edge >= limit
                    return isOutside ? edges.1 : edges.0
                })
        }
    }
}
