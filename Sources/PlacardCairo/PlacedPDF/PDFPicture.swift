import Foundation
import PlacardLayout

/// A page of somebody's PDF, as a picture. A PDF takes its drawing; for other formats Poppler turns that into an SVG.
final class PDFPicture: Picture {
    private static let mostBytes: Int = 200 << 20

    let name: String
    let identity: String
    /// Upright, in points.
    let pixelSize: CGSize
    let scale: CGFloat = 1
    let isVector: Bool = true
    /// Of the whole file.
    let pageCount: Int
    let traits: ForeignTraits
    let printedMarks: [PrintedMark]
    /// A PDF of this page alone, with nothing that it does not show.
    private let data: Data
    private let box: CGRect
    /// From the page's own coordinates to the upright unit square, with y upwards.
    private let toUnitSquare: Transform
    /// Where it has ink; `nil` if much of it is one picture, so that only its pixels can tell.
    private let ink: [CGRect]?
    private let converted: Locked<Result<PictureFile, Diagnostic>?> = Locked(nil)

    var byteCount: Int { data.count }

    /// `index` counts from 0. `window` is the part that shows, in its unit square.
    init(_ original: Data, page index: Int, name: String, identity: String, window: CGRect = .unitSquare)
        throws(Diagnostic)
    {
        self.name = name
        self.identity = identity
        do throws(CodecFailure) {
            guard original.count <= Self.mostBytes else {
                throw CodecFailure("it has more than \(Self.mostBytes >> 20) MB")
            }
            let file = try Self.open(original)
            pageCount = file.pageCount
            guard index < pageCount else { throw CodecFailure("it has no pages") }
            let page = file.page(index)
            try Self.checkAnnotations(of: page)
            // A designer's file has bleed and marks around its trim box.
            let boxes = ["MediaBox", "CropBox", "TrimBox"].compactMap { CGRect(pdf: page[$0]?.numbers) }
            box = boxes.reduce(nil) { $0?.intersection($1) ?? $1 } ?? .null
            let quarterTurns = (Int(((page["Rotate"]?.number ?? 0) / 90).remainder(dividingBy: 4)) + 4) % 4
            let unit = page["UserUnit"]?.number ?? 1
            let (width, height) = quarterTurns % 2 == 0 ? (box.width, box.height) : (box.height, box.width)
            pixelSize = CGSize(width: width * unit, height: height * unit)
            guard width * unit >= 0.01, height * unit >= 0.01, (width * height * unit).isFinite else {
                throw .damagedPDF
            }
            toUnitSquare = Self.map(from: box, quarterTurns: quarterTurns)
            let upright = toUnitSquare.then(Transform(yy: -1, y0: 1))
            let (copy, content) = try PageCleaner(file).isolate(
                page, box: box, window: upright.inverse.bounds(of: window))
            let isOnePicture = content.pictures.map(upright.bounds(of:)).contains { $0.height > 0.5 && $0.width > 0.5 }
            ink = isOnePicture ? nil : content.ink.map(upright.bounds(of:))
            printedMarks = content.printedMarks.map { $0.moved(by: upright) }
            traits = ForeignTraits(of: copy)
            SpotColors.escapeNames(in: file, under: [copy])
            guard (try? file.check()) != nil, !file.isDamaged else { throw .damagedPDF }
            data = try file.write(to: nil, version: "1.5", packsObjects: false)
        } catch {
            throw Diagnostic(.picture, "picture \(name.quoted) cannot be used: \(error.text)")
        }
    }

    /// The same page, without what lies outside a part of its unit square.
    func showingOnly(_ window: CGRect) throws(Diagnostic) -> PDFPicture {
        try PDFPicture(data, page: 0, name: name, identity: "\(identity) \(window)", window: window)
    }

    /// What the page draws, as a form that fills the unit square.
    func form(in target: PDFFile) throws(CodecFailure) -> PDFObject {
        let source = try Self.open(data)
        let page = source.page(0)
        let map = toUnitSquare
        let form = source.stream(
            page.content ?? [],
            [
                "Type": "/XObject", "Subtype": "/Form", "BBox": PDFFile.list([box.minX, box.minY, box.maxX, box.maxY]),
                "Matrix": PDFFile.list([map.xx, map.yx, map.xy, map.yy, map.x0, map.y0]),
            ])
        form["Resources"] = page["Resources"] ?? source.dictionary()
        form["Group"] = page["Group"]
        try source.check()
        target.sources.append(source)
        return target.copy(form)
    }

    /// For a PNG or an SVG.
    func drawing() throws(Diagnostic) -> PictureFile {
        try converted.withLock { converted in
            let result = converted ?? Result { () throws(Diagnostic) in try convert() }
            converted = result
            return result
        }.get()
    }

    func opacity(in part: CGRect) -> ClosedRange<Double> {
        guard ink?.contains(where: part.touches) != false else { return 0...0 }
        return (try? drawing())?.opacity(in: part) ?? 0...1
    }

    func artwork() throws(Diagnostic) -> [CGRect] {
        if let ink { return ink }
        do { return try drawing().artwork() } catch { throw error.hinting(.giveMargins) }
    }

    private static func map(from box: CGRect, quarterTurns: Int) -> Transform {
        let turn = Transform(xx: 0, yx: -1, xy: 1, yy: 0, y0: 1)
        return (0..<quarterTurns).reduce(Transform(unitSquareTo: box).inverse) { map, _ in map.then(turn) }
    }

    private static func checkAnnotations(of page: PDFObject) throws(CodecFailure) {
        let hiddenFlag = 2
        for annotation in page["Annots"]?.items ?? []
        where !["Link", "Popup", nil].contains(annotation["Subtype"]?.name) {
            guard (Int(exactly: annotation["F"]?.number ?? 0) ?? 0) & hiddenFlag == 0 else { continue }
            throw CodecFailure("it has comments, stamps or form fields, which would be left out; save a flattened copy")
        }
    }

    private static func open(_ data: Data) throws(CodecFailure) -> PDFFile {
        try PDFFile.checkIsAvailable()
        let file: PDFFile
        do { file = try PDFFile(data: data) } catch {
            throw error.text == CodecFailure.encrypted.text ? error : .damagedPDF
        }
        guard !file.isEncrypted else { throw .encrypted }
        file.settlePages()
        return file
    }

    private func convert() throws(Diagnostic) -> PictureFile {
        let svg = try Poppler.svg(of: data, named: name)
        return try PictureFile(.data(svg), name: name, identity: identity + " drawn", scale: 1, language: "en")
    }
}
