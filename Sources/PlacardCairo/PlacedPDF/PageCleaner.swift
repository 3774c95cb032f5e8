import Foundation
import PlacardLayout

/// Makes of a page of somebody's PDF a file of its own, which holds what the page shows and nothing else.
final class PageCleaner {
    struct Form {
        let stream: PDFObject
        var ink: [CGRect]
        var pictures: [CGRect]
        var printedMarks: [PrintedMark]
    }

    /// A form that is partly hidden is copied for each use, so nested ones could multiply without end.
    private static let mostContentBytes: Int = 200 << 20
    private static let deepest: Int = 40
    private static let everywhere: CGRect = CGRect(x: -1e9, y: -1e9, width: 2e9, height: 2e9)

    let file: PDFFile
    let layers: Layers
    /// Those that show whole, by the originals' ids.
    private var forms: [Int: Form] = [:]
    private var images: [String: PDFObject] = [:]
    private var fonts: [Int: FontWidths] = [:]
    private var cleaned: Set<Int> = []
    private var depth: Int = 0
    private var spent: Int = 0

    init(_ file: PDFFile) {
        self.file = file
        layers = Layers(of: file)
    }

    /// Makes a copy of `page` the file's only one. Of all that lies in `box`, it draws what reaches into `window`.
    func isolate(_ page: PDFObject, box: CGRect, window: CGRect) throws(CodecFailure) -> (
        page: PDFObject, content: ContentFilter
    ) {
        let content = try filter(page, state: ContentFilter.State(window: window), around: nil)
        let pages = file.dictionary("/Type /Pages /Count 1").indirect
        let copy = file.dictionary(
            "/Type /Page /MediaBox \(PDFFile.list([box.minX, box.minY, box.maxX, box.maxY]))",
            ["Parent": pages, "Contents": file.stream(content.bytes), "Resources": content.resources]
        ).indirect
        for key in ["Group", "Rotate", "UserUnit"] { copy[key] = page[key] }
        pages["Kids"] = file.array([copy])
        file.trailer["Root"] = file.dictionary("/Type /Catalog", ["Pages": pages]).indirect
        file.trailer["Info"] = nil
        return (copy, content)
    }

    func spend(_ bytes: Int) throws(CodecFailure) {
        spent += bytes + 4096
        guard spent <= Self.mostContentBytes, depth <= Self.deepest else {
            throw CodecFailure("its drawing is too large or too deeply nested; save a flattened copy")
        }
    }

    /// `nil` if nothing of it shows. `outer` are the resources that a form with none of its own uses.
    func copy(ofForm form: PDFObject, state: ContentFilter.State, around outer: PDFObject?) throws(CodecFailure)
        -> Form?
    {
        let map = (Transform(form["Matrix"]?.numbers ?? []) ?? .identity).then(state.transform)
        let box = CGRect(pdf: form["BBox"]?.numbers) ?? Self.everywhere
        let window = state.window.intersection(map.bounds(of: box))
        guard !window.isEmpty else { return nil }
        guard state.window.holds(map.bounds(of: box), slack: 0.01) else {
            var inner = state
            (inner.transform, inner.window) = (map, window)
            return try copy(form, state: inner, around: outer)
        }
        var whole = try wholeCopy(of: form, around: outer)
        try spend(whole.ink.count * 32)
        whole.ink = whole.ink.map(map.bounds(of:))
        whole.pictures = whole.pictures.map(map.bounds(of:))
        whole.printedMarks = whole.printedMarks.map { $0.moved(by: map) }
        return whole
    }

    /// `part` is in the picture's unit square.
    func copy(ofImage image: PDFObject, showing part: CGRect) throws(CodecFailure) -> PDFObject {
        let part = part.width * part.height > 0.99 ? .unitSquare : part
        let key = "\(image.id) \(part)"
        if let known = images[key] { return known }
        let copy = try PlacedImage.copy(image, showing: part)
        images[key] = copy
        return copy
    }

    func clean(pattern: PDFObject, around outer: PDFObject?) throws(CodecFailure) {
        guard isNew(pattern) else { return }
        if let settings = pattern["ExtGState"] { try clean(settings: settings, around: outer) }
        guard pattern.isStream else { return }
        let content = try filter(pattern, state: ContentFilter.State(window: Self.everywhere), around: outer)
        pattern.replaceData(with: content.bytes)
        pattern["Resources"] = content.resources
    }

    /// A halftone screen is for one device, and the standards forbid most.
    func clean(settings: PDFObject, around outer: PDFObject?) throws(CodecFailure) {
        guard isNew(settings) else { return }
        for key in ["HT", "HTP", "HTO"] { settings[key] = nil }
        for key in ["TR", "TR2"] where settings[key]?.name == "Identity" { settings[key] = nil }
        guard let mask = settings["SMask"], let form = mask["G"] else { return }
        mask["G"] = try wholeCopy(of: form, around: outer).stream
    }

    func clean(font: PDFObject, around outer: PDFObject?) throws(CodecFailure) -> FontWidths {
        if let known = fonts[font.id] { return known }
        let widths = FontWidths(font)
        if font.id != 0 { fonts[font.id] = widths }
        guard let glyphs = font["CharProcs"]?.values else { return widths }
        // Its glyphs are drawings, which stay as they are. Only their resources are sorted out.
        depth += 1
        defer { depth -= 1 }
        let drawings = Array(glyphs.compactMap(\.content).joined(separator: [0x0A]))
        let source = font["Resources"] ?? outer
        let used = try ContentFilter(
            drawings, resources: source, state: ContentFilter.State(window: Self.everywhere), cleaner: self
        ).resources
        used["XObject"] = nil
        for operation in ContentScanner(drawings) where operation.name == "Do" {
            if let name = operation.names.last { used.opening("XObject")[name] = source?["XObject"]?[name] }
        }
        font["Resources"] = used
        return widths
    }

    private func wholeCopy(of form: PDFObject, around outer: PDFObject?) throws(CodecFailure) -> Form {
        if let known = forms[form.id] { return known }
        let box = CGRect(pdf: form["BBox"]?.numbers) ?? Self.everywhere
        let copy = try copy(form, state: ContentFilter.State(window: box), around: outer)
        forms[form.id] = copy
        forms[copy.stream.id] = copy
        return copy
    }

    private func copy(_ form: PDFObject, state: ContentFilter.State, around outer: PDFObject?) throws(CodecFailure)
        -> Form
    {
        let content = try filter(form, state: state, around: outer)
        let stream = file.stream(content.bytes, ["Type": "/XObject", "Subtype": "/Form"])
        for key in ["BBox", "Matrix", "Group"] { stream[key] = form[key] }
        stream["Resources"] = content.resources
        return Form(stream: stream, ink: content.ink, pictures: content.pictures, printedMarks: content.printedMarks)
    }

    private func filter(_ holder: PDFObject, state: ContentFilter.State, around outer: PDFObject?) throws(CodecFailure)
        -> ContentFilter
    {
        guard let content = holder.content else { throw .damagedPDF }
        depth += 1
        defer { depth -= 1 }
        return try ContentFilter(content, resources: holder["Resources"] ?? outer, state: state, cleaner: self)
    }

    private func isNew(_ object: PDFObject) -> Bool { object.id == 0 || cleaned.insert(object.id).inserted }
}
