import CGraphics

/// One thread's own copies of the fonts that it writes into PDFs.
///
/// Cairo opens a font file once for the whole process, and locks it for each glyph, so threads would wait for each other.
final class PrivateFaces {
    private nonisolated(unsafe) static let libraryKey: UnsafeMutablePointer<cairo_user_data_key_t> = .allocate(
        capacity: 1)

    private var faces: [String: OpaquePointer?] = [:]

    deinit { for face in faces.values { cairo_font_face_destroy(face) } }

    /// `nil` if the file cannot be opened again.
    func face(for typeface: CairoTypeface) -> OpaquePointer? {
        if let known = faces[typeface.identity] { return known }
        let face = Self.open(typeface.pattern)
        faces[typeface.identity] = .some(face)
        return face
    }

    /// Cairo may drop a face late and on any thread, so each has a FreeType library of its own, which goes with it.
    private static func open(_ pattern: OpaquePointer) -> OpaquePointer? {
        var library: FT_Library?
        guard FT_Init_FreeType(&library) == 0, let opened = openFile(of: pattern, in: library) else {
            FT_Done_FreeType(library)
            return nil
        }
        let copy = FcPatternDuplicate(pattern)
        defer { FcPatternDestroy(copy) }
        FcPatternAddFTFace(copy, FC_FT_FACE, opened)
        let face = cairo_ft_font_face_create_for_pattern(copy)
        cairo_font_face_set_user_data(face, libraryKey, UnsafeMutableRawPointer(library)) {
            FT_Done_FreeType(FT_Library($0))
        }
        return face
    }

    private static func openFile(of pattern: OpaquePointer, in library: FT_Library?) -> FT_Face? {
        var index = Int32(0)
        var face: FT_Face?
        FcPatternGetInteger(pattern, FC_INDEX, 0, &index)
        guard FT_New_Face(library, pattern.fontFile, Int(index), &face) == 0, let original = face else { return nil }
        guard let copy = FlatOutlines.copy(of: original, at: pattern.fontFile, index: Int(index)) else {
            return original
        }
        FT_Done_Face(original)
        return FT_New_Face(library, copy, 0, &face) == 0 ? face : nil
    }
}
