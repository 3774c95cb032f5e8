/// Where the words of a paragraph may be divided, as offsets into its bytes.
struct HyphenPlaces {
    private static let wordLengths: ClosedRange<Int> = 5...80

    /// Without their soft hyphens, which would part kerned letters and hide a word from a search.
    private(set) var pieces: [ParagraphMaker.Piece] = []
    private(set) var soft: Set<Int> = []

    init(in given: [ParagraphMaker.Piece]) {
        var offset = 0
        for var piece in given {
            let parts = piece.utf8.split(separator: [0xC2, 0xAD], omittingEmptySubsequences: false)
            for (index, part) in parts.enumerated() {
                if index > 0 { soft.insert(offset) }
                offset += part.count
            }
            piece.utf8 = Array(parts.joined())
            pieces.append(piece)
        }
    }

    func pieces(partedAt offsets: Set<Int>) -> [ParagraphMaker.Piece] {
        var start = 0
        return pieces.flatMap { piece in
            defer { start += piece.utf8.count }
            let cuts = [0] + piece.utf8.indices.dropFirst().filter { offsets.contains(start + $0) } + [piece.utf8.count]
            return zip(cuts, cuts.dropFirst()).map {
                ParagraphMaker.Piece(utf8: Array(piece.utf8[$0..<$1]), style: piece.style)
            }
        }
    }

    /// A word that has a soft hyphen is divided there alone.
    func automatic(by patterns: any HyphenPatterns) -> [Int] {
        let bytes = pieces.flatMap { $0.style.isCode ? $0.utf8.map { _ in UInt8(ascii: "0") } : $0.utf8 }
        return Self.divisions(in: String(decoding: bytes, as: UTF8.self), by: patterns, soft: soft)
    }

    /// The text with a soft hyphen wherever the patterns allow one, unless it has some of its own.
    static func marking(_ text: String, by patterns: any HyphenPatterns) -> String {
        guard !text.unicodeScalars.contains("\u{AD}") else { return text }
        let bytes = Array(text.utf8)
        let cuts = [0] + divisions(in: text, by: patterns, soft: []) + [bytes.count]
        return zip(cuts, cuts.dropFirst()).map { String(decoding: bytes[$0..<$1], as: UTF8.self) }.joined(
            separator: "\u{AD}")
    }

    private static func divisions(in text: String, by patterns: any HyphenPatterns, soft: Set<Int>) -> [Int] {
        var offsets: [Int] = []
        for token in text.split(whereSeparator: \.isWhitespace) where !Self.isAddressOrCode(token) {
            for word in token.split(whereSeparator: { !$0.isLetter }) where Self.wordLengths.contains(word.count) {
                let starts = word.indices.map { text.utf8.distance(from: text.startIndex, to: $0) }
                guard !word.dropFirst().contains(where: \.isUppercase),
                    !starts.dropFirst().contains(where: soft.contains)
                else { continue }
                offsets += patterns.divisions(of: Array(word)).map { starts[$0] }
            }
        }
        return offsets
    }

    private static func isAddressOrCode(_ token: Substring) -> Bool {
        guard let first = token.firstIndex(where: \.isLetter), let last = token.lastIndex(where: \.isLetter) else {
            return true
        }
        return token.contains { $0.isASCII && $0.isNumber || "@/\\_#=".contains($0) }
            || token[first...last].contains { $0 == "." || $0 == ":" }
    }
}
