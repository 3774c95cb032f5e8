import Foundation

extension StringProtocol {
    /// The text without white space at either end.
    package var trimmed: String {
        let text = String(self)
        // Every cell passes through here, and most have nothing to trim.
        let isPlain: (UInt8?) -> Bool = { (0x21...0x7E).contains($0 ?? 0x21) }
        return isPlain(text.utf8.first) && isPlain(text.utf8.last)
            ? text : text.trimmingCharacters(in: .whitespacesAndNewlines)
    }
}
