import Foundation

/// Small capitals for a font that has none: its capitals, smaller. The text stays as it was typed.
enum SmallCapitals {
    private static let scale: CGFloat = 0.8

    /// Parts the small letters from the rest.
    static func pieces(of piece: ParagraphMaker.Piece) -> [ParagraphMaker.Piece] {
        var pieces: [ParagraphMaker.Piece] = []
        for letter in String(decoding: piece.utf8, as: UTF8.self) {
            // A soft hyphen stays with the letter before it.
            let isSmall = letter == "\u{AD}" ? pieces.last?.style.showsCapitals == true : letter.isLowercase
            if pieces.last?.style.showsCapitals != isSmall {
                pieces.append(ParagraphMaker.Piece(utf8: [], style: isSmall ? shrunk(piece.style) : piece.style))
            }
            let capital = letter.uppercased()
            // ß becomes ss, so that each letter has one capital of its own length.
            let isRegular = capital.count == 1 && capital.utf8.count == letter.utf8.count
            let spelled = capital.count > 1 ? capital.lowercased() : capital
            pieces[pieces.count - 1].utf8 += (isSmall && !isRegular ? spelled : String(letter)).utf8
        }
        return pieces.isEmpty ? [piece] : pieces
    }

    static func raised(_ utf8: [UInt8]) -> [UInt8] {
        let capitals = Array(String(decoding: utf8, as: UTF8.self).uppercased().utf8)
        return capitals.count == utf8.count ? capitals : utf8
    }

    private static func shrunk(_ style: SpanStyle) -> SpanStyle {
        var small = style
        small.showsCapitals = true
        small.size *= scale
        small.tracking += 0.03 * small.size
        return small
    }
}
