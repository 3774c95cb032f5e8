import CGraphics
import Foundation
import PlacardLayout

/// Owns a reference to a Cairo surface. Cairo never returns null; it returns an object in an error state.
final class Surface {
    let pointer: OpaquePointer?

    /// Cairo knows a key by its address alone.
    private nonisolated(unsafe) static let ownerKey: UnsafeMutablePointer<cairo_user_data_key_t> = .allocate(
        capacity: 1)

    private static let release: cairo_destroy_func_t = { $0.map { Unmanaged<AnyObject>.fromOpaque($0).release() } }

    init(_ pointer: OpaquePointer?) { self.pointer = pointer }

    deinit { cairo_surface_destroy(pointer) }

    /// Holds `owner` for as long as Cairo holds the surface, which may be until a page ends.
    func keepAlive(_ owner: AnyObject) {
        cairo_surface_set_user_data(pointer, Self.ownerKey, Unmanaged.passRetained(owner).toOpaque(), Self.release)
    }

    /// Cairo holds on to the bytes, and unlike those of `Data` they never move.
    func attach(_ data: NSData, as mimeType: String) {
        cairo_surface_set_mime_data(
            pointer, mimeType, data.bytes.assumingMemoryBound(to: UInt8.self), UInt(data.length), Self.release,
            Unmanaged<AnyObject>.passRetained(data).toOpaque())
    }

    /// A PDF stores surfaces of one identity once.
    func identify(as identity: String) { attach(NSData(data: Data(identity.utf8)), as: CAIRO_MIME_TYPE_UNIQUE_ID) }

    /// Cairo's errors are silent and leave a broken file, so every output ends here.
    func finish() throws(Diagnostic) {
        cairo_surface_finish(pointer)
        try cairo_surface_status(pointer).check()
    }
}

extension cairo_status_t {
    func check() throws(Diagnostic) {
        guard self != CAIRO_STATUS_SUCCESS else { return }
        throw Diagnostic(.output, "Cairo cannot draw this: \(String(cString: cairo_status_to_string(self)))")
    }
}
