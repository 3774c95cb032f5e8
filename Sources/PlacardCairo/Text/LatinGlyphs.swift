import CGraphics

/// One thread's view of a ``LatinFont``. HarfBuzz empties a glyph that it cannot read, though FreeType may draw it, so each is
/// compared with its original before it is first used.
final class LatinGlyphs {
    let font: LatinFont
    private var library: FT_Library?
    private var original: FT_Face?
    private var copy: FT_Face?
    /// By the glyphs' numbers in the whole font.
    private var areSound: [Bool?]

    init?(ofFontAt path: String, index: Int) {
        guard let font = LatinFont.shared(ofFontAt: path, index: index) else { return nil }
        self.font = font
        areSound = font.numbers.map { $0 == 0 ? false : nil }
        guard FT_Init_FreeType(&library) == 0, FT_New_Face(library, path, index, &original) == 0,
            FT_New_Face(library, font.path, 0, &copy) == 0
        else { return nil }
    }

    deinit { FT_Done_FreeType(library) }

    /// Gives the glyphs their numbers in the cut font, if it has them all.
    func renumber(_ glyphs: inout [cairo_glyph_t]) -> Bool {
        guard glyphs.allSatisfy({ $0.index < areSound.count && (areSound[Int($0.index)] ?? check(Int($0.index))) })
        else { return false }
        for place in glyphs.indices { glyphs[place].index = UInt(font.numbers[Int(glyphs[place].index)]) }
        return true
    }

    private func check(_ glyph: Int) -> Bool {
        let shape = Self.shape(of: glyph, in: original)
        areSound[glyph] = shape != nil && shape == Self.shape(of: Int(font.numbers[glyph]), in: copy)
        return areSound[glyph] == true
    }

    /// Its advance and its points.
    private static func shape(of glyph: Int, in face: FT_Face?) -> [Int]? {
        guard FT_Load_Glyph(face, FT_UInt(glyph), FT_Int32(FT_LOAD_NO_SCALE)) == 0,
            let slot = face?.pointee.glyph.pointee
        else { return nil }
        return [slot.advance.x]
            + UnsafeBufferPointer(start: slot.outline.points, count: Int(slot.outline.n_points)).flatMap {
                [$0.x, $0.y]
            }
    }
}
