import CGraphics

/// The system's fonts or the user's, as a Fontconfig configuration lists them.
struct FontSet {
    private let set: UnsafeMutablePointer<FcFontSet>?

    init(_ configuration: OpaquePointer?, _ name: FcSetName) { set = FcConfigGetFonts(configuration, name) }

    var patterns: [OpaquePointer] {
        UnsafeBufferPointer(start: set?.pointee.fonts, count: Int(set?.pointee.nfont ?? 0)).compactMap { $0 }
    }

    func remove(where isUnwanted: (OpaquePointer) -> Bool) {
        let all = patterns
        set?.pointee.nfont = 0
        for pattern in all {
            if isUnwanted(pattern) { FcPatternDestroy(pattern) } else { FcFontSetAdd(set, pattern) }
        }
    }
}

/// Properties of a Fontconfig pattern.
extension OpaquePointer {
    func fontString(_ property: String, at index: Int = 0) -> String? {
        var value: UnsafeMutablePointer<FcChar8>?
        return FcPatternGetString(self, property, Int32(index), &value) == FcResultMatch
            ? value.map { String(cString: $0) } : nil
    }

    var fontFamilies: [String] {
        var names: [String] = []
        while let name = fontString(FC_FAMILY, at: names.count) { names.append(name) }
        return names
    }

    var fontFile: String { fontString(FC_FILE) ?? "" }
    var faceName: String { "\(fontString(FC_FAMILY) ?? "") \(fontString(FC_STYLE) ?? "")" }
    /// Fontconfig lists these, and Pango passes over them without a word.
    var isWebFont: Bool { ["woff", "woff2"].contains(fontFile.fileExtension) }
}
