import CGraphics
import Foundation

extension Data {
    /// Cairo lists a picture among a page's resources once for each time that it is drawn, and preflight checks
    /// refuse a repeated key. Spaces take the repeats' place, so that no offset in the file moves.
    mutating func blankRepeatedResources() {
        let opening = "\n   /XObject <<"
        withUnsafeMutableBytes { bytes in
            guard let base = bytes.baseAddress else { return }
            var position = 0
            while let found = memmem(base + position, bytes.count - position, opening, opening.utf8.count) {
                position = found - base + opening.utf8.count
                let entries = bytes[position...].prefix { "/x0123456789 R".utf8.contains($0) }.split(
                    separator: UInt8(ascii: "/"))
                var seen: Set<[UInt8]> = []
                for entry in entries where !seen.insert(Array(entry)).inserted {
                    for index in entry.startIndex - 1..<entry.endIndex { bytes[index] = 0x20 }
                }
            }
        }
    }
}
