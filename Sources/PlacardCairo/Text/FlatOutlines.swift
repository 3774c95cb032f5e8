import CGraphics

/// Copies of PostScript-flavoured fonts whose glyphs call no subroutines.
///
/// Cairo miscounts the hints of some glyphs as it subsets such a font, and then leaves out a subroutine that they
/// call, so that they are blank in the PDF. A font without subroutines has none to lose.
enum FlatOutlines {
    private static let copies: FontCopies = FontCopies()
    /// Up to this many glyphs, a copy costs about a millisecond.
    private static let smallFont: Int = 1000

    /// The path of a copy of the face, if it needs one. Its glyphs keep their numbers.
    static func copy(of face: FT_Face, at path: String, index: Int) -> String? {
        var length = FT_ULong(0)
        guard FT_Load_Sfnt_Table(face, FT_ULong(hb_tag_from_string("CFF ", -1)), 0, nil, &length) == 0 else {
            return nil
        }
        return copies.path(ofCopyOf: path, index: index) {
            face.pointee.num_glyphs <= smallFont || hasHints(face) ? flattened(path, index: index) : nil
        }
    }

    /// Whether hinting moves any point of a dozen glyphs from across the font.
    private static func hasHints(_ face: FT_Face) -> Bool {
        FT_Set_Pixel_Sizes(face, 0, 11)
        func heights(of glyph: Int, flags: Int) -> [Int] {
            guard FT_Load_Glyph(face, FT_UInt(glyph), FT_Int32(flags | FT_LOAD_NO_BITMAP)) == 0 else { return [] }
            let outline = face.pointee.glyph.pointee.outline
            return UnsafeBufferPointer(start: outline.points, count: Int(outline.n_points)).map(\.y)
        }
        let count = face.pointee.num_glyphs
        return stride(from: 40, to: count, by: count / 12).contains { glyph in
            zip(heights(of: glyph, flags: FT_LOAD_NO_AUTOHINT), heights(of: glyph, flags: FT_LOAD_NO_HINTING))
                .contains { abs($0 - $1) > 1 }
        }
    }

    private static func flattened(_ path: String, index: Int) -> [UInt8]? {
        // Text is shaped with the font itself.
        FontCut(path: path, index: index, flags: [HB_SUBSET_FLAGS_RETAIN_GIDS], dropping: ["GSUB", "GPOS", "GDEF"]) {
            face, request in
            hb_set_add_range(hb_subset_input_glyph_set(request), 0, max(1, hb_face_get_glyph_count(face)) - 1)
            hb_face_collect_unicodes(face, hb_subset_input_unicode_set(request))
        }?.bytes
    }

}
