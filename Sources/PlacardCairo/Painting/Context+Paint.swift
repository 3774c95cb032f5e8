import CGraphics
import Foundation
import PlacardLayout

extension Context {
    func setSource(_ style: ResolvedStyle, box: CGRect) {
        switch style.paint {
        case .solid(let color): cairo_set_source_rgba(cairo, color.red, color.green, color.blue, color.alpha)
        case .gradient(let stops, .linear(let from, let to)):
            let (start, end) = (from.point(in: box), to.point(in: box))
            setSource(cairo_pattern_create_linear(start.x, start.y, end.x, end.y), stops: stops)
        case .gradient(let stops, .radial(let center, let start, let end)):
            let middle = center.point(in: box)
            setSource(cairo_pattern_create_radial(middle.x, middle.y, start, middle.x, middle.y, end), stops: stops)
        case .gradient(let stops, .angular(let center, let start, let end)):
            // A stroke reaches beyond its frame.
            let area = box.grown(by: max(box.width, box.height) / 2 + 10)
            let fan = Fan(stops: stops, center: center.point(in: box), start: start.radians, end: end.radians)
            setSource(isSVG ? fan.pixels(covering: area) : fan.mesh(covering: area), stops: [])
        }
    }

    var isSVG: Bool { cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_SVG }

    /// In an SVG, Cairo's mask ends at the bounds of its paths, which would cut off half of a stroke. Two unseen dots widen them.
    func markCorners(of bounds: CGRect) {
        guard isSVG, !bounds.isNull, let shown = visiblePart(of: bounds) else { return }
        cairo_set_source_rgba(cairo, 0, 0, 0, 0.005)
        cairo_rectangle(cairo, shown.minX, shown.minY, 0.05, 0.05)
        cairo_rectangle(cairo, shown.maxX - 0.05, shown.maxY - 0.05, 0.05, 0.05)
        cairo_fill(cairo)
    }

    private func setSource(_ pattern: OpaquePointer?, stops: [ResolvedStyle.Stop]) {
        for stop in stops {
            cairo_pattern_add_color_stop_rgba(
                pattern, stop.location, stop.color.red, stop.color.green, stop.color.blue, stop.color.alpha)
        }
        cairo_set_source(cairo, pattern)
        cairo_pattern_destroy(pattern)
    }
}

/// An angular gradient, as the wedges of a mesh.
private struct Fan {
    private static let wedges: Int = 48

    let stops: [ResolvedStyle.Stop]
    let center: CGPoint
    let start: Double
    let end: Double

    func mesh(covering area: CGRect) -> OpaquePointer? {
        let mesh = cairo_pattern_create_mesh()
        let sweep = abs(end - start) < 1e-6 ? 2 * .pi : end - start
        // In shares of the sweep: one whole turn, whose unused part is halved between the two end colours.
        let turn = 2 * .pi / abs(sweep)
        let first = turn > 1 ? (1 - turn) / 2 : 1 - turn
        let even = (0...Self.wedges).map { first + turn * Double($0) / Double(Self.wedges) }
        let sorted = stops.sorted { $0.location < $1.location }
        let edges = (even + sorted.map(\.location.native).filter { $0 > first && $0 < first + turn }).sorted()
        let reach =
            (hypot(area.width, area.height) / 2 + hypot(area.midX - center.x, area.midY - center.y)).native * 1.01
        for (low, high) in zip(edges, edges.dropFirst()) where high - low > 1e-9 && !sorted.isEmpty {
            cairo_mesh_pattern_begin_patch(mesh)
            cairo_mesh_pattern_move_to(mesh, center.x, center.y)
            for angle in [start + low * sweep, start + high * sweep] {
                cairo_mesh_pattern_line_to(
                    mesh, center.x.native + reach * cos(angle), center.y.native + reach * sin(angle))
            }
            cairo_mesh_pattern_line_to(mesh, center.x, center.y)
            for (corner, place) in [low + 1e-9, low + 1e-9, high - 1e-9, high - 1e-9].enumerated() {
                let parts = Self.parts(at: place, of: sorted)
                cairo_mesh_pattern_set_corner_color_rgba(mesh, UInt32(corner), parts[0], parts[1], parts[2], parts[3])
            }
            cairo_mesh_pattern_end_patch(mesh)
        }
        return mesh
    }

    /// SVG has no meshes, and for one of them Cairo would turn the whole page into pixels.
    func pixels(covering area: CGRect) -> OpaquePointer? {
        let scale = min(3, 1600 / max(area.width, area.height))
        let size = PixelSize(area.width * scale, area.height * scale)
        let surface = Surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, Int32(size.width), Int32(size.height)))
        let context = Context(surface)
        context.transform = Transform(xx: scale, yy: scale, x0: -area.minX * scale, y0: -area.minY * scale)
        let mesh = mesh(covering: area)
        cairo_set_source(context.cairo, mesh)
        cairo_pattern_destroy(mesh)
        cairo_paint(context.cairo)
        let pattern = cairo_pattern_create_for_surface(surface.pointer)
        var matrix = cairo_matrix_t()
        cairo_get_matrix(context.cairo, &matrix)
        cairo_pattern_set_matrix(pattern, &matrix)
        return pattern
    }

    private static func parts(at place: Double, of stops: [ResolvedStyle.Stop]) -> [Double] {
        let before = stops.last { $0.location.native <= place } ?? stops[0]
        let after = stops.first { $0.location.native > place } ?? before
        let span = (after.location - before.location).native
        let share = span > 0 ? (place - before.location.native) / span : 0
        let parts: (RGBA) -> [Double] = { [$0.red, $0.green, $0.blue, $0.alpha] }
        return zip(parts(before.color), parts(after.color)).map { $0 + ($1 - $0) * share }
    }
}
