import CGraphics
import Foundation

/// Receives what a PDF or SVG surface writes.
final class StreamSink {
    /// Room for a card and its photo, which would otherwise be copied each time that the buffer grew.
    private static let capacity: Int = 1 << 20

    /// Cairo writes a few bytes at a time, which an array takes faster than `Data` does.
    private var bytes: [UInt8] = []

    /// Where Cairo began to list a page's pictures, which it does in one write. Searching the bytes would find the same words
    /// in users' text and files, and a pass through qpdf would cost every card more than drawing it. If Cairo words it
    /// otherwise, the repeats stay, and the file is still valid.
    private var resourceLists: [Int] = []

    /// Called at the end of a line, where no list of resources is open.
    var onLineEnd: (() -> Void)?

    init() { bytes.reserveCapacity(Self.capacity) }

    var count: Int { bytes.count }

    /// What was written since the last time.
    func take() -> Data {
        defer { bytes.removeAll(keepingCapacity: true) }
        return Data(bytes)
    }

    var closure: UnsafeMutableRawPointer { Unmanaged.passUnretained(self).toOpaque() }

    static let write: cairo_write_func_t = { closure, bytes, count in
        guard let closure, let bytes else { return CAIRO_STATUS_SUCCESS }
        let sink = Unmanaged<StreamSink>.fromOpaque(closure).takeUnretainedValue()
        let piece = UnsafeBufferPointer(start: bytes, count: Int(count))
        sink.bytes.append(contentsOf: piece)
        if piece.count == 14, piece.elementsEqual("   /XObject <<".utf8) { sink.resourceLists.append(sink.bytes.count) }
        if piece.last == 0x0A { sink.onLineEnd?() }
        return CAIRO_STATUS_SUCCESS
    }

    /// Cairo lists a picture among a page's resources once for each time that it is drawn, and preflight checks
    /// refuse a repeated key. Spaces take the repeats' place, so that no offset in the file moves.
    func blankRepeatedResources() {
        let starts = resourceLists
        resourceLists = []
        bytes.withUnsafeMutableBytes { bytes in
            for start in starts {
                let entries = bytes[start...].prefix { "/x0123456789 R".utf8.contains($0) }.split(
                    separator: UInt8(ascii: "/"))
                var seen: Set<[UInt8]> = []
                for entry in entries where !seen.insert(Array(entry)).inserted {
                    for index in entry.startIndex - 1..<entry.endIndex { bytes[index] = 0x20 }
                }
            }
        }
    }
}
