import Foundation
import PlacardCore
import PlacardLayout

/// Writes a ``StructureTree`` and its links into a file whose content has been marked.
final class TreeWriter {
    private let tree: StructureTree
    private let anchors: [(page: Int, point: CGPoint)]
    private let heights: [CGFloat]
    private let file: PDFFile
    private var pages:
        [(object: PDFObject, pieces: [Int: [ContentRewriter.Piece]], holders: [ContentRewriter.Holder])] = []
    /// For each page, the element that each marker feeds.
    private var owners: [[Int: PDFObject]] = []
    /// What leads back from content and links to their elements, by its number.
    private var parents: [PDFObject] = []
    /// qpdf takes some hundred bytes for each value that it is given, and a long table has millions.
    private var names: Memo<String, PDFObject> = Memo(capacity: 64)
    private var numbers: Memo<Int, PDFObject> = Memo(capacity: 1 << 14)

    init(_ tree: StructureTree, anchors: [(page: Int, point: CGPoint)], heights: [CGFloat], file: PDFFile) {
        self.tree = tree
        self.anchors = anchors
        self.heights = heights
        self.file = file
    }

    func add(page: PDFObject, as rewritten: ContentRewriter) {
        pages.append((page, rewritten.pieces, rewritten.holders))
        owners.append([:])
        page["Tabs"] = file.name("S")
    }

    func write() {
        let root = file.dictionary("/Type /StructTreeRoot").indirect
        root["K"] = write(tree.document, under: root)
        for (page, owners) in zip(pages, owners) {
            for holder in page.holders {
                holder.object["StructParents"] = file.integer(parents.count)
                parents.append(file.array(holder.markers.map { owners[$0] ?? file.parse("null") }).indirect)
            }
        }
        root["ParentTree"] =
            file.dictionary("", ["Nums": file.array(parents.enumerated().flatMap { [file.integer($0), $1] })]).indirect
        root["ParentTreeNextKey"] = file.integer(parents.count)
        file.root["StructTreeRoot"] = root
        file.root["MarkInfo"] = file.dictionary("/Marked true")
    }

    /// `nil` for one that holds nothing, such as text that a clip hid. An empty cell still keeps its column.
    private func write(_ element: StructureTree.Element, under parent: PDFObject) -> PDFObject? {
        let tag = element.tag
        let object = file.dictionary("", ["S": names.value(for: tag.name) { file.name(tag.name) }, "P": parent])
            .indirect
        defer { element.kids = [] }
        var ownPage: Int?
        let kids = element.kids.flatMap { kid -> [PDFObject] in
            switch kid {
            case .element(let inner): return [write(inner, under: object)].compactMap { $0 }
            case .link(let index): return [annotate(tree.links[index], in: object)].compactMap { $0 }
            case .content(let page, let number):
                owners[page][number] = object
                ownPage = ownPage ?? page
                return pages[page].pieces[number, default: []].map { piece in
                    guard piece.form != nil || page != ownPage else {
                        return numbers.value(for: piece.id) { file.integer(piece.id) }
                    }
                    return file.dictionary(
                        "/Type /MCR /MCID \(piece.id)", ["Pg": pages[page].object, "Stm": piece.form])
                }
            }
        }
        let isHeading = tag.name.first == "H"
        guard !kids.isEmpty || isHeading || ["TD", "TH", "Document"].contains(tag.name) else { return nil }
        object["K"] = kids.count == 1 ? kids[0] : file.array(kids)
        object["Pg"] = ownPage.map { pages[$0].object }
        object["Alt"] = tag.description.map { file.text($0.withinPDFLimit) }
        object["ActualText"] = tag.spokenText.map { file.text($0.withinPDFLimit) }
        object["Lang"] = tag.language.map(file.text)
        if tag.name == "TH" || tag.columnSpan > 1 {
            object["A"] = file.dictionary(
                "/O /Table /ColSpan \(tag.columnSpan)" + (tag.name == "TH" ? " /Scope /Column" : ""))
        }
        return object
    }

    private func annotate(_ link: StructureTree.Link, in element: PDFObject) -> PDFObject? {
        let page = pages[link.page].object
        let height = heights[link.page]
        let annotation = file.dictionary(
            "/Type /Annot /Subtype /Link /F 4 /Border [0 0 0] /Rect \(link.frame.pdfSyntax(pageHeight: height))"
        ).indirect
        var description = link.text
        switch link.target {
        case .web(let url):
            let address = url.absoluteString.withinPDFLimit.utf8.map { String(format: "%02X", $0) }.joined()
            annotation["A"] = file.dictionary("/S /URI /URI <\(address)>")
            if description.isEmpty { description = url.absoluteString }
        case .anchor(let index):
            guard let anchor = anchors.dropFirst(index).first else { return nil }
            let place = [anchor.point.x, heights[anchor.page] - anchor.point.y].map {
                file.parse(PDFStructure.number($0))
            }
            annotation["Dest"] = file.array(
                [pages[anchor.page].object, file.name("XYZ")] + place + [file.parse("null")])
            if description.isEmpty { description = "→ \(anchor.page + 1)" }
        case .section: return nil
        }
        annotation["Contents"] = file.text(description.withinPDFLimit)
        annotation["StructParent"] = file.integer(parents.count)
        parents.append(element)
        if page["Annots"] == nil { page["Annots"] = file.array([]) }
        page["Annots"]?.append(annotation)
        return file.dictionary("/Type /OBJR", ["Obj": annotation, "Pg": page])
    }
}

extension String {
    /// A PDF's string has 32,767 bytes at most, and a character may take four.
    var withinPDFLimit: String { String(String.UnicodeScalarView(unicodeScalars.prefix(8000))) }
}

extension CGRect {
    /// As an array, measured from the bottom of its page.
    func pdfSyntax(pageHeight: CGFloat) -> String {
        "[\([minX, pageHeight - maxY, maxX, pageHeight - minY].map(PDFStructure.number).joined(separator: " "))]"
    }
}
