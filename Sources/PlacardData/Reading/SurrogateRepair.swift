/// Finds JSON escapes that are half of a surrogate pair, as text cut in the middle of an emoji has.
///
/// yajl would turn one into a question mark, or swallow the character after it.
struct SurrogateRepair {
    /// Stands in for such a half until its string is complete.
    static let marker: Unicode.Scalar = Unicode.Scalar(UInt16(0xFDD0)) ?? "\u{FFFD}"
    private static let backslash: UInt8 = UInt8(ascii: "\\")
    private static let escapeLength: Int = 6

    /// The start of an escape that the last piece ended in.
    private var held: [UInt8] = []
    private(set) var hasRepaired: Bool = false

    mutating func repairing(_ piece: ArraySlice<UInt8>, isLast: Bool) -> ArraySlice<UInt8> {
        guard !held.isEmpty || piece.contains(Self.backslash) else { return piece }
        var bytes = held + piece
        held = []
        var position = 0
        while position < bytes.count, let start = bytes[position...].firstIndex(of: Self.backslash) {
            if !isLast, bytes.count - start < 2 * Self.escapeLength, !bytes[start...].contains(0x0A) {
                held = Array(bytes[start...])
                return bytes[..<start]
            }
            position = start + 2
            guard let unit = Self.unit(in: bytes[start...]), UTF16.isSurrogate(unit) else { continue }
            let next = Self.unit(in: bytes[(start + Self.escapeLength)...])
            if UTF16.isLeadSurrogate(unit), next.map(UTF16.isTrailSurrogate) == true {
                position = start + 2 * Self.escapeLength
            } else {
                bytes.replaceSubrange(position..<position + 4, with: String(Self.marker.value, radix: 16).utf8)
                hasRepaired = true
            }
        }
        return bytes[...]
    }

    private static func unit(in bytes: ArraySlice<UInt8>) -> UInt16? {
        guard bytes.count >= escapeLength, bytes.starts(with: [backslash, UInt8(ascii: "u")]) else { return nil }
        return UInt16(String(decoding: bytes.dropFirst(2).prefix(4), as: UTF8.self), radix: 16)
    }
}
