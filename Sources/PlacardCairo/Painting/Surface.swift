import CGraphics
import Foundation
import PlacardLayout

/// Owns a reference to a Cairo surface. Cairo never returns null; it returns an object in an error state.
final class Surface {
    let pointer: OpaquePointer?

    /// Cairo knows a key by its address alone.
    private nonisolated(unsafe) static let ownerKey: UnsafeMutablePointer<cairo_user_data_key_t> = .allocate(
        capacity: 1)

    init(_ pointer: OpaquePointer?) { self.pointer = pointer }

    deinit { cairo_surface_destroy(pointer) }

    /// Holds `owner` for as long as Cairo holds the surface, which may be until a page ends.
    func keepAlive(_ owner: AnyObject) {
        cairo_surface_set_user_data(pointer, Self.ownerKey, Unmanaged.passRetained(owner).toOpaque()) { owner in
            owner.map { Unmanaged<AnyObject>.fromOpaque($0).release() }
        }
    }

    func attach(_ data: Data, as mimeType: String) {
        let copy = data.withBytes { g_memdup2($0, gsize($1)) }
        cairo_surface_set_mime_data(
            pointer, mimeType, copy?.assumingMemoryBound(to: UInt8.self), UInt(data.count), g_free, copy)
    }

    /// Cairo's errors are silent and leave a broken file, so every output ends here.
    func finish() throws(Diagnostic) {
        cairo_surface_finish(pointer)
        try cairo_surface_status(pointer).check()
    }
}

/// Owns a Cairo drawing context.
final class Context {
    let cairo: OpaquePointer?

    init(_ surface: Surface) {
        cairo = cairo_create(surface.pointer)
        CairoTypeface.withUnhintedOptions { cairo_set_font_options(cairo, $0) }
    }

    deinit { cairo_destroy(cairo) }

    /// The map from the current coordinates to the surface's.
    var transform: Transform {
        get {
            var matrix = cairo_matrix_t()
            cairo_get_matrix(cairo, &matrix)
            return Transform(xx: matrix.xx, yx: matrix.yx, xy: matrix.xy, yy: matrix.yy, x0: matrix.x0, y0: matrix.y0)
        }
        set {
            var matrix = cairo_matrix_t(
                xx: newValue.xx, yx: newValue.yx, xy: newValue.xy, yy: newValue.yy, x0: newValue.x0, y0: newValue.y0)
            cairo_set_matrix(cairo, &matrix)
        }
    }

    func saving<Failure>(_ draw: () throws(Failure) -> Void) throws(Failure) {
        cairo_save(cairo)
        defer { cairo_restore(cairo) }
        try draw()
    }

    /// Cairo takes an unclipped drawing that covers a page or a recording for a fresh start, and forgets the tags and
    /// emoji that came before it. It then fails or crashes at the first end tag. Any clip prevents that.
    func clip(to rect: CGRect) {
        add(Path(rect))
        cairo_clip(cairo)
    }

    func add(_ path: Path) {
        cairo_new_path(cairo)
        for element in path.elements {
            switch element {
            case .move(let point): cairo_move_to(cairo, point.x, point.y)
            case .line(let point): cairo_line_to(cairo, point.x, point.y)
            case .curve(let first, let second, let end):
                cairo_curve_to(cairo, first.x, first.y, second.x, second.y, end.x, end.y)
            case .close: cairo_close_path(cairo)
            }
        }
    }

    func setSource(_ style: ResolvedStyle, box: CGRect) {
        switch style.paint {
        case .solid(let color):
            cairo_set_source_rgba(cairo, color.red, color.green, color.blue, color.alpha)
        case .linear(let stops, let from, let to):
            let (start, end) = (from.point(in: box), to.point(in: box))
            let gradient = cairo_pattern_create_linear(start.x, start.y, end.x, end.y)
            for stop in stops {
                cairo_pattern_add_color_stop_rgba(
                    gradient, stop.location, stop.color.red, stop.color.green, stop.color.blue, stop.color.alpha)
            }
            cairo_set_source(cairo, gradient)
            cairo_pattern_destroy(gradient)
        }
    }
}

extension cairo_status_t {
    func check() throws(Diagnostic) {
        guard self != CAIRO_STATUS_SUCCESS else { return }
        throw .error(.output, "Cairo cannot draw this: \(String(cString: cairo_status_to_string(self)))")
    }
}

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
