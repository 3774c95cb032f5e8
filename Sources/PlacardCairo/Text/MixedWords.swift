import CGraphics
import Foundation

/// Finds the words that Pango would set in two fonts, since it chooses one for each letter.
struct MixedWords {
    struct Word {
        let bytes: Range<Int>
        let letters: [Unicode.Scalar]
    }

    /// They have no spaces, so a word could be a whole paragraph.
    private static let unspacedScripts: [GUnicodeScript] = [
        G_UNICODE_SCRIPT_HAN, G_UNICODE_SCRIPT_HIRAGANA, G_UNICODE_SCRIPT_KATAKANA,
    ]

    private(set) var words: [Word] = []

    /// `items` is Pango's list for the text. `spanStarts` are the offsets at which the author changes the font.
    init(in utf8: [UInt8], items: UnsafeMutablePointer<GList>?, spanStarts: Set<Int>) {
        guard items?.pointee.next != nil else { return }
        let text = String(decoding: utf8, as: UTF8.self)
        let scalars = text.unicodeScalars
        let all = sequence(first: items) { $0?.pointee.next.map { $0 } }.compactMap {
            $0?.pointee.data?.assumingMemoryBound(to: PangoItem.self).pointee
        }
        for (left, right) in zip(all, all.dropFirst()) {
            let offset = Int(right.offset)
            guard left.analysis.font != right.analysis.font, left.analysis.script == right.analysis.script,
                !Self.unspacedScripts.contains(where: { $0.rawValue == right.analysis.script }),
                !spanStarts.contains(offset), words.last?.bytes.contains(offset) != true
            else { continue }
            let seam = text.utf8.index(text.startIndex, offsetBy: offset)
            let before = scalars[..<seam].reversed().prefix(while: Self.isLetter)
            let after = scalars[seam...].prefix(while: Self.isLetter)
            guard !before.isEmpty, !after.isEmpty else { continue }
            let start = offset - before.reduce(0) { $0 + $1.utf8.count }
            words.append(Word(bytes: start..<offset + Substring(after).utf8.count, letters: Array(before) + after))
        }
    }

    /// The family of the first font that has all of a word's letters.
    static func family(for word: Word, in fonts: UnsafeMutablePointer<PangoFontset>?) -> String? {
        var search: (letters: [Unicode.Scalar], family: String?) = (word.letters, nil)
        withUnsafeMutablePointer(to: &search) { pointer in
            pango_fontset_foreach(
                fonts,
                { _, font, data in
                    guard let search = data?.assumingMemoryBound(to: (letters: [Unicode.Scalar], family: String?).self),
                        search.pointee.letters.allSatisfy({ pango_font_has_char(font, $0.value) != 0 })
                    else { return 0 }
                    let description = pango_font_describe(font)
                    defer { pango_font_description_free(description) }
                    search.pointee.family = pango_font_description_get_family(description).map { String(cString: $0) }
                    return 1
                }, pointer)
        }
        return search.family
    }

    private static func isLetter(_ scalar: Unicode.Scalar) -> Bool {
        let isMark =
            scalar.properties.generalCategory == .nonspacingMark && !scalar.properties.isDefaultIgnorableCodePoint
        return scalar.value < 0x2E80 && (scalar.properties.isAlphabetic || isMark)
            || (0xAC00...0xD7A3).contains(scalar.value)
    }
}
