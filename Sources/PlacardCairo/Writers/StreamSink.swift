import CGraphics
import Foundation

/// Receives what a PDF or SVG surface writes.
final class StreamSink {
    /// Room for a card and its photo, which would otherwise be copied each time that the buffer grew.
    static let capacity: Int = 1 << 20

    var bytes: Data = Data(capacity: StreamSink.capacity)

    var closure: UnsafeMutableRawPointer { Unmanaged.passUnretained(self).toOpaque() }

    static let write: cairo_write_func_t = { closure, bytes, count in
        guard let closure, let bytes else { return CAIRO_STATUS_SUCCESS }
        Unmanaged<StreamSink>.fromOpaque(closure).takeUnretainedValue().bytes.append(bytes, count: Int(count))
        return CAIRO_STATUS_SUCCESS
    }
}
