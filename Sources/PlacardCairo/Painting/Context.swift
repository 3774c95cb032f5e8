import CGraphics
import Foundation
import PlacardLayout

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

    /// What the clip's bounds leave of a rectangle. Cairo's coordinates wrap round if they are millions of units out.
    func visiblePart(of rect: CGRect, margin: CGFloat = 0) -> CGRect? {
        var left = 0.0
        var top = 0.0
        var right = 0.0
        var bottom = 0.0
        cairo_clip_extents(cairo, &left, &top, &right, &bottom)
        let clip = CGRect(x: left, y: top, width: right - left, height: bottom - top)
        let part = rect.intersection(clip.insetBy(dx: -margin, dy: -margin))
        return part.isEmpty ? nil : part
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
}
