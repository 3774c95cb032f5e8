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
    private static let features: [String] = ["calt", "case", "ccmp", "clig", "liga", "lnum", "rlig", "tnum"]
    private static let known: Locked<[String: Lazy<LatinFont?>]> = Locked([:])

    /// A file in memory. It is never closed, as Cairo may know a font by its path for as long as the process lives.
    let path: String
    /// By the glyphs' numbers in the whole font; 0 for those that it lacks.
    private let numbers: [UInt16]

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
            path: original, index: index, flags: [HB_SUBSET_FLAGS_NO_HINTING], dropping: ["GPOS", "GDEF"]
        ) { face, request in
            isVariable = hb_ot_var_has_data(face) != 0
            guard !isVariable else { return }
            for range in Self.ranges {
                hb_set_add_range(hb_subset_input_unicode_set(request), range.lowerBound, range.upperBound)
            }
            let kept = hb_subset_input_set(request, HB_SUBSET_SETS_LAYOUT_FEATURE_TAG)
            hb_set_clear(kept)
            for feature in Self.features { hb_set_add(kept, hb_tag_from_string(feature, -1)) }
        }
        guard let cut, !isVariable, let last = cut.numbers.keys.max(), last <= UInt16.max,
            let path = System.fileInMemory(holding: cut.bytes)
        else { return nil }
        self.path = path
        numbers = (0...last).map { UInt16(truncatingIfNeeded: cut.numbers[$0] ?? 0) }
    }

    /// Gives the glyphs their numbers in this font, if it has them all.
    func renumber(_ glyphs: inout [cairo_glyph_t]) -> Bool {
        guard glyphs.allSatisfy({ $0.index < numbers.count && numbers[Int($0.index)] != 0 }) else { return false }
        for place in glyphs.indices { glyphs[place].index = UInt(numbers[Int(glyphs[place].index)]) }
        return true
    }
}
