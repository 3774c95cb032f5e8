import CGraphics
import PlacardCore

/// A font cut down to the Latin letters, once for the process. Cairo copies and parses a whole font for each PDF, and
/// keeps its hints. The ranges are fixed, so that no file depends on those before it.
final class LatinFont: Sendable {
    private static let ranges: [ClosedRange<UInt32>] = [
        0x20...0x7E, 0xA0...0x17F, 0x218...0x21B, 0x2009...0x2009, 0x2010...0x2014, 0x2018...0x201E, 0x2020...0x2022,
        0x2026...0x2026,
        0x202F...0x2030, 0x2039...0x203A, 0x20AC...0x20AC, 0x2122...0x2122, 0x2212...0x2212,
    ]
    /// Text that uses any other comes from the whole font.
    private static let features: [String] = ["calt", "ccmp", "clig", "liga", "rlig", "tnum"]
    private static let known: Locked<[String: Lazy<LatinFont?>]> = Locked([:])

    /// A file in memory. It is never closed, as Cairo may know a font by its path for as long as the process lives.
    let path: String
    /// By the glyphs' numbers in the whole font; 0 for those that it lacks.
    let numbers: [UInt16]

    /// `nil` for a variable font, whose instances Cairo embeds as outlines, and for one that cannot be cut.
    static func shared(ofFontAt path: String, index: Int) -> LatinFont? {
        let key = "\(path) \(index) \(version(ofFileAt: path) ?? "")"
        return known.withLock { known in
            let font = known[key] ?? Lazy { LatinFont(ofFontAt: path, index: index) }
            known[key] = font
            return font
        }.value
    }

    private init?(ofFontAt original: String, index: Int) {
        var isVariable = false
        let cut = FontCut(
            path: original, index: index, flags: [HB_SUBSET_FLAGS_NO_HINTING], dropping: ["GSUB", "GPOS", "GDEF"]
        ) { face, request in
            isVariable = hb_ot_var_has_data(face) != 0
            guard !isVariable else { return }
            Self.addGlyphs(of: face, to: hb_subset_input_glyph_set(request))
        }
        guard let cut, !isVariable, let last = cut.numbers.keys.max(), last <= UInt16.max,
            let path = System.fileInMemory(holding: cut.bytes)
        else { return nil }
        self.path = path
        var numbers = [UInt16](repeating: 0, count: Int(last) + 1)
        for (old, new) in cut.numbers { numbers[Int(old)] = UInt16(truncatingIfNeeded: new) }
        self.numbers = numbers
    }

    /// Those of the ranges, and those that the features put in their place.
    private static func addGlyphs(of face: OpaquePointer?, to glyphs: OpaquePointer?) {
        let (font, lookups) = (hb_font_create(face), hb_set_create())
        defer {
            hb_font_destroy(font)
            hb_set_destroy(lookups)
        }
        var glyph = hb_codepoint_t()
        for code in ranges.joined() where hb_font_get_nominal_glyph(font, code, &glyph) != 0 {
            hb_set_add(glyphs, glyph)
        }
        let tags = features.map { hb_tag_from_string($0, -1) } + [0]
        hb_ot_layout_collect_lookups(face, hb_tag_from_string("GSUB", -1), nil, nil, tags, lookups)
        hb_ot_layout_lookups_substitute_closure(face, lookups, glyphs)
    }

}
