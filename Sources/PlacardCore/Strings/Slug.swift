import Foundation

extension String {
    /// The name in lower case, without accents on Latin letters, and with a hyphen between its words.
    package var slug: String {
        if utf8.allSatisfy({ (0x61...0x7A).contains($0) || (0x30...0x39).contains($0) }) { return self }
        let words = lowercased().filter { $0 != "'" && $0 != "’" }.split { !$0.isLetter && !$0.isNumber }
        let plain = words.joined(separator: "-").map { letter -> Character in
            // In other scripts a mark makes another letter.
            letter.isASCII
                ? letter
                : String(letter).decomposedStringWithCanonicalMapping.unicodeScalars.first.flatMap {
                    $0.isASCII ? Character($0) : nil
                } ?? letter
        }
        return plain.isEmpty ? self : String(plain)
    }
}
