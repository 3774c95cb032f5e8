import Foundation

extension URL {
    private static let typedAsIs: CharacterSet = CharacterSet(charactersIn: "-._~!$&'()*+,;=:@/?").union(.alphanumerics)

    /// An address as people type it. What is escaped already stays so: given one letter that needs escaping,
    /// Foundation would escape every `%` again.
    package init?(typed text: String) {
        // Foundation encodes a host in its own way.
        let afterScheme = text.firstRange(of: "://")?.upperBound
        let start =
            afterScheme.map { text[$0...].firstIndex(where: "/?#".contains) ?? text.endIndex } ?? text.startIndex
        let sides = text[start...].unicodeScalars.split(separator: "#", maxSplits: 1, omittingEmptySubsequences: false)
        self.init(string: text[..<start] + sides.map(Self.escaping).joined(separator: "#"))
    }

    private static func escaping(_ text: Substring.UnicodeScalarView) -> String {
        let pieces = text.split(separator: "%", omittingEmptySubsequences: false)
        return pieces.enumerated().map { index, piece in
            let isEscape = piece.prefix(2).count(where: \.properties.isASCIIHexDigit) == 2
            return (index == 0 ? "" : isEscape ? "%" : "%25")
                + (String(piece).addingPercentEncoding(withAllowedCharacters: typedAsIs) ?? "")
        }.joined()
    }

    /// A record must not be able to make a PDF open a file or run a script.
    package var isFollowable: Bool { ["http", "https", "mailto", "tel"].contains(scheme?.lowercased()) }
}
