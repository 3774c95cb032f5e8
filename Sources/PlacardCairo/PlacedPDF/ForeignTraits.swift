import PlacardCore

/// What a page of somebody's PDF has that a standard may forbid.
struct ForeignTraits: Sendable {
    private var unembeddedFont: String?
    private var unmappedFont: String?
    /// In the content itself, where it cannot be switched off as that of other images is.
    private var smoothsInlineImage: Bool = false
    private var showsMissingGlyph: Bool = false
    private var usesCMYK: Bool = false
    /// Transfer functions and PostScript, which are for one device.
    private var hasDeviceControls: Bool = false
    private var usesProfiledCMYK: Bool = false
    private var keepsInksOnOverprinting: Bool = false

    /// An overprint mode that has no effect on the page is taken off it.
    init(of page: PDFObject) {
        var states: [PDFObject] = []
        note(content: page)
        var walk = ResourceWalk()
        walk.visit(page) { kind, object in
            switch kind {
            case .font: note(font: object)
            case .form: note(content: object)
            case .image, .shading:
                note(space: object["ColorSpace"])
                hasDeviceControls = hasDeviceControls || object["Subtype"]?.name == "PS"
            case .resources:
                for space in object["ColorSpace"]?.values ?? [] { note(space: space) }
                for pattern in object["Pattern"]?.values ?? [] where pattern.isStream { note(content: pattern) }
            case .state:
                if object["OPM"]?.number == 1 { states.append(object) }
                hasDeviceControls =
                    hasDeviceControls || object["TR"].map { $0.name != "Identity" } == true || object["HTP"] != nil
                    || object["TR2"].map { !["Default", "Identity"].contains($0.name) } == true
            }
        }
        // The mode is about plain CMYK alone.
        keepsInksOnOverprinting = usesCMYK && !states.isEmpty
        for state in states where !usesCMYK { state["OPM"] = page.file.integer(0) }
    }

    /// Why a file with this page in it could not meet the standards; `nil` if nothing is known against it.
    func obstacle(to options: PDFOptions) -> String? {
        guard !options.standards.isEmpty else { return nil }
        if let unembeddedFont {
            return "its font \(unembeddedFont.quoted) is not embedded; save it with its fonts, or as outlines"
        }
        if options.standards.contains(.ua1), let unmappedFont {
            return "its font \(unmappedFont.quoted) does not say which letters it shows; save it as outlines"
        }
        if options.isArchival, !options.isForPress, usesCMYK {
            return "it has CMYK colours, which need a press's profile; save it in RGB, or add x-4"
        }
        if options.isArchival, keepsInksOnOverprinting, usesProfiledCMYK {
            return "it sets overprint mode 1 beside CMYK colours that have a profile; save it as PDF/A"
        }
        if showsMissingGlyph, options.standards != [.x4] {
            return "it shows a character that its font lacks; mend that text"
        }
        if options.isArchival, smoothsInlineImage {
            return "it has an inline image that is interpolated; save it as PDF/A"
        }
        return hasDeviceControls && options.standards != [.ua1]
            ? "it has transfer functions or PostScript; save it as PDF/A or PDF/X" : nil
    }

    private mutating func note(font: PDFObject) {
        guard font["Subtype"]?.name != "Type3" else {
            if font["ToUnicode"] == nil { unmappedFont = "Type 3" }
            return
        }
        let name = font["BaseFont"]?.name ?? ""
        let descriptor = (font["DescendantFonts"]?.items.first ?? font)["FontDescriptor"]
        if ["FontFile", "FontFile2", "FontFile3"].allSatisfy({ descriptor?[$0] == nil }) { unembeddedFont = name }
        let encoding = font["Encoding"]?.name ?? font["Encoding"]?["BaseEncoding"]?.name
        if font["ToUnicode"] == nil, !["WinAnsiEncoding", "MacRomanEncoding"].contains(encoding) {
            unmappedFont = name
        }
    }

    private mutating func note(content holder: PDFObject) {
        note(space: holder["Group"]?["CS"])
        let isCMYK: (ContentScanner.Operation) -> Bool = { operation in
            ["k", "K"].contains(operation.name)
                || ["cs", "CS", "ID"].contains(operation.name)
                    && operation.names.contains { $0.hasSuffix("CMYK") }
        }
        var glyphs = MissingGlyphs(in: holder)
        defer { showsMissingGlyph = showsMissingGlyph || glyphs.isFound }
        for operation in ContentScanner(holder.content ?? []) {
            glyphs.note(operation)
            usesCMYK = usesCMYK || isCMYK(operation)
            guard operation.name == "ID" else { continue }
            let keys = String(decoding: operation.bytes.prefix(400).filter { $0 > 0x20 }, as: UTF8.self)
            smoothsInlineImage = smoothsInlineImage || keys.contains("/Itrue") || keys.contains("/Interpolatetrue")
        }
    }

    /// A spot colour or a palette counts by the space that it stands on.
    private mutating func note(space: PDFObject?, depth: Int = 0) {
        guard let space, depth < 4 else { return }
        usesCMYK = usesCMYK || space.name == "DeviceCMYK"
        usesProfiledCMYK = usesProfiledCMYK || space.isStream && space["N"]?.number == 4
        for part in space.items { note(space: part, depth: depth + 1) }
    }
}
